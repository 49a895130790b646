//! What every node type of ours has in common.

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
