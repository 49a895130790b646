//! A script that moves its node round a loop of points, or turns it, or both.

use super::ParkFeature;
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptTrait};

#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "6d21f0c8-47b9-4e53-a1d6-8c35e9b7024f")]
#[visit(optional)]
pub struct Mover {
    /// Metres from where the node starts. It goes to each in turn, then home, and round again.
    pub points: Vec<Vector3<f32>>,
    /// m/s along the points.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.1)]
    pub speed: f64,
    /// Seconds of rest at each point, and at home.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1)]
    pub pause: f64,
    /// Degrees a second about the node's own X, Y and Z.
    pub turn: Vector3<f32>,
    /// It stays at its last point, and does not come home.
    pub one_way: bool,
    /// The id or the name of a beacon that must be lit before it starts, if any.
    pub after: String,
    #[reflect(hidden)]
    #[visit(skip)]
    pub trip: Trip,
}

#[derive(Clone, Debug, Default)]
pub struct Trip {
    offset: Vector3<f32>,
    next: usize,
    rested: f64,
    has_begun: bool,
}

impl Default for Mover {
    fn default() -> Self {
        let (points, turn) = (vec![Vector3::y() * 2.0], Vector3::zeros());
        Self {
            points,
            speed: 1.5,
            pause: 1.0,
            turn,
            one_way: false,
            after: String::new(),
            trip: Trip::default(),
        }
    }
}

impl ScriptTrait for Mover {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (trip, dt) = (&mut self.trip, context.dt);
        trip.has_begun = trip.has_begun
            || self.after.is_empty()
            || ParkFeature::shines(&context.scene.graph, &self.after);
        if !trip.has_begun {
            return Ok(());
        }
        let transform = context.scene.graph[context.handle].local_transform_mut();
        let turn = UnitQuaternion::new(self.turn.map(f32::to_radians) * dt);
        transform.set_rotation(UnitQuaternion::new_normalize(*(**transform.rotation() * turn)));

        trip.rested += f64::from(dt);
        if trip.rested >= self.pause && !(self.one_way && trip.next == self.points.len()) {
            let way = self.points.get(trip.next).copied().unwrap_or_default() - trip.offset;
            let step = way.cap_magnitude(self.speed as f32 * dt);
            transform.offset(step);
            trip.offset += step;
            if step == way {
                (trip.next, trip.rested) = ((trip.next + 1) % (self.points.len() + 1), 0.0);
            }
        }
        Ok(())
    }
}
