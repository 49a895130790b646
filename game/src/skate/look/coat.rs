//! How each part of a mesh is finished, and sorting a finished mesh by the shader that draws it.

use super::edges::Bevels;
use crate::render::material::Solid;
use crate::render::scenery::{SceneryMesh, SceneryVertex, bytes};
use crate::render::{Drawing, Ink, Layer, material::Extras};
use driftlight_sim::mesh::{Mesh, Vertex};
use fnv::FnvHashMap;
use fyrox::core::color::Color;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use glam::Vec4;
use std::collections::BTreeMap;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a piece is ridden on. Scenes store it by its place in this list, and so does `park.glsl`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5be0a6d3-71c9-4e28-a4f5-93d2c8071b6e")]
pub enum Surfacing {
    /// Wood for ramps that are built, tile for pools, and concrete for the rest.
    #[default]
    Usual,
    Concrete,
    Wood,
    Steel,
    Tile,
    Grass,
    Water,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::skate) struct Coat {
    pub ink: Ink,
    pub solid: Solid,
    /// `Usual` has none.
    pub pattern: Surfacing,
    pub is_bevelled: bool,
    /// How far the wind moves it, in metres.
    pub sway: f32,
    /// A rod's radius, in metres. One that has it is never drawn thinner than a pixel.
    pub girth: f32,
}

/// A mesh for each shader.
#[derive(Clone, Debug, Default)]
pub(in crate::skate) struct Look(pub BTreeMap<Solid, SceneryMesh>);

impl Surfacing {
    /// Whether `park.glsl` draws more than a grid of joints for the pattern of this number.
    pub(in crate::skate) fn has_grain(pattern: u8) -> bool {
        [Self::Wood, Self::Steel, Self::Grass].iter().any(|grained| *grained as u8 == pattern)
    }
}

impl Coat {
    /// For what is small or round, and is lit at its vertices.
    pub fn fine(color: Color) -> Self {
        Self {
            ink: color.into(),
            solid: Solid::Fine,
            pattern: Surfacing::Usual,
            is_bevelled: false,
            sway: 0.0,
            girth: 0.0,
        }
    }

    /// For broad faces, which take the light map, a pattern and bevels.
    pub fn broad(color: Color, pattern: Surfacing) -> Self {
        let solid = if pattern == Surfacing::Water { Solid::Water } else { Solid::Park };
        let ink = Ink { panels: 0.8, ..color.into() };
        Self { ink, solid, pattern, is_bevelled: solid == Solid::Park, ..Self::fine(color) }
    }

    /// For a blade or a petal, `height` metres over its root.
    pub fn blade(color: Color, height: f32) -> Self {
        Self { solid: Solid::Tufts, sway: height / 5.0, ..Self::fine(color) }
    }

    pub fn glowing(self, glow: f32) -> Self {
        Self { ink: Ink { glow, ..self.ink }, ..self }
    }

    pub fn swaying(self, sway: f32) -> Self {
        Self { sway, ..self }
    }

    pub fn thin(self, girth: f32) -> Self {
        Self { girth, ..self }
    }

    /// For paint that lies exactly on another surface.
    pub fn lying(self, precedence: f32) -> Self {
        Self { ink: Ink { precedence, ..self.ink }, is_bevelled: false, ..self }
    }

    /// Unlit, and with no bevel.
    pub fn pack(vertex: &Vertex<Self>) -> SceneryVertex {
        let Self { ink, pattern, sway, girth, .. } = vertex.paint;
        let mut traits = bytes(Vec4::new(0.0, sway, girth, 0.0) / SceneryVertex::TRAIT_RANGE);
        traits[0] = pattern as u8;
        let mut packed = SceneryVertex {
            position: vertex.position.into(),
            uv: vertex.uv.into(),
            edges: SceneryVertex::NO_EDGES,
            normal: [0; 4],
            color: [ink.color.r, ink.color.g, ink.color.b, u8::MAX],
            finish: ink.finish(vertex.crease),
            traits,
            on_map: [0; 2],
            light: SceneryVertex::IN_THE_OPEN,
            bounce: [0; 4],
        };
        packed.set_normal(vertex.normal);
        packed
    }
}

impl From<Coat> for Ink {
    fn from(coat: Coat) -> Self {
        coat.ink
    }
}

impl Look {
    pub(super) fn of(mesh: &Mesh<Coat>, bevels: &Bevels) -> Self {
        let (mut look, mut shared) = (Self::default(), FnvHashMap::default());
        for triangle in &mesh.triangles {
            let corners = triangle.map(|index| &mesh.vertices[index as usize]);
            let part = look.0.entry(corners[0].paint.solid).or_default();
            let distances = bevels.distances(*triangle, corners.map(|corner| corner.position));
            let indices = [0, 1, 2].map(|corner| {
                let mut add = |edges| {
                    part.vertices.push(SceneryVertex { edges, ..Coat::pack(corners[corner]) });
                    part.vertices.len() as u32 - 1
                };
                match distances {
                    Some(distances) => add(distances[corner]),
                    None => *shared
                        .entry(triangle[corner])
                        .or_insert_with(|| add(SceneryVertex::NO_EDGES)),
                }
            });
            part.triangles.push(indices);
        }
        look
    }

    pub fn bounds(&self) -> [glam::Vec3; 2] {
        let vertices = self.0.values().flat_map(|mesh| &mesh.vertices);
        crate::render::scenery::box_round(vertices.map(SceneryVertex::position))
    }

    /// With no baked light. A mirrored node's triangles face inward.
    pub fn drawings(&self, is_mirrored: bool, extras: Extras) -> Vec<Drawing> {
        let drawing = |(solid, mesh): (&Solid, &SceneryMesh)| {
            let solid = if is_mirrored && solid.is_one_sided() { Solid::BothSides } else { *solid };
            Drawing::new(&mesh.surface(), &solid.material(extras), Layer::Pieces)
        };
        self.0.iter().map(drawing).collect()
    }
}
