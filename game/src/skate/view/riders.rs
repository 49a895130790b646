//! Draws the riders and their shadows. Each is posed once, for all the views.

use super::{Contents, shadow};
use crate::render::material::{Extras, RIDER_SHADOW};
use crate::render::{Drawing, Ink, Layer, engine_box, new_surface, refill};
use crate::skate::figure::Detail;
use crate::skate::nodes::rider::Likeness;
use driftlight_sim::mesh::Mesh;
use fyrox::material::MaterialResource;
use glam::{DVec3, Vec3};

/// In metres from the pelvis: all of a rider, and its board even in a fall.
const REACH: f32 = 4.0;
/// In metres from the eye: another rider would only fill the view, and a shadow is not missed.
const IN_THE_WAY: f64 = 1.5;
const FURTHEST_SHADOW: f64 = 30.0;

#[derive(Default)]
pub(super) struct Riders(Vec<(Likeness, Drawing)>);

impl Riders {
    pub fn pose(&mut self, contents: &Contents, anchor: DVec3, extras: Extras, detail: Detail) {
        for (index, (rider, pose)) in contents.riders.iter().enumerate() {
            if index == self.0.len() {
                let material = MaterialResource::new_embedded(RIDER_SHADOW.data_ref().clone());
                let shade =
                    Drawing::new(&new_surface(&Mesh::<Ink>::default()), &material, Layer::Shadow);
                self.0.push((Likeness::new(rider, extras), shade));
            }
            let ((likeness, shade), Some(pose)) = (&mut self.0[index], pose) else { continue };
            likeness.pose(rider, &pose.moved_by(-anchor), extras, detail);
            refill(
                &shade.surface,
                &shadow::cast(contents.terrain, pose, &rider.rest, anchor, &shade.material),
            );
        }
    }

    /// As one of them sees them from `eye`.
    pub fn add(
        &self,
        contents: &Contents,
        (seer, eye): (usize, DVec3),
        anchor: DVec3,
        drawings: &mut Vec<Drawing>,
    ) {
        for (index, ((likeness, shade), (_, pose))) in
            self.0.iter().zip(contents.riders).enumerate()
        {
            let Some(pose) = pose else { continue };
            let away = if index == seer { IN_THE_WAY } else { pose.pelvis.position.distance(eye) };
            let middle = (pose.pelvis.position - anchor).as_vec3();
            let reach = Vec3::splat(if pose.deck.position.distance(pose.pelvis.position) > 1.2 {
                REACH
            } else {
                1.5
            });
            let bounds = (index != seer).then(|| engine_box([middle - reach, middle + reach]));
            let body = likeness.drawings.iter().filter(|_| away >= IN_THE_WAY);
            drawings.extend(body.map(|drawing| Drawing { bounds, ..drawing.clone() }));
            drawings.extend((away < FURTHEST_SHADOW).then(|| shade.clone()));
        }
    }
}
