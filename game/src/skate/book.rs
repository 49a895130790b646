//! The trick book's park, its camera, and how each trick's input is put into words.

use super::{Piece, StartPoint, palette};
use crate::mode::Hint;
use crate::scene::convert::{to_rotation, to_vector};
use driftlight_sim::skate::board::Crossing;
use driftlight_sim::skate::camera::Vantage;
use driftlight_sim::skate::tricks::book::{self, Entry};
use driftlight_sim::skate::tricks::{Pick, Tier, Trick};
use driftlight_sim::terrain::shape::Shape;
use fyrox::graph::SceneGraph;
use fyrox::scene::{Scene, base::Base, node::Node};
use glam::Quat;

pub(super) fn scene() -> Scene {
    let mut scene = Scene::new();
    for (shape, place, heading) in book::pieces() {
        let mut base = Base::default();
        base.local_transform_mut()
            .set_position(to_vector(place.as_vec3()))
            .set_rotation(to_rotation(Quat::from_rotation_y(heading as f32)));
        let paint =
            if matches!(shape, Shape::Island(_)) { palette::CREAM } else { Piece::DEFAULT_PAINT };
        Piece::new(base, shape, paint).spawn(&mut scene.graph);
    }
    scene.graph.add_node(Node::new(StartPoint::default()));
    scene.graph.update_hierarchical_data();
    scene
}

pub(crate) fn vantage(entry: Entry) -> Vantage {
    let (yaw, pitch, distance) = match entry.trick {
        Trick::Transfer(Crossing::Hip | Crossing::Channel) => (-25.0, 22.0, 16.0),
        Trick::Transfer(_) => (80.0, 20.0, 13.0),
        Trick::Grab(_) | Trick::Stall(_) => (50.0, 14.0, 9.0),
        Trick::Wallride | Trick::Wallie => (25.0, 8.0, 8.5),
        _ => (65.0, 10.0, 7.5),
    };
    Vantage { yaw, pitch, distance }
}

/// What to press for a trick, in order.
pub(crate) fn steps(entry: Entry, on_pad: bool) -> Vec<Hint> {
    let (ollie, wall) = (("{ollie}", "Ollie"), ("{ollie}", "Ollie at a wall"));
    let wallride = ("{grind}", "Hold as you meet it at an angle");
    let (before, last): (&[Hint], Hint) = match entry.trick {
        Trick::Flip(_) => (
            &[ollie],
            ("{flip}", ["Tap", "Tap twice", "Tap three times"][entry.presses as usize - 1]),
        ),
        Trick::Grab(_) => (&[ollie], ("{grab}", "Hold, and let go to land")),
        Trick::Grind(_) => (&[("{ollie}", "Ollie along an edge")], ("{grind}", "Hold")),
        Trick::Stall(_) => (&[("{push}", "Ride straight up to a lip")], ("{grind}", "Hold")),
        Trick::Nollie | Trick::NoComply => {
            let key = if entry.trick == Trick::Nollie { "{push}" } else { "{brake}" };
            let tap = match entry.trick {
                _ if !on_pad => (key, "Tap"),
                Trick::Nollie => (STICK, "Tap forward"),
                _ => (STICK, "Tap back"),
            };
            return vec![("{ollie}", "Hold"), tap, ("{ollie}", "Let go")];
        }
        Trick::Boneless => (&[("{ollie}", "Hold"), ("{grab}", "Hold too")], ("{ollie}", "Let go")),
        Trick::Manual | Trick::NoseManual => (&[], ("{manual}", "Hold while rolling")),
        Trick::Revert => (&[("{flip}", "Do a trick")], ("{revert}", "Tap as you land")),
        Trick::Powerslide => (&[("{left right}", "Turn hard at speed")], ("{brake}", "Hold")),
        Trick::Wallride => (&[wall], wallride),
        Trick::Wallie => (&[wall, wallride], ("{ollie}", "Ollie off it")),
        Trick::Wallplant => (&[wall], ("{ollie}", "Press again as you meet it head on")),
        Trick::Transfer(Crossing::AcidDrop) => {
            (&[("{ollie}", "Ollie from a deck toward its ramp")], ("{transfer}", "Hold"))
        }
        _ => (&[("{push}", "Fly off a lip toward another ramp")], ("{transfer}", "Hold")),
    };
    let tier = match entry.tier {
        Tier::Plain => None,
        Tier::Second => Some(("{revert}", "Hold")),
        Tier::Special => Some(("{revert}", "Hold, with a full special meter")),
    };
    let direction = match (entry.trick, entry.pick) {
        // Held from the flat, it would brake.
        (Trick::Stall(_), Pick::Back) if !on_pad => Some(("{brake}", "Tap as you press the next")),
        _ => direction(entry.pick, on_pad),
    };
    before.iter().copied().chain(tier).chain(direction).chain([last]).collect()
}

const STICK: &str = "Left stick";

fn direction(pick: Pick, on_pad: bool) -> Option<Hint> {
    let (keys, way) = match pick {
        Pick::Centre => return None,
        // Holding it only pushes.
        Pick::Forward if !on_pad => return Some(("{push}", "Tap just before")),
        Pick::Forward => ("{push}", "Forward"),
        Pick::Back => ("{brake}", "Back"),
        Pick::Left => ("{left}", "Left"),
        Pick::Right => ("{right}", "Right"),
        Pick::BackLeft => ("{brake left}", "Back and left"),
        Pick::BackRight => ("{brake right}", "Back and right"),
    };
    Some(if on_pad { (STICK, way) } else { (keys, "Hold") })
}
