//! The chase camera: a boom from the rider that swings behind the way of travel, rises over what
//! is in its way, and shortens when it cannot. In a tight place it swings aside, and it never
//! enters the rider.

mod clearance;
mod tuning;
mod vantage;

pub use tuning::CameraTuning;
#[doc(hidden)]
pub use vantage::Vantage;

use super::Input;
use super::board::{Board, State};
use crate::TICK;
use crate::motion::heading_toward;
use crate::motion::{Spring, angle_about, closing, smoothstep};
use crate::terrain::Terrain;
use clearance::{Dodge, free_point, least_boom, room, sight};
use glam::{DQuat, DVec2, DVec3};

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
/// The fastest that the view turns or tilts, dodges included, in rad/s.
const TOP_TURN: f64 = 7.0;
/// The steepest that it looks down, in radians. Straight down, the picture would spin.
const STEEPEST: f64 = 1.35;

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
    pub pelvis: DVec3,
    /// The way that the chest faces, during a trick.
    pub trick_facing: Option<DVec3>,
}

pub(super) struct Camera {
    /// The compass direction it looks in, as a start's heading.
    heading: Spring,
    /// The player's own swing, right and up, in radians.
    look: DVec2,
    dodge: Dodge,
    /// The compass direction and the elevation that the boom has come to, in radians.
    angles: DVec2,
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
            heading: Spring::at(heading_toward(lead)),
            look: DVec2::ZERO,
            dodge: Dodge::default(),
            angles: DVec2::ZERO,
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
        camera.dodge = Dodge::at_once(terrain, foot, camera.usual_angles(tuning), tuning.distance);
        camera.angles = camera.dodge.applied_to(camera.usual_angles(tuning));
        camera.view.position =
            free_point(terrain, foot, foot + arm(camera.angles) * tuning.distance);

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
        Subject { head, pelvis, trick_facing }: Subject,
        input: &Input,
        tuning: &CameraTuning,
    ) {
        let speed = board.velocity().length();
        let on_vert = matches!(board.state(), State::Air(air) if air.is_vert());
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

        // The boom's tip follows the soft height, which tilts it a little.
        let usual = self.usual_angles(tuning);
        let soft = (target + arm(usual) * wanted - foot).normalize_or(DVec3::Y);
        let usual = usual.with_y(soft.y.asin());
        self.dodge.step(terrain, foot, board.velocity(), usual, wanted);
        let turn = self.dodge.applied_to(usual) - self.angles;
        let turn =
            turn.with_x(angle_about(DVec3::Y, DVec3::Z, DQuat::from_rotation_y(turn.x) * DVec3::Z));
        self.angles += turn.clamp_length_max(TOP_TURN * TICK);

        let arm = arm(self.angles);
        let room = room(terrain, foot, arm * wanted).min(sight(terrain, head, foot, arm * wanted))
            * wanted;
        self.boom = if room < self.boom {
            room.max(self.boom - PULL_IN_SPEED * TICK)
        } else {
            self.boom + (room - self.boom) * closing(LET_OUT_RATE)
        };
        self.boom = self.boom.max(least_boom(foot, arm, [head, pelvis]));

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

    /// The boom's compass direction and elevation with nothing in the way.
    fn usual_angles(&self, tuning: &CameraTuning) -> DVec2 {
        let elevation =
            tuning.elevation.to_radians() * (1.0 - 0.6 * self.vert.value + 0.45 * self.soar.value);
        let heading = self.heading.value - self.look.x - TRICK_SWING * self.aside.value;
        DVec2::new(heading, (elevation - self.look.y).min(STEEPEST))
    }
}

/// The unit direction from the rider to a camera with this compass direction and elevation.
fn arm(angles: DVec2) -> DVec3 {
    DQuat::from_rotation_y(angles.x) * DQuat::from_rotation_x(angles.y) * DVec3::NEG_Z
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
        // From the open side, where the wheels show on the wall.
        State::Wall(wall) if !wall.is_plant() => {
            (level(board.velocity()).normalize_or_zero() - wall.normal * 0.45).try_normalize()
        }
        State::Wall(_) => None,
        // The board's place has been turned to face open ground.
        State::Bail(tumble) => {
            level(board.lead()).try_normalize().filter(|_| tumble.seconds_left() < 1.0)
        }
        State::Air(air) => match air.vert_outward() {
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
