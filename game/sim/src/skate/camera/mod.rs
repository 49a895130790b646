//! The chase camera: a boom from the rider that swings behind the way of travel, rises over what
//! is in its way, and shortens when it cannot.

mod tuning;
mod vantage;

pub use tuning::CameraTuning;
#[doc(hidden)]
pub use vantage::Vantage;

use super::Input;
use super::board::{Board, State};
use crate::TICK;
use crate::motion::{Spring, angle_about, closing, smoothstep};
use crate::terrain::Terrain;
use glam::{DQuat, DVec2, DVec3};

/// The camera keeps this far from any surface, in metres: more than its near plane reaches.
const LENS_RADIUS: f64 = 0.22;
/// The boom's foot above the swept sphere's centre, in metres.
const CHEST_HEIGHT: f64 = 0.7;
/// It aims this share of the boom above the rider, to show more of the way ahead than of the ground.
const AIM_ABOVE: f64 = 0.05;
/// The boom shortens this fast, in m/s, and lengthens at this rate per second.
const PULL_IN_SPEED: f64 = 30.0;
const LET_OUT_RATE: f64 = 2.5;
/// The camera's top speed beyond the rider's own, in m/s.
const TOP_SPEED: f64 = 32.0;
/// The fastest swing, in rad/s.
const TOP_SWING: f64 = 3.6;
/// Higher elevations to try when the usual one is blocked, in radians.
const LIFTS: [f64; 4] = [0.0, 0.3, 0.6, 0.95];
/// A vert air is watched from this far round toward the side, in radians, so the coping shows.
const VERT_SWING: f64 = 1.1;
/// A trick in a high air is watched from this far round toward the chest, so the board shows.
const TRICK_SWING: f64 = 0.45;
/// At this many metres above the ground it has risen as far as it will.
const HIGHEST_SOAR: f64 = 2.2;

/// What the window draws from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub position: DVec3,
    pub target: DVec3,
    /// From the bottom of the picture to the top, in radians.
    pub field_of_view: f64,
}

impl View {
    pub fn lerp(&self, to: &Self, share: f64) -> Self {
        Self {
            position: self.position.lerp(to.position, share),
            target: self.target.lerp(to.target, share),
            field_of_view: self.field_of_view + (to.field_of_view - self.field_of_view) * share,
        }
    }
}

/// What the camera knows of the rider.
pub(super) struct Subject {
    pub head: DVec3,
    /// The way that the chest faces, during a trick.
    pub trick_facing: Option<DVec3>,
}

pub(super) struct Camera {
    /// The compass direction it looks in, as a start's heading.
    heading: Spring,
    /// The player's own swing, right and up, in radians.
    look: DVec2,
    lift: Spring,
    boom: f64,
    /// The boom's foot follows heights softly, so an ollie rises in the picture.
    height: Spring,
    /// In the air it rises only half way from here, which keeps the shadow or the coping in view.
    take_off_height: f64,
    /// From 0 to 1: how far it has stood back for a vert air, and widened for speed.
    vert: Spring,
    rush: Spring,
    /// From 0 to 1: how far it has risen to show what is under any other air.
    soar: Spring,
    /// From -1 to 1: how far it has gone round to the rider's left to show a trick.
    aside: Spring,
    view: View,
}

impl Camera {
    pub fn new(terrain: &Terrain, board: &Board, tuning: &CameraTuning) -> Self {
        let (chest, lead) = (board.center() + board.up() * CHEST_HEIGHT, board.lead());
        let mut camera = Self {
            heading: Spring::at(lead.x.atan2(lead.z)),
            look: DVec2::ZERO,
            lift: Spring::default(),
            boom: tuning.distance,
            height: Spring::at(chest.y),
            take_off_height: chest.y,
            vert: Spring::default(),
            rush: Spring::default(),
            soar: Spring::default(),
            aside: Spring::default(),
            view: View {
                position: chest,
                target: chest,
                field_of_view: tuning.field_of_view.to_radians(),
            },
        };
        let foot = free_point(terrain, board.center(), chest);
        camera.lift = Spring::at(camera.best_lift(terrain, foot, tuning.distance, tuning));
        camera.view.position = free_point(
            terrain,
            foot,
            foot + camera.arm(camera.lift.value, tuning) * tuning.distance,
        );
        camera.boom = camera.view.position.distance(foot);
        camera
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn step(
        &mut self,
        terrain: &Terrain,
        board: &Board,
        Subject { head, trick_facing }: Subject,
        input: &Input,
        tuning: &CameraTuning,
    ) {
        let speed = board.velocity().length();
        let on_vert = matches!(board.state(), State::Air(air) if air.off_the_wall().is_some());
        self.vert.ease(f64::from(on_vert), 4.0);
        self.rush.ease(smoothstep(4.0, 14.0, speed), 3.0);
        let is_soaring = matches!(board.state(), State::Air(_)) && !on_vert;
        let below = || terrain.ray(board.center(), DVec3::NEG_Y * HIGHEST_SOAR);
        let soar = if is_soaring {
            below().map_or(1.0, |hit| smoothstep(0.2, 1.0, hit.fraction))
        } else {
            0.0
        };
        self.soar.ease(soar, 7.0);
        let left = DQuat::from_rotation_y(self.heading.value) * DVec3::X;
        // In proportion to the height, or every hop would rock the view.
        self.aside.ease(trick_facing.map_or(0.0, |facing| soar * facing.dot(left)), 4.5);
        self.swing(board, input, tuning);

        let chest =
            board.center() + (head - board.center()).normalize_or(board.up()) * CHEST_HEIGHT;
        if !matches!(board.state(), State::Air(_)) {
            self.take_off_height = chest.y;
        }
        self.height.ease(chest.y.min(chest.y.midpoint(self.take_off_height)), 10.0);
        self.height.confine(chest.y - 1.5, chest.y + 0.5);
        // The boom must start where the rider is, even if its aim trails behind a ramp's surface.
        let foot = free_point(terrain, board.center(), chest);
        let target = chest.with_y(self.height.value);
        let wanted = tuning.distance * (1.0 + 0.2 * self.vert.value + 0.16 * self.soar.value);

        let lift = self.best_lift(terrain, foot, wanted, tuning);
        self.lift.ease(lift, if lift > self.lift.value { 9.0 } else { 3.5 });
        let arm =
            (target + self.arm(self.lift.value, tuning) * wanted - foot).normalize_or(DVec3::Y);
        let room = room(terrain, foot, arm * wanted).min(sight(terrain, head, foot, arm * wanted))
            * wanted;
        self.boom = if room < self.boom {
            room.max(self.boom - PULL_IN_SPEED * TICK)
        } else {
            self.boom + (room - self.boom) * closing(LET_OUT_RATE)
        };

        let step = (foot + arm * self.boom - self.view.position)
            .clamp_length_max((speed + TOP_SPEED) * TICK);
        self.view = View {
            position: self.view.position + step,
            target: target.lerp(chest, 0.2)
                + DVec3::Y
                    * AIM_ABOVE
                    * self.boom
                    * (1.0 - 1.8 * self.vert.value - 2.4 * self.soar.value),
            field_of_view: (tuning.field_of_view + tuning.speed_widening * self.rush.value)
                .to_radians(),
        };
    }

    fn swing(&mut self, board: &Board, input: &Input, tuning: &CameraTuning) {
        let facing = DQuat::from_rotation_y(self.heading.value) * DVec3::Z;
        let turn = way_ahead(board, facing).map_or(0.0, |way| angle_about(DVec3::Y, facing, way));
        let from = self.heading.value;
        self.heading.ease(from + turn, tuning.follow_frequency);
        self.heading.velocity = self.heading.velocity.clamp(-TOP_SWING, TOP_SWING);
        self.heading.value =
            self.heading.value.clamp(from - TOP_SWING * TICK, from + TOP_SWING * TICK);

        self.look += input.look * tuning.look_rate.to_radians() * TICK;
        self.look.x =
            angle_about(DVec3::Y, DVec3::Z, DQuat::from_rotation_y(self.look.x) * DVec3::Z);
        self.look.y = self.look.y.clamp(-0.8, 0.4);
        // It drifts back behind a rider who is moving, and stays put to admire one who is not.
        if input.look == DVec2::ZERO {
            self.look *= 1.0 - closing(1.5 * smoothstep(0.5, 4.0, board.velocity().length()));
        }
    }

    /// The unit direction from the rider to the camera.
    fn arm(&self, lift: f64, tuning: &CameraTuning) -> DVec3 {
        let usual =
            tuning.elevation.to_radians() * (1.0 - 0.6 * self.vert.value + 0.45 * self.soar.value);
        let elevation = (usual + lift - self.look.y).min(1.35);
        DQuat::from_rotation_y(self.heading.value - self.look.x - TRICK_SWING * self.aside.value)
            * DQuat::from_rotation_x(elevation)
            * DVec3::NEG_Z
    }

    /// The least lift that leaves most of the boom free, or else the one that leaves the most.
    fn best_lift(&self, terrain: &Terrain, foot: DVec3, length: f64, tuning: &CameraTuning) -> f64 {
        let mut best = (0.0, 0.0);
        for lift in LIFTS {
            let free = room(terrain, foot, self.arm(lift, tuning) * length);
            if free > 0.8 {
                return lift;
            } else if free > best.1 {
                best = (lift, free);
            }
        }
        best.0
    }
}

/// The level direction to look in, if the board gives one.
fn way_ahead(board: &Board, facing: DVec3) -> Option<DVec3> {
    let level = |vector: DVec3| vector.with_y(0.0);
    match board.state() {
        // Up a wall, ahead is into it; down a wall, ahead is out of it.
        State::Ground(_) => {
            (level(board.lead()) - level(board.up()) * board.lead().y).try_normalize()
        }
        // From a little to the open side, where the board shows on the edge.
        State::Grind(perch) => (level(perch.edge.along) - perch.edge.drop * 0.3).try_normalize(),
        State::Lip(perch) => Some(side_on(perch.edge.drop, facing)),
        State::Bail(_) => None,
        State::Air(air) => match air.off_the_wall() {
            // Swing the way the rider drifts, which is also the short way round to the way back.
            Some(outward) => Some(side_on(outward, level(board.velocity()) + facing)),
            None => Some(level(board.velocity())).filter(|way| way.length() > 1.5),
        },
    }
}

/// The way to look at a wall that faces `outward`, from the side that `drift` leads to.
fn side_on(outward: DVec3, drift: DVec3) -> DVec3 {
    DQuat::from_rotation_y(angle_about(DVec3::Y, -outward, drift).signum() * VERT_SWING) * -outward
}

/// The share of `reach` that the lens can travel from `from`.
fn room(terrain: &Terrain, from: DVec3, reach: DVec3) -> f64 {
    terrain.sweep(from, reach, LENS_RADIUS).map_or(1.0, |hit| hit.fraction)
}

/// The share of the boom at which something comes between the lens and the head.
fn sight(terrain: &Terrain, head: DVec3, foot: DVec3, reach: DVec3) -> f64 {
    let blocked = terrain.ray(head, foot + reach - head);
    // A head that leans through a wall is not worth closing in on.
    blocked.filter(|_| terrain.ray(foot, head - foot).is_none()).map_or(1.0, |hit| hit.fraction)
}

fn free_point(terrain: &Terrain, from: DVec3, to: DVec3) -> DVec3 {
    from.lerp(to, room(terrain, from, to - from))
}
