//! Shows a number's description and range under its field in the inspector. FyroxEd by itself
//! hides the one in a tooltip and never shows the other.

use fyrox::core::color::Color;
use fyrox::gui::brush::Brush;
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::inspector::editors::numeric::NumericPropertyEditorDefinition;
use fyrox::gui::inspector::editors::{
    PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorDefinitionContainer,
    PropertyEditorInstance, PropertyEditorMessageContext, PropertyEditorTranslationContext,
};
use fyrox::gui::inspector::{InspectorError, PropertyChanged, make_property_margin};
use fyrox::gui::message::UiMessage;
use fyrox::gui::numeric::NumericType;
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::TextBuilder;
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::{Thickness, VerticalAlignment};
use std::any::TypeId;

#[derive(Debug)]
struct Described<Number: NumericType>(NumericPropertyEditorDefinition<Number>);

pub fn register(editors: &PropertyEditorDefinitionContainer) {
    editors.insert(Described::<f64>(NumericPropertyEditorDefinition::default()));
    editors.insert(Described::<u32>(NumericPropertyEditorDefinition::default()));
}

impl<Number: NumericType> PropertyEditorDefinition for Described<Number> {
    fn value_type_id(&self) -> TypeId {
        self.0.value_type_id()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let field = context.property_info;
        let (Some(least), Some(most), false) =
            (field.min_value, field.max_value, field.doc.is_empty())
        else {
            return self.0.create_instance(context);
        };
        let (indent, name_width, ui) = (
            make_property_margin(context.layer_index),
            context.name_column_width,
            context.build_context,
        );
        let editor = self
            .0
            .create_instance(PropertyEditorBuildContext { build_context: ui, ..context })?
            .editor();
        ui[editor].set_column(1);
        let name = TextBuilder::new(WidgetBuilder::new().with_margin(indent))
            .with_text(field.display_name);
        let name = name.with_vertical_text_alignment(VerticalAlignment::Center).build(ui);
        let row = GridBuilder::new(WidgetBuilder::new().with_child(name).with_child(editor));
        let row = row
            .add_row(Row::auto())
            .add_columns(vec![Column::strict(name_width), Column::stretch()])
            .build(ui);

        let words: Vec<&str> = field.doc.split_whitespace().collect();
        let faint = WidgetBuilder::new()
            .with_margin(Thickness { bottom: 5.0, ..indent })
            .with_foreground(Brush::Solid(Color::repeat_opaque(150)).into());
        let caption = TextBuilder::new(faint)
            .with_text(format!("{} From {least} to {most}.", words.join(" ")));
        let caption = caption.with_wrap(WrapMode::Word).with_font_size(12.0.into()).build(ui);
        let container =
            StackPanelBuilder::new(WidgetBuilder::new().with_child(row).with_child(caption))
                .build(ui);
        Ok(PropertyEditorInstance::Custom { container: container.to_base(), editor })
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        self.0.create_message(context)
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        self.0.translate_message(context)
    }
}
