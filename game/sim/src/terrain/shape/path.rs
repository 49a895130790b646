//! A level path through a piece's points, with its corners rounded as widely as they can be.

use super::profile::Station;
use glam::{Quat, Vec3};
use std::f32::consts::PI;

/// The angle of each strip of a corner, in radians.
pub(super) const CORNER_STEP: f32 = PI / 20.0;
/// Points closer than this, in metres, are one.
const APART: f32 = 0.05;
/// A corner that turns less than this many radians is none, and one that doubles back turns this far.
const GENTLEST: f32 = 1e-3;
const SHARPEST: f32 = PI - 0.01;

/// Straights and arcs alone, so that whatever is swept along them has flat strips. Points that
/// make no path give a short straight one.
pub(super) fn through(points: &[Vec3]) -> Vec<Station> {
    let level = points.iter().filter(|point| point.is_finite()).map(|point| point.with_y(0.0));
    let mut points: Vec<Vec3> = level.collect();
    points.dedup_by(|next, last| next.distance(*last) < APART);
    if points.len() < 2 {
        let only = points.first().copied().unwrap_or_default();
        points = vec![only, only + Vec3::Z];
    }
    let legs: Vec<(Vec3, f32)> =
        points.windows(2).map(|leg| (leg[1] - leg[0]).normalize_and_length()).collect();
    let last = legs.len() - 1;
    let mut stations = vec![facing(points[0], legs[0].0)];
    for (index, pair) in legs.windows(2).enumerate() {
        let ((before, behind), (after, ahead)) = (pair[0], pair[1]);
        let turn = before.cross(after).y.atan2(before.dot(after)).clamp(-SHARPEST, SHARPEST);
        if turn.abs() < GENTLEST {
            continue;
        }
        // A leg between two corners is shared by them.
        let room = f32::min(
            if index == 0 { behind } else { behind / 2.0 },
            if index + 1 == last { ahead } else { ahead / 2.0 },
        );
        let begin = points[index + 1] - before * room;
        let center = begin + Vec3::Y.cross(before) * room / (turn / 2.0).tan();
        let strips = (turn.abs() / CORNER_STEP).ceil() as u32;
        stations.extend((0..=strips).map(|strip| {
            let turned = Quat::from_rotation_y(turn * strip as f32 / strips as f32);
            facing(center + turned * (begin - center), turned * before)
        }));
    }
    stations.push(facing(points[last + 1], legs[last].0));
    stations.dedup_by(|next, last| {
        next.position.distance(last.position) < APART && next.outward.dot(last.outward) > 0.9999
    });
    measured(stations)
}

/// Gives each its metres along the path. They are measured a metre out, so that a corner with no
/// radius still has some length.
pub(super) fn measured(mut stations: Vec<Station>) -> Vec<Station> {
    let further_out = |station: Station| station.position + station.outward;
    for index in 1..stations.len() {
        let previous = stations[index - 1];
        stations[index].along =
            previous.along + further_out(previous).distance(further_out(stations[index]));
    }
    stations
}

fn facing(position: Vec3, way: Vec3) -> Station {
    Station { position, outward: way.cross(Vec3::Y), along: 0.0 }
}
