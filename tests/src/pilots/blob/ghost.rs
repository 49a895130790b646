//! What the other hand does meanwhile. It needs no search, as nothing hurts the ghost.

use super::ways::Field;
use driftlight_sim::blob::device::Device;
use driftlight_sim::blob::{Owner, Room};
use glam::DVec2;
use std::f64::consts::{FRAC_PI_4, TAU};

/// In pixels: a hunter this near the body is seen to.
const ALARM: f64 = 260.0;

/// The body is making for `tile`. `to_goals` has a field for each ball.
pub fn steer(room: &Room, tile: Option<usize>, to_goals: &[Field]) -> DVec2 {
    let (attempt, ghost) =
        (room.attempt(), room.attempt().ghost.position().unwrap_or(room.attempt().body));
    let nearest = |places: &mut dyn Iterator<Item = DVec2>| {
        places.min_by(|a, b| a.distance(ghost).total_cmp(&b.distance(ghost)))
    };
    let turret = || {
        nearest(
            &mut attempt
                .turrets
                .iter()
                .filter(|turret| !turret.pattern.armoured)
                .map(|turret| turret.position),
        )
    };
    let hunter = || {
        let awake =
            room.devices().hunters.iter().filter(|hunter| {
                hunter.sleep < 20 && hunter.position.distance(attempt.body) < ALARM
            });
        awake
            .map(|hunter| hunter.position)
            .min_by(|a, b| a.distance(attempt.body).total_cmp(&b.distance(attempt.body)))
    };
    let pad = tile.and_then(|tile| {
        pad_over(room, room.layout().tree.tile(tile).owner).or_else(|| pad_of_door(room, tile))
    });
    let ball = attempt.balls.iter().zip(to_goals).find(|(ball, _)| ball.goal.is_none());
    match (pad.or_else(turret), ball) {
        (Some(place), _) if pad.is_some() && place.distance(ghost) < 20.0 => DVec2::ZERO,
        (Some(place), _) => on_keys(place - ghost),
        (None, Some((ball, to_goal))) => push(ball.position, ghost, to_goal),
        (None, None) => hunter().map_or(DVec2::ZERO, |place| on_keys(place - ghost)),
    }
}

fn pad_over(room: &Room, owner: Owner) -> Option<DVec2> {
    let (switch, _) =
        room.layout().tree.over(owner).find(|(_, device)| matches!(device, Device::Switch(_)))?;
    Some(room.devices().pad(room.layout(), switch)?.0)
}

/// Of the first door that is not yet behind the body.
fn pad_of_door(room: &Room, tile: usize) -> Option<DVec2> {
    let (layout, body) = (room.layout(), room.attempt().body);
    let goal = room.devices().tile(layout, tile)?.center;
    let door = |wall: usize| {
        let (block, pad) =
            (room.devices().wall(layout, wall)?, pad_over(room, layout.tree.wall(wall))?);
        let across = if block.half.x < block.half.y { block.axis } else { block.axis.perp() };
        let is_between = across.dot(body - block.center) * across.dot(goal - block.center) < 0.0;
        let is_ahead = is_between || block.distance(body) < 16.0;
        is_ahead.then(|| (across.dot(body - block.center).abs(), pad))
    };
    (0..layout.walls.len()).filter_map(door).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pad)| pad)
}

fn push(ball: DVec2, ghost: DVec2, to_goal: &Field) -> DVec2 {
    let ways = (0..32).map(|step| DVec2::from_angle(TAU * f64::from(step) / 32.0));
    let way = ways.min_by_key(|way| to_goal.to(ball + *way * 28.0) as u64).unwrap_or_default();
    let off_line = (ghost - ball).angle_to(-way);
    let (toward, pace) = if off_line.abs() < 0.35 {
        (ball - way * 16.0, 0.6)
    } else {
        // Round the ball, not through it.
        let next = DVec2::from_angle(off_line.clamp(-0.5, 0.5))
            .rotate((ghost - ball).normalize_or(DVec2::X));
        (ball + next * 44.0, if ghost.distance(ball) > 70.0 { 1.0 } else { 0.7 })
    };
    // Coarse steps keep the script short.
    ((toward - ghost).normalize_or(DVec2::X) * pace * 10.0).round() / 10.0
}

/// The nearest of the eight ways that keys can ask for.
fn on_keys(way: DVec2) -> DVec2 {
    DVec2::from_angle((way.to_angle() / FRAC_PI_4).round() * FRAC_PI_4).round()
}
