//! Shows what an enum's variant holds straight under it in the inspector. FyroxEd by itself puts
//! those fields under a heading called "0".

use fyrox::core::pool::Handle;
use fyrox::core::reflect::Reflect;
use fyrox::graph::SceneGraph;
use fyrox::gui::UiNode;
use fyrox::gui::inspector::editors::inspectable::InspectablePropertyEditorDefinition;
use fyrox::gui::inspector::editors::{
    PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
    PropertyEditorMessageContext, PropertyEditorTranslationContext,
};
use fyrox::gui::inspector::{
    Inspector, InspectorBuilder, InspectorContext, InspectorContextArgs, InspectorError,
    PropertyChanged,
};
use fyrox::gui::message::UiMessage;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use std::any::TypeId;

#[derive(Debug)]
pub(crate) struct Payload<Fields: Reflect> {
    usual: InspectablePropertyEditorDefinition<Fields>,
    is_shown: fn(&Fields, &str) -> bool,
}

macro_rules! register_payloads {
    ($editors:expr, $($fields:ty),+) => {
        $($editors.insert($crate::scene::Payload::<$fields>::showing(|_, _| true));)+
    };
}
pub(crate) use register_payloads;

impl<Fields: Reflect> Payload<Fields> {
    /// `is_shown` is given each field's name, whenever any of them changes.
    pub fn showing(is_shown: fn(&Fields, &str) -> bool) -> Self {
        Self { usual: InspectablePropertyEditorDefinition::new(), is_shown }
    }

    fn rows(&self, fields: &Fields, context: &InspectorContext) -> Vec<(Handle<UiNode>, bool)> {
        let rows = context.property_editors();
        rows.map(|row| (row.property_container, (self.is_shown)(fields, &row.property_name)))
            .collect()
    }
}

impl<Fields: Reflect> PropertyEditorDefinition for Payload<Fields> {
    fn value_type_id(&self) -> TypeId {
        self.usual.value_type_id()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let (fields, ui) = (context.property_info.cast_value::<Fields>()?, context.build_context);
        let inner = InspectorContext::from_object(InspectorContextArgs {
            object: fields,
            ctx: ui,
            definition_container: context.definition_container,
            environment: context.environment,
            layer_index: context.layer_index,
            generate_property_string_values: context.generate_property_string_values,
            filter: context.filter,
            name_column_width: context.name_column_width,
            base_path: context.base_path,
            has_parent_object: context.has_parent_object,
        });
        for (row, is_shown) in self.rows(fields, &inner) {
            ui[row].set_visibility(is_shown);
        }
        let editor =
            InspectorBuilder::new(WidgetBuilder::new()).with_context(inner).build(ui).to_base();
        Ok(PropertyEditorInstance::Custom { container: editor, editor })
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        let fields = context.property_info.cast_value::<Fields>()?;
        let inspector = context.ui.node(context.instance).cast::<Inspector>();
        for (row, is_shown) in
            inspector.iter().flat_map(|inspector| self.rows(fields, inspector.context()))
        {
            context.ui.send(row, WidgetMessage::Visibility(is_shown));
        }
        self.usual.create_message(context)
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        self.usual.translate_message(context)
    }
}
