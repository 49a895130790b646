//! A scene's own lights: a glow at each, and pools of colour from the nearest. They cast no shadows.
//! Lamps get their glow here too.

use super::Contents;
use crate::render::material::{MOST_LIGHTS, with_alpha};
use crate::render::{Ink, Vertex};
use crate::scene::convert::to_vector;
use driftlight_sim::mesh::Mesh;
use fyrox::core::algebra::Vector4;
use fyrox::core::color::Color;
use fyrox::core::math::frustum::Frustum;
use fyrox::material::Material;
use fyrox::scene::light::{directional::DirectionalLight, point::PointLight, spot::SpotLight};
use fyrox::scene::node::Node;
use glam::{DVec3, Vec2, Vec3};
use std::f32::consts::TAU;

/// A directional light is one this many metres away, with a reach far beyond that.
const DISTANT: f32 = 1e4;
/// Cosines that no direction is outside.
const ALL_ROUND: [f32; 2] = [-2.0, -1.5];

/// In metres.
const FURTHEST_HALO: f32 = 70.0;

/// Of a glow: its radius in metres, its opacity and its whiteness.
type Ring = (f32, f32, f32);
const BULB: [Ring; 4] = [(0.0, 1.0, 0.9), (0.09, 0.95, 0.7), (0.2, 0.4, 0.1), (0.7, 0.0, 0.0)];
const HALO: [Ring; 3] = [(0.0, 0.6, 0.5), (0.35, 0.26, 0.1), (0.9, 0.0, 0.0)];

pub(super) struct Light {
    position: Vec3,
    /// In metres.
    reach: f32,
    color: Color,
    intensity: f32,
    way: Vec3,
    /// The cosines of its cone's rim and core.
    cone: [f32; 2],
}

/// Those that matter most to a rider come first. Their places are measured from `anchor`.
pub(super) fn find(contents: &Contents, anchor: Vec3) -> Vec<Light> {
    let riders = || contents.pelvises().map(|place| place.as_vec3() - anchor);
    let mut lights: Vec<Light> =
        contents.shown_nodes().filter_map(|node| Light::of(node, contents, anchor)).collect();
    let remoteness = |light: &Light| {
        riders().map(|rider| light.position.distance(rider)).fold(f32::MAX, f32::min) - light.reach
    };
    lights.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
    lights
}

pub(super) fn shine_on(lights: &[Light], material: &mut Material) {
    let rows = lights.iter().take(MOST_LIGHTS).flat_map(|light| {
        let color = Vec3::from(<[f32; 3]>::from(light.color.as_frgb())) * light.intensity;
        [
            light.position.extend(light.reach),
            color.extend(light.cone[0]),
            light.way.extend(light.cone[1]),
        ]
    });
    let rows: Vec<_> = rows.map(|row| Vector4::from(row.to_array())).collect();
    let group = material.try_get_or_insert_property_group("lights");
    group.set_property("count", rows.len() as i32 / 3);
    group.set_property("rows", rows);
}

pub(super) fn add_glows(lights: &[Light], eye: DVec3, mesh: &mut Mesh<Ink>) {
    for light in lights.iter().filter(|light| light.reach < DISTANT) {
        add_glow(light.position, light.color, &BULB, light.intensity.min(1.0), eye, mesh);
    }
}

/// Round lamps and lanterns, which have bulbs of their own.
pub(super) fn add_halos(
    lamps: impl Iterator<Item = Vec3>,
    frustum: &Frustum,
    color: Color,
    eye: DVec3,
    mesh: &mut Mesh<Ink>,
) {
    for lamp in lamps {
        let strength = (3.0 - 3.0 * lamp.distance(eye.as_vec3()) / FURTHEST_HALO).min(1.0);
        if strength > 0.0 && frustum.is_intersects_sphere(to_vector(lamp), HALO[2].0) {
            add_glow(lamp, color, &HALO, strength, eye, mesh);
        }
    }
}

fn add_glow(
    place: Vec3,
    color: Color,
    rings: &[Ring],
    strength: f32,
    eye: DVec3,
    mesh: &mut Mesh<Ink>,
) {
    const SIDES: usize = 12;
    let toward = (eye.as_vec3() - place).normalize_or(Vec3::Z);
    let (across, up) = toward.any_orthonormal_pair();
    mesh.grid(rings.len(), SIDES + 1, |ring, side| {
        let (radius, alpha, white) = rings[ring];
        let way = Vec2::from_angle(TAU * side as f32 / SIDES as f32) * radius;
        let color = with_alpha(color.lerp(Color::WHITE, white), alpha * strength);
        Vertex::new(place + across * way.x + up * way.y, toward, color.into())
    });
}

impl Light {
    fn of(node: &Node, contents: &Contents, anchor: Vec3) -> Option<Self> {
        let (base, reach, cone) = if let Some(light) = node.cast::<PointLight>() {
            (light.base_light_ref(), light.radius(), ALL_ROUND)
        } else if let Some(light) = node.cast::<SpotLight>() {
            let [rim, core] = [light.full_cone_angle(), light.hotspot_cone_angle()]
                .map(|angle| (angle / 2.0).cos());
            (light.base_light_ref(), light.distance(), [rim.min(core - 1e-3), core])
        } else {
            (node.cast::<DirectionalLight>()?.base_light_ref(), f32::INFINITY, ALL_ROUND)
        };
        // The engine's lights shine along their nodes' -Y.
        let transform = (contents.place)(node);
        let way = -transform.y_axis.truncate().normalize_or(Vec3::Y);
        let (position, reach, strength) = if reach.is_finite() {
            (transform.w_axis.truncate() - anchor, reach, 1.0)
        } else {
            // At full strength it would wash out the sun's shadows everywhere.
            (-way * DISTANT, 1e3 * DISTANT, 0.3)
        };
        let intensity = strength * base.intensity();
        let shines = reach > 0.0 && intensity > 0.0 && position.is_finite();
        shines.then_some(Self { position, reach, color: base.color(), intensity, way, cone })
    }
}
