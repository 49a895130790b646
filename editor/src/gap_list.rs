//! Has a beacon pick its gap from a list of the scene's, where FyroxEd would have the name typed.

use crate::Open;
use driftlight_game::skate::ParkFeature;
use driftlight_sim::skate::feature::Feature;
use fyrox::core::SafeLock;
use fyrox::core::parking_lot::Mutex;
use fyrox::graph::SceneGraph;
use fyrox::gui::Thickness;
use fyrox::gui::dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage};
use fyrox::gui::inspector::editors::string::StringPropertyEditorDefinition as TextBox;
use fyrox::gui::inspector::editors::{
    PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorDefinitionContainer,
    PropertyEditorInstance, PropertyEditorMessageContext, PropertyEditorTranslationContext,
};
use fyrox::gui::inspector::{FieldAction, InspectorError, PropertyChanged};
use fyrox::gui::message::{MessageDirection, UiMessage};
use fyrox::gui::utils::make_dropdown_list_option;
use fyrox::gui::widget::WidgetBuilder;
use fyrox::scene::graph::Graph;
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::any::TypeId;
use std::sync::Arc;

/// Of the field, in its `reflect` attribute.
const TAG: &str = "gap";

/// The names of the open scene's gaps.
#[derive(Clone, Debug, Default)]
pub struct GapList(Arc<Mutex<Vec<String>>>);

impl GapList {
    /// It stands in for the editor of all text, and hands on every field but the one.
    pub fn register(editors: &PropertyEditorDefinitionContainer) -> Self {
        let list = Self::default();
        editors.insert(list.clone());
        list
    }

    pub fn read(&self, graph: &Graph) {
        let features = graph.linear_iter().filter_map(|node| node.cast::<ParkFeature>());
        let gaps = features.filter(|node| matches!(node.feature, Feature::Gap(_)));
        let mut names: Vec<String> = gaps.map(|gap| gap.name_owned()).collect();
        names.sort();
        names.dedup();
        *self.0.safe_lock() = names;
    }

    fn place_of(&self, name: &String) -> Option<usize> {
        self.0.safe_lock().iter().position(|gap| gap == name)
    }
}

impl EditorPlugin for GapList {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        Open::in_editor(editor).iter().for_each(|open| self.read(open.graph));
    }
}

impl PropertyEditorDefinition for GapList {
    fn value_type_id(&self) -> TypeId {
        TextBox.value_type_id()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        if context.property_info.tag != TAG {
            return TextBox.create_instance(context);
        }
        let (chosen, ui) =
            (self.place_of(context.property_info.cast_value()?), context.build_context);
        let items =
            self.0.safe_lock().iter().map(|name| make_dropdown_list_option(ui, name)).collect();
        let list = DropdownListBuilder::new(
            WidgetBuilder::new().with_height(22.0).with_margin(Thickness::uniform(1.0)),
        );
        Ok(PropertyEditorInstance::simple(
            list.with_items(items)
                .with_opt_selected(chosen)
                .with_close_on_selection(true)
                .build(ui),
        ))
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        if context.ui.try_get_of_type::<DropdownList>(context.instance).is_err() {
            return TextBox.create_message(context);
        }
        let chosen = self.place_of(context.property_info.cast_value()?);
        Ok(Some(UiMessage::for_widget(context.instance, DropdownListMessage::Selection(chosen))))
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        match (context.message.data(), context.message.direction()) {
            (Some(DropdownListMessage::Selection(chosen)), MessageDirection::FromWidget) => {
                Some(PropertyChanged {
                    name: context.name.to_owned(),
                    action: FieldAction::object(self.0.safe_lock().get((*chosen)?)?.clone()),
                })
            }
            _ => TextBox.translate_message(context),
        }
    }
}
