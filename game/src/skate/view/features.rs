//! Draws a graph's features, and the glows round them.

use super::{Contents, Daylight, RiderView, is_shown};
use crate::render::material::{Extras, GLOW, Solid};
use crate::render::{Derived, Drawing, Layer, new_surface};
use crate::scene::convert::to_matrix;
use crate::skate::ParkFeature;
use crate::skate::nodes::feature::look;
use driftlight_sim::skate::feature::Feature;
use fyrox::graph::SceneGraph;
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::{Mat4, Quat, Vec3};

/// A feature that looks smaller than this many radians is not drawn.
const SMALLEST_SEEN: f32 = 0.014;

/// In metres.
const BEAM_REACH: f32 = 48.0;
/// A spot is drawn between these distances, and grows beyond the last so that its name can be read.
const SPOTS_SEEN: std::ops::Range<f32> = 3.5..48.0;
const SPOT_LEGIBLE: f32 = 17.0;

pub(super) struct Features {
    /// For each feature, by whether it is on.
    meshes: Vec<[Derived<()>; 2]>,
    beam: SurfaceResource,
    halo: SurfaceResource,
    marker: SurfaceResource,
}

impl Features {
    pub fn new() -> Self {
        let [beam, halo, marker] =
            [look::beam(), look::halo(), look::marker()].map(|mesh| new_surface(&mesh));
        Self { meshes: Vec::new(), beam, halo, marker }
    }

    pub fn add(
        &mut self,
        contents: &Contents,
        sight: &RiderView,
        daylight: &Daylight,
        lights: bool,
        drawings: &mut Vec<Drawing>,
    ) {
        let (camera, seconds) = (sight.view.position.as_vec3(), contents.seconds as f32);
        let facing = |place: Vec3| (camera.x - place.x).atan2(camera.z - place.z);
        let glowing = |surface, place: Vec3| {
            let placement =
                Mat4::from_rotation_translation(Quat::from_rotation_y(facing(place)), place);
            Drawing::new(surface, &GLOW, Layer::Glow).at(placement)
        };
        drawings.extend(sight.marker.map(|place| glowing(&self.marker, place.as_vec3())));
        self.meshes.resize_with(contents.live.features.len(), Default::default);
        for (index, handle) in contents.live.features.iter().enumerate() {
            let node =
                contents.live.graph().try_get_node(*handle).ok().filter(|node| is_shown(node));
            let Some((node, own @ ParkFeature { feature, .. })) =
                node.and_then(|node| Some((node, node.cast()?)))
            else {
                continue;
            };
            let transform = (contents.place)(node);
            let mut position = transform.w_axis.truncate();
            let rotation = match feature {
                Feature::Gate(_) if !own.solid && !sight.gates.contains(&index) => continue,
                Feature::Spot(_) if !contents.spots.contains(&index) => continue,
                // The camera follows the rider through one, and far ones crowd each other.
                Feature::Spot(_) if !SPOTS_SEEN.contains(&position.distance(camera)) => continue,
                Feature::Spot(_) => Quat::from_rotation_y(facing(position)),
                // It faces the camera, because a letter read from behind is another letter.
                _ if feature.is_treasure() => {
                    position.y += 0.08 * (3.0 * seconds).sin();
                    Quat::from_rotation_y(facing(position) + 0.55 * (2.2 * seconds).sin())
                }
                _ if feature.is_prop() => transform.to_scale_rotation_translation().1.normalize(),
                _ => Quat::from_rotation_y(transform.z_axis.x.atan2(transform.z_axis.z)),
            };
            let is_on = daylight.shines(index) || sight.gates.first() == Some(&index);
            let built = self.meshes[index][usize::from(is_on)]
                .get((), |()| look::mesh(feature, node.name(), is_on));
            if (built.bounds.max - built.bounds.min).norm()
                < SMALLEST_SEEN * position.distance(camera)
            {
                continue;
            }
            let is_spot = matches!(feature, Feature::Spot(_));
            let size = if is_spot {
                (position.distance(camera) / SPOT_LEGIBLE).clamp(1.0, 2.2)
            } else {
                1.0
            };
            let transform =
                Mat4::from_scale_rotation_translation(Vec3::splat(size), rotation, position);
            let material =
                Solid::Body.material(Extras { lights, fading: true, ..Extras::default() });
            let drawing = Drawing::new(&built.surface, &material, Layer::Rider);
            drawings.push(Drawing {
                bounds: Some(built.bounds.transform(&to_matrix(transform))),
                ..drawing.at(transform)
            });
            // Ten beams at once would stripe the sky, so a beacon's narrows to nothing as it is left.
            let width = if matches!(feature, Feature::Beacon(_)) {
                (4.0 - 4.0 * position.distance(camera) / BEAM_REACH).min(1.0)
            } else {
                1.0
            };
            if is_on && width > 0.0 {
                let beam = glowing(&self.beam, position);
                drawings.push(Drawing {
                    transform: beam.transform * Mat4::from_scale(Vec3::new(width, 1.0, 1.0)),
                    ..beam
                });
            }
            drawings.extend(feature.is_treasure().then(|| glowing(&self.halo, position)));
        }
    }
}
