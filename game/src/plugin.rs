//! Tells the engine and FyroxEd about the game's node types.

use crate::{blob, skate, tongue};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::engine::SerializationContext;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::{Plugin, PluginRegistrationContext, error::GameResult};
use std::sync::Arc;

#[derive(Clone, Debug, Default, Reflect, Visit)]
pub struct GamePlugin;

pub(crate) fn register_nodes(context: &SerializationContext) {
    skate::register_nodes(&context.node_constructors);
    blob::register_nodes(&context.node_constructors);
    tongue::register_nodes(&context.node_constructors);
}

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        register_nodes(context.serialization_context);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        skate::register_editors(&editors);
        blob::register_editors(&editors);
        tongue::register_editors(&editors);
    }
}

/// Gives a struct with a `base: Base` field what every scene node needs besides `NodeTrait`.
/// That field goes last, so that the inspector shows ours first.
macro_rules! scene_node {
    ($node:ty, $label:literal) => {
        impl std::ops::Deref for $node {
            type Target = fyrox::scene::base::Base;

            fn deref(&self) -> &Self::Target {
                &self.base
            }
        }

        impl std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.base
            }
        }

        impl
            fyrox::graph::constructor::ConstructorProvider<
                fyrox::scene::node::Node,
                fyrox::scene::graph::Graph,
            > for $node
        {
            fn constructor() -> fyrox::scene::node::constructor::NodeConstructor {
                fyrox::scene::node::constructor::NodeConstructor::new::<Self>()
                    .with_group("Driftlight")
                    .with_variant($label, |_| {
                        let mut node = fyrox::scene::node::Node::new(Self::default());
                        node.set_name($label);
                        node.into()
                    })
            }
        }
    };
}

/// The part of `NodeTrait` that is the same for every node with a `mesh: Derived` field.
macro_rules! bounded_by_mesh {
    () => {
        fn local_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
            self.mesh.bounds()
        }

        fn world_bounding_box(&self) -> fyrox::core::math::aabb::AxisAlignedBoundingBox {
            self.local_bounding_box().transform(&self.global_transform())
        }

        fn id(&self) -> Uuid {
            Self::type_uuid()
        }
    };
}

pub(crate) use {bounded_by_mesh, scene_node};
