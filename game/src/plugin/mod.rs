//! The one Fyrox plugin. In FyroxEd, in the window and in every live scene it gives the engine the
//! game's node types and scripts. In the window it also runs the frames.

mod launch;

pub use launch::{bench, play, shot};

use crate::platform::Data;
use crate::scene::Library;
use crate::window::Frames;
use crate::{blob, skate, tongue};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::event::Event;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult};
use std::sync::Arc;

#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
pub struct GamePlugin {
    #[visit(skip)]
    frames: Option<Frames>,
}

impl Library {
    pub fn new(data: Data) -> Self {
        Self::with_plugin(data, |engine| engine.add_plugin(GamePlugin::default()))
    }
}

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        let nodes = &context.serialization_context.node_constructors;
        skate::register_nodes(nodes);
        blob::register_nodes(nodes);
        tongue::register_nodes(nodes);
        skate::register_scripts(&context.serialization_context.script_constructors);
        skate::models::register_loader(context.resource_manager);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        skate::register_editors(&editors);
        blob::register_editors(&editors);
        tongue::register_editors(&editors);
    }

    fn on_graphics_context_initialized(&mut self, mut context: PluginContext) -> GameResult {
        self.frames.iter_mut().for_each(|frames| frames.begin(&mut context));
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        let Some(frames) = &mut self.frames else { return Ok(()) };
        frames.give_back_graphics(event, context.graphics_context);
        if let Event::WindowEvent { event, .. } = event {
            frames.handle(event);
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        // The frames keep the rules' time, so the engine has nothing to catch up on.
        *context.lag = 0.0;
        Ok(())
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        self.frames.iter_mut().for_each(|frames| frames.draw(&mut context));
        Ok(())
    }
}
