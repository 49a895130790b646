//! What FyroxEd draws over a park: lines that show how it rides, and the sky and light of an hour.

use super::daylight::Lighting;
use super::sky::Sky;
use super::woken_map::WokenMap;
use crate::render::material::{Extras, GLOW, OVERLAY, Solid};
use crate::render::{DrawList, Drawing, Ink, Layer, new_surface};
use crate::skate::Atmosphere;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::camera::View;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{DVec2, DVec3};

/// Lines of one colour, which keep their mesh for as long as they are kept.
#[derive(Clone)]
pub struct Guide(Drawing);

impl Guide {
    /// `radius` is in metres.
    pub fn new(lines: impl IntoIterator<Item = [DVec3; 2]>, radius: f32, color: Color) -> Self {
        let mut mesh = Mesh::<Ink>::default();
        for ends in lines {
            mesh.capsule(ends.map(|end| (end.as_vec3(), radius)), 4, color.into());
        }
        Self(Drawing::new(&new_surface(&mesh), &GLOW, Layer::Glow))
    }

    /// It shows through whatever is in front of it.
    pub fn on_top(self) -> Self {
        Self(Drawing::new(&self.0.surface, &OVERLAY, Layer::Overlay))
    }
}

/// The sky behind a park, and the light on its pieces.
pub struct Backdrop {
    sky: Sky,
    unlit: WokenMap,
}

impl Default for Backdrop {
    fn default() -> Self {
        Self { sky: Sky::new(), unlit: WokenMap::new([DVec2::ZERO, DVec2::ONE]) }
    }
}

impl Backdrop {
    /// A node for [`Self::show`] to draw through.
    pub fn stage() -> Node {
        Node::new(DrawList::default())
    }

    /// `hour` runs from 0 at night to 2 at sunrise. With none, there is no sky and the light is plain.
    pub fn show(
        &mut self,
        graph: &mut Graph,
        stage: Handle<Node>,
        hour: Option<f32>,
        view: View,
        guides: &[Guide],
    ) {
        let climate = Atmosphere::climate_in_editor(graph);
        let lighting =
            hour.map(|hour| Lighting { hour, everywhere: hour.min(1.0), map: &self.unlit });
        for solid in [Solid::Fine, Solid::Tufts, Solid::Water, Solid::Park, Solid::BothSides] {
            let material = solid.material(Extras::default());
            let mut material = material.data_ref();
            match &lighting {
                Some(lighting) => lighting.shine_on(&climate, DVec3::ZERO, &mut material),
                None => _ = ["properties", "wokenMap"].map(|name| material.unbind(name)),
            }
        }
        let mut drawings: Vec<Drawing> = guides.iter().map(|guide| guide.0.clone()).collect();
        if let Some(hour) = hour {
            self.sky.paint(&climate, hour);
            drawings.extend(self.sky.drawings(view).chain([self.sky.basin(view)]));
        }
        if let Some(stage) = graph[stage].cast_mut::<DrawList>() {
            stage.drawings = drawings;
        }
    }
}
