//! Draws a park's live graph and the rider in it, for a ride or for a replay.

mod billboards;
mod daylight;
mod drop_shadows;
mod effects;
mod features;
mod light_map;
mod lights;
pub(super) mod overlay;
mod placements;
mod preview;
mod scenery;
mod shadow;
mod sky;

pub(super) use effects::Effects;
pub(super) use placements::Placements;
pub use preview::RiderPreview;

use super::nodes::rider::Character;
use super::park::{LivePark, Park};
use super::{Piece, palette};
use crate::render::material::{Extras, GLOW, RIDER_SHADOW, Solid, with_alpha};
use crate::render::{
    Drawing, Eye, Framing, Ink, Layer, Picture, Quality, anchor_near, new_surface, refill,
};
use crate::scene::convert::{to_glam, to_matrix};
use billboards::Billboards;
use daylight::Daylight;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::Ride;
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::rig::Pose;
use driftlight_sim::terrain::Terrain;
use features::Features;
use fyrox::core::algebra::Vector4;
use fyrox::material::MaterialResource;
use fyrox::scene::{graph::Graph, mesh::surface::SurfaceResource, node::Node};
use glam::{DMat4, DVec3, Mat4, Vec3Swizzles};
use scenery::Scenery;
use sky::Sky;
use std::collections::BTreeSet;

/// The nearest and furthest things drawn, in metres.
const NEAR: f32 = 0.1;
const FAR: f32 = 3000.0;
/// A narrower window than this keeps its width of view and shows more above and below.
const NARROWEST: f32 = 1.2;
/// In metres round the rider, through what is not solid.
const KEPT_CLEAR: f32 = 1.2;

pub(super) struct ParkView {
    pub daylight: Daylight,
    pub effects: Effects,
    /// Made for the first picture, so that `sim` never pays for them.
    meshes: Option<Meshes>,
}

struct Meshes {
    sky: Sky,
    scenery: Scenery,
    features: Features,
    billboards: Billboards,
    /// Filled afresh for each picture: the rider, its shadow, and what glows.
    moving: [SurfaceResource; 3],
}

/// Everything that one picture shows.
pub(super) struct Contents<'a> {
    pub park: &'a Park,
    pub live: &'a LivePark,
    pub terrain: &'a Terrain,
    /// Where a node is drawn, which may be between two ticks.
    pub place: &'a dyn Fn(&Node) -> Mat4,
    pub rider: &'a Character,
    pub pose: Pose,
    pub view: View,
    pub lit: &'a BTreeSet<usize>,
    /// The gates to show, the next first.
    pub gates: &'a [usize],
    pub marker: Option<DVec3>,
    pub ghost: Option<Pose>,
    /// Only to turn what is to be collected.
    pub seconds: f64,
}

impl ParkView {
    pub fn new(ride: &Ride, graph: &Graph, lit: &BTreeSet<usize>) -> Self {
        Self { daylight: daylight_of(ride, graph, lit), effects: Effects::new(), meshes: None }
    }

    /// Puts the light back to when only these beacons shone.
    pub fn relight(&mut self, ride: &Ride, graph: &Graph, lit: &BTreeSet<usize>) {
        self.daylight = daylight_of(ride, graph, lit);
    }

    pub fn picture(&mut self, contents: &Contents, framing: Framing) -> Picture {
        let Contents { rider, pose, view, .. } = *contents;
        let meshes = self.meshes.get_or_insert_with(|| Meshes {
            sky: Sky::new(),
            scenery: Scenery::default(),
            features: Features::new(),
            billboards: Billboards::default(),
            moving: [(); 3].map(|()| new_surface(&Mesh::<Ink>::default())),
        });
        // The whole picture is measured from here.
        let anchor = anchor_near(view.position);
        let near_view =
            View { position: view.position - anchor, target: view.target - anchor, ..view };
        let lights = lights::find(contents, anchor.as_vec3());
        let has_lights = meshes.scenery.use_lights(!lights.is_empty());
        let ghost = |ghost: Pose| {
            rider
                .mesh(&ghost.moved_by(-anchor))
                .repainted(|_| with_alpha(palette::TEAL, 0.22).into())
        };
        let mut glow = contents.ghost.map_or_else(Mesh::default, ghost);
        self.effects.add(&mut glow, view.position, anchor);
        lights::add_glows(&lights, near_view.position, &mut glow);
        let [body, shade, glows] = &meshes.moving;
        refill(body, &rider.mesh(&pose.moved_by(-anchor)));
        refill(shade, &shadow::cast(contents.terrain, &pose, &rider.rest, anchor));

        let mut drawings = vec![
            Drawing::new(
                body,
                Solid::Body.material(Extras { lights: has_lights, fading: false }),
                Layer::Rider,
            ),
            Drawing::new(shade, &RIDER_SHADOW, Layer::Shadow),
            Drawing::new(glows, &GLOW, Layer::Glow),
        ];
        let anchored = drawings.len();
        let sun = meshes.scenery.add(contents, &mut drawings).measured_from(anchor.as_vec3());
        meshes.scenery.footprints.iter().for_each(|print| print.add(contents, anchor, &mut glow));
        refill(glows, &glow);
        meshes.features.add(contents, has_lights, &mut drawings);
        let rider = (pose.pelvis.position - anchor).as_vec3().extend(KEPT_CLEAR);
        let mut materials: Vec<&MaterialResource> =
            drawings.iter().map(|drawing| &drawing.material).collect();
        materials.sort_by_key(|material| material.key());
        materials.dedup();
        let (sky, everywhere) = (palette::sky(self.daylight.hour()), self.daylight.everywhere());
        let [horizon, haze] = palette::FOG_ROWS.map(|row| sky[row].1.as_frgb().push(1.0));
        let map = self.daylight.map();
        for material in
            materials.into_iter().filter(|material| ![&*RIDER_SHADOW, &*GLOW].contains(material))
        {
            let mut material = material.data_ref();
            material.set_property("toSunMap", to_matrix(sun.to_map()));
            material.set_property("toLightMap", map.placement(anchor.xz()));
            material.set_property("horizon", horizon);
            material.set_property("haze", haze);
            material.set_property("everywhere", everywhere);
            material.bind("lightMap", map.texture.clone());
            material
                .try_get_or_insert_property_group("sight")
                .set_property("rider", Vector4::from(rider.to_array()));
            lights::shine_on(&lights, &mut material);
        }

        meshes.sky.paint(self.daylight.hour());
        drawings.extend(meshes.sky.drawings(view.position.as_vec3()));

        let aspect = framing.size.x as f32 / framing.size.y as f32;
        meshes.billboards.add(contents, eye(view, aspect), &mut drawings);
        drawings[anchored..].iter_mut().for_each(|drawing| drawing.move_by(-anchor.as_vec3()));
        let sun = Some(sun).filter(|_| framing.quality > Quality::Low);
        Picture {
            eye: eye(near_view, aspect),
            backdrop: palette::INDIGO,
            drawings,
            sun,
            pixels: None,
        }
    }
}

impl Contents<'_> {
    fn shown_nodes(&self) -> impl Iterator<Item = &Node> {
        self.live.graph().linear_iter().filter(|node| is_shown(node))
    }
}

fn is_shown(node: &Node) -> bool {
    node.is_globally_enabled() && node.global_visibility()
}

fn daylight_of(ride: &Ride, graph: &Graph, lit: &BTreeSet<usize>) -> Daylight {
    let pieces =
        graph.linear_iter().filter(|node| is_shown(node)).filter_map(|node| node.cast::<Piece>());
    let lamps = pieces.flat_map(|piece| {
        let transform = to_glam(&piece.global_transform());
        piece.shape.lights().into_iter().map(move |light| transform.transform_point3(light))
    });
    Daylight::new(ride, lamps, lit)
}

fn eye(view: View, aspect: f32) -> Eye {
    let half_height = (view.field_of_view as f32 / 2.0).tan() * (NARROWEST / aspect).max(1.0);
    let ahead = (view.target - view.position).normalize_or(DVec3::Z);
    let up = if ahead.y.abs() < 0.9999 { DVec3::Y } else { DVec3::Z };
    Eye {
        view: DMat4::look_to_rh(view.position, ahead, up).as_mat4(),
        projection: Mat4::perspective_rh_gl(2.0 * half_height.atan(), aspect, NEAR, FAR),
    }
}
