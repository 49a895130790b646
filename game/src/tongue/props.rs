//! Where each thing is on the props sheet, and how it is put on the canvas.

use crate::render::{Cutout, Ink};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::{Aim, Climb, FROG_SIZE, Grid, Part, Surface, TILE, Tile};
use fyrox::core::color::Color;
use glam::{DVec2, IVec2, Vec2};

pub const SHEET_SIZE: [u32; 2] = [128, 64];
/// One pixel of white, to tint.
pub const SPECK: Cutout = Cutout::new(88, 24, 1, 1);
const HOLD_MARK: Cutout = small(2, 1);
const SLICK_MARK: Cutout = small(3, 1);
const START: Cutout = small(6, 1);
/// Pixels between the dots that lead to the marker.
const DOT_SPACING: f64 = 14.0;

const fn small(column: u16, row: u16) -> Cutout {
    Cutout::new(16 * column, 16 * row, 16, 16)
}

const fn large(column: u16) -> Cutout {
    Cutout::new(32 * column, 32, 32, 32)
}

/// `second` picks the other of a part's two pictures: a lit lantern, or a wing beat.
pub fn part(mesh: &mut Mesh<Ink>, part: Part, place: DVec2, second: bool) {
    let second = u16::from(second);
    let (cutout, below) = match part {
        Part::Firefly => (small(second, 1), 8.0),
        Part::Checkpoint => (large(second), 0.0),
        Part::Exit => (large(2 + second), 0.0),
        Part::Start => (START, 0.0),
    };
    cutout.put(mesh, place.as_vec2() - Vec2::new(cutout.size().x / 2.0, below));
}

/// Trims the sides of a solid tile that face another kind, so that a designer need only paint the fill.
pub fn edges(mesh: &mut Mesh<Ink>, grid: &Grid, cell: IVec2) {
    let first = match grid.tile(cell) {
        Some(Tile::Rock) => 0,
        Some(Tile::Slick) => 3,
        _ => return,
    };
    let [top, side, underside] = [0, 1, 2].map(|column| small(first + column, 0));
    let trims = [
        (IVec2::NEG_X, side),
        (IVec2::X, side.mirrored()),
        (IVec2::NEG_Y, underside),
        (IVec2::Y, top),
    ];
    for (way, trim) in trims {
        let is_covered = grid
            .tile(cell + way)
            .is_some_and(|next| next == Tile::Slick || (next == Tile::Rock && first == 0));
        if !is_covered {
            trim.put(mesh, cell.as_vec2() * TILE as f32);
        }
    }
}

pub fn marker(mesh: &mut Mesh<Ink>, mouth: DVec2, aim: Aim) {
    let holds = aim.meets == Surface::Hold;
    let dot = SPECK.tinted(Color::WHITE.with_new_alpha(if holds { 170 } else { 80 }));
    let length = mouth.distance(aim.pos);
    for step in 1..(length / DOT_SPACING) as u32 {
        dot.put(mesh, mouth.move_towards(aim.pos, (f64::from(step) + 0.5) * DOT_SPACING).as_vec2());
    }
    match aim.meets {
        Surface::Hold => mark(mesh, HOLD_MARK, aim.pos),
        Surface::Slick => mark(mesh, SLICK_MARK.tinted(super::effects::DANGER), aim.pos),
        Surface::Nothing => {}
    }
}

/// Shows that a shot would catch this firefly.
pub fn mark_prey(mesh: &mut Mesh<Ink>, place: DVec2) {
    for corner in [DVec2::ONE, DVec2::NEG_ONE, DVec2::new(1.0, -1.0), DVec2::new(-1.0, 1.0)] {
        for size in [Vec2::new(3.0, 1.0), Vec2::new(1.0, 3.0)] {
            SPECK.stretch(mesh, (place + corner * 8.0).round().as_vec2(), -size * corner.as_vec2());
        }
    }
}

/// The collision box and the linkages' ends.
pub fn workings(mesh: &mut Mesh<Ink>, climb: &Climb) {
    let frog = climb.frog().position.round().as_vec2();
    SPECK.tinted(Color::WHITE.with_new_alpha(90)).stretch(mesh, frog, FROG_SIZE.as_vec2());
    for link in climb.tongue().links() {
        SPECK.tinted(Color::WHITE).put(mesh, link.end.as_vec2() - 0.5);
    }
}

fn mark(mesh: &mut Mesh<Ink>, cutout: Cutout, center: DVec2) {
    cutout.put(mesh, center.as_vec2() - cutout.size() / 2.0);
}
