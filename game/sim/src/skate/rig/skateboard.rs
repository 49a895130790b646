//! The board's shape, which the rig keeps out of the ground and the game draws. In metres.

use super::Frame;
use glam::{DQuat, DVec3};

pub const WHEEL_RADIUS: f64 = 0.036;
/// From the board's middle to an axle, and from an axle's middle to a wheel.
pub const AXLE: f64 = 0.24;
pub const TRACK: f64 = 0.112;
/// The height of an axle's underside.
pub const HANGER: f64 = 0.022;
/// Of the deck's top, unless a prefab moves its Board node.
pub const DECK_HEIGHT: f64 = 0.115;
pub const THICKNESS: f64 = 0.02;
pub const HALF_WIDTH: f64 = 0.125;
/// From the middle to the nose: the distance along, the share of the width, and the height.
pub const SECTIONS: [(f64, f64, f64); 6] = [
    (0.27, 1.0, 0.0),
    (0.31, 1.0, 0.006),
    (0.36, 0.94, 0.024),
    (0.405, 0.74, 0.044),
    (0.432, 0.45, 0.057),
    (0.442, 0.12, 0.062),
];
/// The underside of the nose's tip, from the middle of the deck's top.
const TIP: DVec3 = DVec3::new(0.0, SECTIONS[5].2 - THICKNESS, SECTIONS[5].0);

/// The undersides of the tail's tip and the nose's.
pub fn tips(deck: &Frame) -> [DVec3; 2] {
    [-1.0, 1.0].map(|end| deck.to_world(TIP.with_z(end * TIP.z)))
}

pub fn hubs(wheels: &Frame) -> [DVec3; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .map(|(side, end)| wheels.to_world(DVec3::new(side * TRACK, WHEEL_RADIUS, end * AXLE)))
}

/// Whatever could be lowest: the bottom of each wheel, and the tips.
pub fn undersides(wheels: &Frame, deck: &Frame, up: DVec3) -> [DVec3; 6] {
    let ([a, b, c, d], [tail, nose]) =
        (hubs(wheels).map(|hub| hub - up * WHEEL_RADIUS), tips(deck));
    [a, b, c, d, tail, nose]
}

/// Where a sole lies on the deck's top, and its tilt on a kicked end.
pub(super) fn footing(along: f64) -> Frame {
    let height = |along: f64| -> f64 {
        let rise = |pair: &[(f64, f64, f64)]| {
            (pair[1].2 - pair[0].2)
                * ((along.abs() - pair[0].0) / (pair[1].0 - pair[0].0)).clamp(0.0, 1.0)
        };
        SECTIONS.windows(2).map(rise).sum()
    };
    // A shoe is wide enough to bridge the bend.
    let [behind, ahead] = [along - 0.04, along + 0.04].map(height);
    Frame {
        position: DVec3::new(0.0, behind.midpoint(ahead), along),
        rotation: DQuat::from_rotation_x(-((ahead - behind) / 0.08).atan()),
    }
}

/// The pitch, on one pair of wheels, at which the tip beyond them meets the ground.
pub(super) fn strike_pitch(deck_height: f64) -> f64 {
    let (out, up) = (TIP.z - AXLE, deck_height + TIP.y - WHEEL_RADIUS);
    up.atan2(out) + (WHEEL_RADIUS / out.hypot(up)).asin()
}
