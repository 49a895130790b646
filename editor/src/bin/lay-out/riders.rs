//! The shipped riders. They differ only in where their nodes are, and in their colours.

use crate::Workshop;
use driftlight_game::skate::{Outfit, Rider};
use driftlight_sim::skate::rig::{RestLimb, RestPose};
use fyrox::core::color::Color;
use glam::DVec3;

pub fn ember(shop: &mut Workshop) {
    Rider::spawn(&mut shop.graph, &RestPose::default(), Outfit::default());
}

/// Short in the leg, broad in the shoulder and long in the arm.
pub fn boulder(shop: &mut Workshop) {
    let pair = |points: [[f64; 3]; 3]| {
        [1.0, -1.0].map(|side| {
            let [root, magnet, end] =
                points.map(|point| DVec3::from(point) * DVec3::new(1.0, 1.0, side));
            RestLimb { root, magnet, end }
        })
    };
    let rest = RestPose {
        pelvis: DVec3::new(0.05, 0.64, 0.0),
        head: DVec3::new(-0.13, 1.36, 0.0),
        legs: pair([[0.05, 0.6, 0.13], [-0.11, 0.41, 0.25], [0.06, 0.2, 0.24]]),
        arms: pair([[-0.06, 1.08, 0.33], [0.04, 0.84, 0.52], [-0.14, 0.58, 0.56]]),
        ..RestPose::default()
    };
    let outfit = Outfit {
        shell: Color::opaque(0xff, 0x9d, 0x1c),
        trousers: Color::opaque(0x1c, 0x46, 0x5e),
        scarf: Color::opaque(0xf0, 0x3c, 0x78),
        lights: Color::opaque(0xc4, 0xff, 0x6a),
        ..Outfit::default()
    };
    Rider::spawn(&mut shop.graph, &rest, outfit);
}
