//! How each thing in a room is drawn, in the game and in FyroxEd alike.

use super::Palette;
use crate::render::material::with_alpha;
use crate::render::{Ink, Shape};
use driftlight_sim::blob::{
    BALL_RADIUS, BULLET_RADIUS, Block, Circle, GOAL_RADIUS, Layout, TURRET_RADIUS, Turret,
};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::motion::smoothstep;
use fyrox::core::color::Color;
use glam::DVec2;
use std::f64::consts::TAU;

/// Ticks that a tile's pop lasts, and that a turret swells for before it fires.
const POP: f64 = 22.0;
const WIND_UP: f64 = 16.0;

pub fn rounded(block: &Block, radius: f64) -> Shape {
    Shape { center: block.center, half: block.half, axis: block.axis, radius, outline: 0.0 }
}

pub fn floor(mesh: &mut Mesh<Ink>, size: DVec2, palette: &Palette) {
    let room = Block { center: size / 2.0, half: size / 2.0, axis: DVec2::X };
    rounded(&Block { half: room.half + 12.0, ..room }, 0.0).add(mesh, palette.walls);
    rounded(&room, 0.0).add(mesh, palette.backdrop);
}

/// A layout as it stands before play.
pub fn untouched(mesh: &mut Mesh<Ink>, layout: &Layout, palette: &Palette) {
    layout.tiles.iter().for_each(|block| tile(mesh, block, None, palette));
    layout.goals.iter().for_each(|place| goal(mesh, *place, 0.0, palette));
    layout.walls.iter().for_each(|block| wall(mesh, block, palette));
    layout.turrets.iter().for_each(|gun| turret(mesh, gun, WIND_UP, palette));
    layout.balls.iter().for_each(|place| ball(mesh, *place, palette));
    layout.start.iter().for_each(|place| Shape::circle(*place, 15.0).add(mesh, palette.body));
}

pub fn wall(mesh: &mut Mesh<Ink>, block: &Block, palette: &Palette) {
    rounded(block, 3.0).add(mesh, palette.walls);
}

/// `painted` is how many ticks ago it took the paint.
pub fn tile(mesh: &mut Mesh<Ink>, block: &Block, painted: Option<f64>, palette: &Palette) {
    let Some(age) = painted else {
        let empty = Shape { half: block.half - 1.5, ..rounded(block, 5.0) };
        return empty.outlined(2.5).add(mesh, palette.backdrop.lerp(palette.paint, 0.8));
    };
    let settled = smoothstep(0.0, POP, age);
    let swell = 1.0 + 0.7 * (1.0 - settled) * (age * 0.42).cos();
    let axis = block.axis.rotate(DVec2::from_angle(0.5 * (1.0 - settled).powi(2)));
    let flash = Color::WHITE.lerp(palette.paint, smoothstep(0.0, 7.0, age) as f32);
    Shape { half: block.half * swell, axis, ..rounded(block, 5.0 * swell) }.add(mesh, flash);
}

pub fn goal(mesh: &mut Mesh<Ink>, place: DVec2, ticks: f64, palette: &Palette) {
    Shape::circle(place, GOAL_RADIUS).add(mesh, with_alpha(palette.ghost, 0.25));
    Shape::circle(place, 0.62 * BALL_RADIUS)
        .outlined(3.5)
        .add(mesh, with_alpha(palette.ghost, 0.7));
    for dot in 0..12 {
        let way = DVec2::from_angle(TAU * f64::from(dot) / 12.0 + 0.01 * ticks);
        Shape::circle(place + way * GOAL_RADIUS, 3.2).add(mesh, palette.ghost);
    }
}

pub fn ball(mesh: &mut Mesh<Ink>, place: DVec2, palette: &Palette) {
    Shape::circle(place, BALL_RADIUS).add(mesh, palette.ghost);
    Shape::circle(place, 0.62 * BALL_RADIUS).outlined(3.5).add(mesh, palette.backdrop);
}

/// One that the ghost can break has a core of the ghost's colour. An armoured one is square.
pub fn turret(mesh: &mut Mesh<Ink>, turret: &Turret, ticks_to_fire: f64, palette: &Palette) {
    let radius = TURRET_RADIUS * (1.0 + 0.16 * smoothstep(WIND_UP, 0.0, ticks_to_fire));
    for axis in turret.barrels() {
        let barrel =
            Block { center: turret.position + axis * radius, half: DVec2::new(7.0, 4.0), axis };
        rounded(&barrel, 2.0).add(mesh, palette.danger);
    }
    let hull = Shape::circle(turret.position, radius);
    if turret.pattern.armoured {
        Shape { radius: 4.0, ..hull }.add(mesh, palette.danger);
        Shape { radius: 1.5, ..Shape::circle(turret.position, 7.0) }
            .outlined(2.5)
            .add(mesh, palette.backdrop);
    } else {
        hull.add(mesh, palette.danger);
        Shape::circle(turret.position, 9.5).add(mesh, palette.backdrop);
        Shape::circle(turret.position, 7.5).add(mesh, palette.ghost);
    }
}

/// A dart that points along `way`. A dot would look like something to collect.
pub fn bullet(mesh: &mut Mesh<Ink>, place: DVec2, way: DVec2, palette: &Palette) {
    // The rim keeps it plain to see over paint.
    for (grow, color) in [(1.5, palette.backdrop), (0.0, palette.danger)] {
        let tail =
            Block { center: place - way * 7.0, half: DVec2::new(7.0, 1.5) + grow, axis: way };
        let head = Block {
            center: place,
            half: DVec2::splat(BULLET_RADIUS + grow),
            axis: way.rotate(DVec2::ONE.normalize()),
        };
        [tail, head].iter().for_each(|part| rounded(part, 0.8).add(mesh, color));
    }
}

/// They mark the end of a body that leads, and that can be hit.
pub fn eyes(mesh: &mut Mesh<Ink>, head: DVec2, palette: &Palette) {
    for side in [-3.4, 3.4] {
        Shape { half: DVec2::new(1.9, 2.9), ..Shape::circle(head + DVec2::X * side, 1.9) }
            .add(mesh, palette.backdrop);
    }
}

/// Circles of one colour have no edges between them, and so merge into a body.
pub fn body(
    mesh: &mut Mesh<Ink>,
    circles: &[Circle],
    color: Color,
    outlines: bool,
    palette: &Palette,
) {
    let shapes = || circles.iter().map(|circle| Shape::circle(circle.pos, circle.radius));
    if outlines {
        return shapes().for_each(|shape| shape.outlined(1.2).add(mesh, color));
    }
    // A rim round the whole parts it from paint and walls of a like colour.
    for circle in circles {
        Shape::circle(circle.pos, circle.radius + (0.5 * circle.radius).min(2.5))
            .add(mesh, palette.backdrop);
    }
    shapes().for_each(|shape| shape.add(mesh, color));
}
