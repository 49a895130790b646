//! How devices, and the things under them, are drawn.

use super::Palette;
use super::look::{self, rounded};
use crate::render::material::with_alpha;
use crate::render::{Ink, Shape};
use driftlight_sim::blob::device::{Device, Switch};
use driftlight_sim::blob::{Block, HUNTER_RADIUS};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::DVec2;
use std::f64::consts::TAU;

/// In pixels, between the dots of a path.
const DOT_SPACING: f64 = 14.0;
const SPINES: u32 = 3;
/// A hunter trembles for this many ticks before it wakes.
const STIRRING: u32 = 45;

/// `gaze` is the way to the body. One that sleeps has its spines in, and is pale.
pub fn hunter(
    mesh: &mut Mesh<Ink>,
    [place, gaze]: [DVec2; 2],
    sleep: u32,
    ticks: f64,
    palette: &Palette,
) {
    let waking = 1.0 - f64::from(sleep.min(STIRRING)) / f64::from(STIRRING);
    let place = place + DVec2::X * (2.0 * ticks).sin() * 2.0 * waking * f64::from(sleep > 0);
    let color = palette.backdrop.lerp(palette.danger, 0.45 + 0.55 * waking as f32);
    Shape::circle(place, HUNTER_RADIUS + 3.0 + 4.0 * waking).add(mesh, palette.backdrop);
    for spine in 0..SPINES {
        let axis = DVec2::from_angle(
            TAU * f64::from(spine) / f64::from(4 * SPINES) + 0.07 * ticks * f64::from(sleep == 0),
        );
        Shape { axis, radius: 0.5, ..Shape::circle(place, HUNTER_RADIUS * (0.6 + 0.4 * waking)) }
            .add(mesh, color);
    }
    Shape::circle(place, HUNTER_RADIUS).add(mesh, color);
    Shape { half: DVec2::new(8.0, 1.2 + 6.8 * waking.powi(3)), ..Shape::circle(place, 8.0) }
        .add(mesh, palette.backdrop);
    Shape::circle(place + gaze.normalize_or_zero() * 3.5, 4.0 * waking.powi(3)).add(mesh, color);
}

pub fn pad(
    mesh: &mut Mesh<Ink>,
    (place, radius): (DVec2, f64),
    is_on: bool,
    ticks: f64,
    palette: &Palette,
) {
    Shape::circle(place, radius)
        .add(mesh, with_alpha(palette.ghost, if is_on { 0.5 } else { 0.16 }));
    Shape::circle(place, radius).outlined(3.5).add(mesh, palette.ghost);
    // A likeness of the ghost says whom it is for.
    let beckoning = 11.0 + if is_on { 0.0 } else { 1.5 * (0.12 * ticks).sin() };
    Shape::circle(place, beckoning).add(mesh, with_alpha(palette.ghost, 0.6));
    look::eyes(mesh, place, palette);
}

pub fn door(mesh: &mut Mesh<Ink>, block: &Block, is_open: bool, palette: &Palette) {
    if !is_open {
        rounded(block, 3.0).add(mesh, palette.walls.lerp(palette.ghost, 0.6));
    }
    rounded(block, 3.0)
        .outlined(2.5)
        .add(mesh, with_alpha(palette.ghost, if is_open { 0.35 } else { 1.0 }));
}

/// Its stripe says that it moves.
pub fn moving_wall(mesh: &mut Mesh<Ink>, block: &Block, palette: &Palette) {
    look::wall(mesh, block, palette);
    let inner = Block { half: (block.half - 6.0).max(DVec2::ONE), ..*block };
    rounded(&inner, 2.0).outlined(2.5).add(mesh, palette.walls.lerp(palette.backdrop, 0.55));
}

/// A tile that takes no paint yet.
pub fn waiting_tile(mesh: &mut Mesh<Ink>, block: &Block, color: Color) {
    Shape::circle(block.center, 5.0).add(mesh, color);
}

/// A tile whose paint will fade is round, and what is left of it shrinks.
pub fn fading_tile(mesh: &mut Mesh<Ink>, block: &Block, wetness: f64, palette: &Palette) {
    let radius = block.half.x + 1.0;
    Shape::circle(block.center, radius).outlined(2.5).add(mesh, palette.body);
    Shape::circle(block.center, (radius - 1.0) * wetness.sqrt()).add(mesh, palette.body);
}

/// The next of those that go in order.
pub fn beckon(mesh: &mut Mesh<Ink>, place: DVec2, ticks: f64, palette: &Palette) {
    let share = (ticks / 40.0).fract();
    Shape::circle(place, 16.0 + 16.0 * share)
        .outlined(3.0)
        .add(mesh, with_alpha(palette.paint, 1.0 - share as f32));
}

pub fn dotted(mesh: &mut Mesh<Ink>, [from, to]: [DVec2; 2], color: Color) {
    for dot in 1..(from.distance(to) / DOT_SPACING) as u32 {
        Shape::circle(from.move_towards(to, f64::from(dot) * DOT_SPACING), 1.8).add(mesh, color);
    }
}

pub fn stroke(mesh: &mut Mesh<Ink>, [from, to]: [DVec2; 2], color: Color) {
    let line = Block {
        center: from.midpoint(to),
        half: DVec2::new(from.distance(to) / 2.0, 2.5),
        axis: (to - from).normalize_or(DVec2::X),
    };
    rounded(&line, 2.5).add(mesh, color);
}

/// Where a pad goes.
pub fn orbit(
    mesh: &mut Mesh<Ink>,
    switch: &Switch,
    place: impl Fn(DVec2) -> DVec2,
    palette: &Palette,
) {
    let dots = (4.0 * switch.across.hypot(switch.up) / DOT_SPACING) as u32;
    for dot in 0..dots {
        Shape::circle(place(switch.offset(f64::from(dot) / f64::from(dots))), 1.8)
            .add(mesh, with_alpha(palette.ghost, 0.6));
    }
}

/// As FyroxEd shows one, about its node.
pub fn sign(mesh: &mut Mesh<Ink>, device: &Device, palette: &Palette) {
    match device {
        Device::Hunter(_) => return hunter(mesh, [DVec2::ZERO; 2], 0, 0.0, palette),
        Device::Switch(switch) => {
            orbit(mesh, switch, |offset| offset, palette);
            pad(mesh, (switch.offset(0.0), switch.radius), false, 0.0, palette);
        }
        Device::Mover(mover) => {
            dotted(mesh, [DVec2::ZERO, DVec2::new(mover.across, mover.up)], palette.body)
        }
        Device::Fading(_) | Device::InOrder | Device::Stage(_) => {}
    }
    let diamond =
        Shape { axis: DVec2::ONE.normalize(), radius: 2.0, ..Shape::circle(DVec2::ZERO, 8.0) };
    diamond.add(mesh, palette.backdrop);
    diamond.outlined(3.0).add(mesh, palette.body);
}
