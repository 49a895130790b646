//! Draws a park and a rider in it, for a ride or for a replay.

use super::effects::Effects;
use super::feature::look;
use super::light::Light;
use super::model::Model;
use super::piece::Cast;
use super::rider::Character;
use super::sky::Sky;
use super::{palette, shadow};
use crate::convert::{to_matrix, to_vector};
use crate::draw::material::{
    BODY, GLOW, PARK, PARK_BOTH_SIDES, PARK_FINE, RIDER_SHADOW, with_alpha,
};
use crate::draw::{
    Built, Drawing, Eye, Ink, Layer, Picture, SunView, bounds_of, new_surface, refill,
};
use crate::mode::Moment;
use crate::saves::Quality;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::feature::{Feature, Placed};
use driftlight_sim::skate::rig::{Frame, Pose};
use driftlight_sim::terrain::Terrain;

use fyrox::scene::mesh::surface::SurfaceResource;
use glam::{DMat4, DQuat, DVec3, Mat4, Vec3};
use std::sync::Arc;

/// The nearest and furthest things drawn, in metres.
const NEAR: f32 = 0.1;
const FAR: f32 = 3000.0;
/// A narrower window than this keeps its width of view and shows more above and below.
const NARROWEST: f32 = 1.2;

/// A feature that looks smaller than this many radians is not drawn.
const SMALLEST_SEEN: f64 = 0.014;
/// In metres.
const FURTHEST_HALO: f64 = 70.0;

pub(super) struct Scenery {
    terrain: Arc<Terrain>,
    features: Arc<[Placed]>,
    pieces: Vec<Cast>,
    model: Model,
    rider: Character,
    pub light: Light,
    pub effects: Effects,
    /// Made for the first picture, so that `sim` never pays for it.
    made: Option<Made>,
}

struct Made {
    sky: Sky,
    sun: SunView,
    park: Vec<Drawing>,
    /// Each feature off, and on.
    features: Vec<[Built; 2]>,
    beam: SurfaceResource,
    halo: SurfaceResource,
    lights: Vec<Vec3>,
    marker: SurfaceResource,
    /// Filled afresh for each picture: the rider, its shadow, and what glows.
    moving: [Drawing; 3],
}

/// What is where, at one moment.
pub(super) struct Sight<'a> {
    pub pose: Pose,
    pub view: View,
    /// `None` hides a feature.
    pub feature: &'a dyn Fn(usize) -> Option<Frame>,
    pub next_gate: Option<usize>,
    pub marker: Option<DVec3>,
    pub ghost: Option<Pose>,
    /// Only to turn what is to be collected.
    pub seconds: f64,
}

impl Scenery {
    pub fn new(
        terrain: Arc<Terrain>,
        features: Arc<[Placed]>,
        pieces: Vec<Cast>,
        model: Model,
        rider: Character,
        light: Light,
    ) -> Self {
        Self { terrain, features, pieces, model, rider, light, effects: Effects::new(), made: None }
    }

    pub fn picture(&mut self, sight: &Sight, moment: Moment) -> Picture {
        let mut made = self.made.take().unwrap_or_else(|| self.make());

        let mut glow = sight.ghost.map_or_else(Mesh::default, |ghost| {
            self.rider.mesh(&ghost).repainted(|_| with_alpha(palette::TEAL, 0.22).into())
        });
        self.effects.add(&mut glow, sight.view.position);
        let meshes = [
            self.rider.mesh(&sight.pose),
            shadow::cast(&self.terrain, &sight.pose, &self.rider.rest),
            glow,
        ];
        made.moving.iter().zip(&meshes).for_each(|(drawing, mesh)| refill(&drawing.surface, mesh));
        made.sky.paint(self.light.hour());
        self.tell_materials(&made);

        // Nearest first, so that what they hide is never shaded.
        let camera = to_vector(sight.view.position.as_vec3());
        made.park.sort_by_cached_key(|drawing| {
            drawing
                .bounds
                .map(|bounds| (camera.sup(&bounds.min).inf(&bounds.max) - camera).norm() as u32)
        });
        let mut drawings =
            [&made.moving[..], &made.park, &made.sky.drawings(sight.view.position.as_vec3())]
                .concat();
        self.add_features(&made, sight, &mut drawings);
        let sun = Some(made.sun).filter(|_| moment.quality > Quality::Low);
        self.made = Some(made);
        Picture {
            eye: eye(sight.view, moment.size.x as f32 / moment.size.y as f32),
            backdrop: palette::INDIGO,
            drawings,
            sun,
            pixels: None,
        }
    }

    fn make(&mut self) -> Made {
        let built =
            |mesh: Mesh<Ink>| Built { surface: new_surface(&mesh), bounds: bounds_of(&mesh) };
        let moving =
            |material, layer| Drawing::new(&new_surface(&Mesh::<Ink>::default()), material, layer);
        // A gap is on only in the editor.
        let looks = |placed: &Placed| {
            [false, !matches!(placed.feature, Feature::Gap(_))]
                .map(|is_on| built(look::mesh(&placed.feature, &placed.name, is_on)))
        };
        Made {
            sky: Sky::new(),
            lights: self.pieces.iter().flat_map(Cast::lights).collect(),
            sun: SunView::around(self.terrain.triangles().iter().flatten().copied()),
            park: self
                .pieces
                .drain(..)
                .map(|piece| piece.drawing())
                .chain(std::mem::take(&mut self.model).drawings())
                .collect(),
            features: self.features.iter().map(looks).collect(),
            beam: new_surface(&look::beam()),
            halo: new_surface(&look::halo()),
            marker: new_surface(&look::marker()),
            moving: [
                moving(&BODY, Layer::Rider),
                moving(&RIDER_SHADOW, Layer::Shadow),
                moving(&GLOW, Layer::Glow),
            ],
        }
    }

    fn tell_materials(&mut self, made: &Made) {
        let (sky, everywhere, map) =
            (palette::sky(self.light.hour()), self.light.everywhere(), self.light.map());
        let [horizon, haze] = palette::FOG_ROWS.map(|row| sky[row].1.as_frgb().push(1.0));
        let shared = [&*PARK, &*PARK_BOTH_SIDES, &*PARK_FINE];
        let textured = made
            .park
            .iter()
            .map(|drawing| &drawing.material)
            .filter(|material| !shared.contains(material));
        for material in textured.chain(shared) {
            let mut material = material.data_ref();
            material.set_property("toSunMap", to_matrix(made.sun.to_map()));
            material.set_property("toLightMap", map.placement());
            material.set_property("horizon", horizon);
            material.set_property("haze", haze);
            material.set_property("everywhere", everywhere);
            material.bind("lightMap", map.texture.clone());
        }
    }

    fn add_features(&self, made: &Made, sight: &Sight, drawings: &mut Vec<Drawing>) {
        // Turned to face the camera.
        let glowing = |surface, place: DVec3| {
            let toward = sight.view.position - place;
            let placement = DMat4::from_rotation_translation(
                DQuat::from_rotation_y(toward.x.atan2(toward.z)),
                place,
            );
            Drawing::new(surface, &GLOW, Layer::Glow).at(placement.as_mat4())
        };
        drawings.extend(sight.marker.map(|place| glowing(&made.marker, place)));
        let near = made
            .lights
            .iter()
            .map(Vec3::as_dvec3)
            .filter(|light| light.distance(sight.view.position) < FURTHEST_HALO);
        drawings.extend(near.map(|light| glowing(&made.halo, light)));
        for (index, placed) in self.features.iter().enumerate() {
            let Some(Frame { mut position, mut rotation }) = (sight.feature)(index) else {
                continue;
            };
            if placed.feature.is_treasure() {
                // It faces the camera, because a letter read from behind is another letter.
                let toward = sight.view.position - position;
                rotation = DQuat::from_rotation_y(
                    toward.x.atan2(toward.z) + 0.55 * (2.2 * sight.seconds).sin(),
                );
                position.y += 0.08 * (3.0 * sight.seconds).sin();
            }
            let is_on = self.light.is_lit(index) || sight.next_gate == Some(index);
            let built = &made.features[index][usize::from(is_on)];
            let transform = DMat4::from_rotation_translation(rotation, position).as_mat4();
            let size = (built.bounds.max - built.bounds.min).norm();
            if f64::from(size) < SMALLEST_SEEN * position.distance(sight.view.position) {
                continue;
            }
            let bounds = Some(built.bounds.transform(&to_matrix(transform)));
            drawings.push(Drawing {
                bounds,
                ..Drawing::new(&built.surface, &BODY, Layer::Rider).at(transform)
            });
            drawings.extend(is_on.then(|| glowing(&made.beam, position)));
            drawings.extend(placed.feature.is_treasure().then(|| glowing(&made.halo, position)));
        }
    }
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
