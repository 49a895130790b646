//! A piece or some dressing drawn by itself, with no baked light: in FyroxEd, and when it moves.

use super::{Atmosphere, Dressing, Hollows, Piece};
use crate::render::material::Extras;
use crate::render::{Built, Derived, Drawing, engine_box};
use crate::scene::convert::to_glam;
use crate::skate::look::{Palette, Recipe};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::Mat4;

/// It is kept until the recipe, the palette, its mirroring or its extras change.
#[derive(Clone, Debug, Default)]
pub(in crate::skate) struct Sketch(Derived<(Recipe, Palette, bool, Extras), Vec<Drawing>>);

/// Of a piece or some dressing.
pub(in crate::skate) fn recipe_of(hollows: &Hollows, node: &Node) -> Option<Recipe> {
    node.cast::<Piece>()
        .map(|piece| piece.recipe(hollows))
        .or_else(|| node.cast().map(Dressing::recipe))
}

impl Sketch {
    /// In its own space, for a node that is placed by `transform`.
    pub fn built(
        &self,
        recipe: Recipe,
        palette: Palette,
        transform: Mat4,
        extras: Extras,
    ) -> Built<Vec<Drawing>> {
        self.0.get_built(
            (recipe, palette, transform.determinant() < 0.0, extras),
            |(recipe, palette, is_mirrored, extras)| {
                let look = recipe.look(palette);
                Built {
                    surface: look.drawings(*is_mirrored, *extras),
                    bounds: engine_box(look.bounds()),
                }
            },
        )
    }

    pub fn bounds(&self) -> AxisAlignedBoundingBox {
        self.0.bounds()
    }

    pub fn show_in_editor(
        &self,
        recipe: Recipe,
        node: &impl NodeTrait,
        context: &mut RenderContext,
    ) -> RdcControlFlow {
        let (palette, transform) = (
            Atmosphere::climate_in_editor(context.graph).palette,
            to_glam(&node.global_transform()),
        );
        // Its bounds come from the mesh, so it is built before it is culled.
        let built = self.built(recipe, palette, transform, Extras::default());
        if node.should_be_rendered(context.frustum, context.render_mask) {
            for drawing in built.surface {
                drawing.at(transform).submit(context.storage, Some(node));
            }
        }
        RdcControlFlow::Continue
    }
}
