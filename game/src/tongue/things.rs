//! How the things that move are drawn. They look the same in every place, so that they are known at once.

use crate::render::material::sprites;
use crate::render::{Cutout, Ink, rgb};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::thing::{Thing, Wind, leaning};
use driftlight_sim::tongue::{Bounds, Placed};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::{Uuid, color::Color};
use fyrox::material::MaterialResource;
use fyrox::resource::texture::{
    TextureImportOptions, TextureMagnificationFilter, TextureMinificationFilter, TextureResource,
    TextureResourceExtension,
};
use glam::{DVec2, IVec2, Vec2};
use std::sync::LazyLock;

pub static MATERIAL: LazyLock<MaterialResource> = LazyLock::new(|| {
    let sharp = TextureImportOptions::default()
        .with_minification_filter(TextureMinificationFilter::Nearest)
        .with_magnification_filter(TextureMagnificationFilter::Nearest)
        .with_anisotropy(1.0);
    let sheet = TextureResource::load_from_memory(
        Uuid::new_v4(),
        ResourceKind::Embedded,
        include_bytes!("../../art/things.png"),
        sharp,
    );
    sprites(&sheet.expect("it is part of the source"))
});

/// The sheet is of squares this wide. A slab is pieced together from the sixteenths of one.
const CELL: u16 = 32;
const PIECE: u16 = 8;
const BRONZE: u16 = 0;
const CLAY: u16 = 1;
const CRACKED_CLAY: u16 = 2;
const WOOD: u16 = 3;
const RING: Cutout = cell(4, 0);
const MAW: Cutout = cell(5, 0);
const EYE: Cutout = cell(6, 0);
pub const GLOW: Cutout = cell(7, 0);
/// The first of two pictures each.
const MUSHROOM: u16 = 0;
const LEANING_MUSHROOM: u16 = 2;
const WASP: u16 = 4;
const MOTH: u16 = 6;
const SPECK: Cutout = Cutout::new(0, 2 * CELL, 1, 1);
const NIGHT: Color = rgb(0x0d0722);
/// Ticks for which a mushroom is squashed.
const SQUASH: f64 = 9.0;
/// Square pixels of wind for each streak.
const STREAK_ROOM: f64 = 260.0;

/// A thing at one moment.
pub struct ThingPose<'a> {
    pub placed: &'a Placed,
    /// `None` while it has crumbled away.
    pub bounds: Option<Bounds>,
    /// As `Stirring` has it.
    pub progress: f64,
    pub ticks: u32,
    /// 1 while it is going right, and -1 left.
    pub facing: f64,
}

const fn cell(column: u16, row: u16) -> Cutout {
    Cutout::new(CELL * column, CELL * row, CELL, CELL)
}

/// What goes behind the tiles: routes, rails and wind.
pub fn add_behind(mesh: &mut Mesh<Ink>, sight: &ThingPose) {
    let (from, travel) = (sight.placed.bounds().center(), sight.placed.thing.travel());
    let (spacing, side, color) = match sight.placed.thing {
        Thing::Wind(wind) => return add_wind(mesh, &wind, sight),
        Thing::Crate(_) => (4.0, 3.0, rgb(0xc98a4b)),
        Thing::MovingHold(_) => (8.0, 2.0, rgb(0xffc94d).with_new_alpha(190)),
        Thing::Moth(_) => (12.0, 1.0, Color::WHITE.with_new_alpha(190)),
        _ => return,
    };
    for dot in 0..=(travel.length() / spacing) as u32 {
        let place = from.move_towards(from + travel, f64::from(dot) * spacing) - side / 2.0;
        SPECK.tinted(color).stretch(mesh, place.round().as_vec2(), Vec2::splat(side as f32));
    }
}

/// All but a chaser.
pub fn add(mesh: &mut Mesh<Ink>, sight: &ThingPose) {
    let (beat, progress) = (|ticks: u32| (sight.ticks / ticks % 2) as u16, sight.progress);
    let Some(bounds) = sight.bounds else {
        return add_slab(mesh, CLAY, sight.placed.bounds(), Color::WHITE.with_new_alpha(45));
    };
    let centred = |mesh: &mut Mesh<Ink>, cutout: Cutout| {
        if sight.facing < 0.0 { cutout.mirrored() } else { cutout }
            .put(mesh, bounds.center().as_vec2() - cutout.size() / 2.0);
    };
    match sight.placed.thing {
        Thing::MovingHold(_) => add_slab(mesh, BRONZE, bounds, Color::WHITE),
        Thing::CrumblingHold(_) if progress == 0.0 => add_slab(mesh, CLAY, bounds, Color::WHITE),
        Thing::CrumblingHold(_) => add_slab(
            mesh,
            CRACKED_CLAY,
            bounds.moved_by(DVec2::X * f64::from(beat(2))),
            Color::WHITE,
        ),
        Thing::Crate(_) => {
            add_slab(mesh, WOOD, bounds, Color::WHITE);
            centred(mesh, if progress < 1.0 { RING } else { RING.tinted(rgb(0x7a6a78)) });
        }
        Thing::Mushroom(mushroom) => {
            let first = if mushroom.lean == 0.0 { MUSHROOM } else { LEANING_MUSHROOM };
            let cap = cell(first + u16::from(progress > 0.0 && progress < SQUASH), 1);
            if mushroom.lean < 0.0 { cap.mirrored() } else { cap }
                .put(mesh, sight.placed.place.as_vec2() - Vec2::X * cap.size() / 2.0);
        }
        Thing::Wasp(_) => centred(mesh, cell(WASP + beat(3), 1)),
        Thing::Moth(_) => centred(mesh, cell(MOTH + beat(9), 1)),
        Thing::Wind(_) | Thing::Chaser(_) => {}
    }
}

/// All of the view that is left of `front`. Its eyes are at the height of what it is after.
pub fn add_night(mesh: &mut Mesh<Ink>, front: f64, view: Bounds, prey_height: f64, ticks: u32) {
    let (side, gnashing) =
        (f64::from(CELL), |row: i32| 3.0 * (0.16 * f64::from(ticks) + 1.7 * f64::from(row)).sin());
    let size =
        DVec2::new(front - side / 2.0 - view.low.x, view.high.y - view.low.y).max(DVec2::ZERO);
    SPECK.tinted(NIGHT).stretch(mesh, view.low.as_vec2(), size.ceil().as_vec2());
    for row in (view.low.y / side).floor() as i32..=(view.high.y / side) as i32 {
        MAW.put(
            mesh,
            DVec2::new(front - 0.75 * side + gnashing(row), f64::from(row) * side).as_vec2(),
        );
    }
    for (back, up) in [(56.0, 14.0), (84.0, 22.0)] {
        EYE.put(mesh, DVec2::new(front - back, prey_height + up + gnashing(0) / 2.0).as_vec2());
    }
}

fn add_slab(mesh: &mut Mesh<Ink>, column: u16, bounds: Bounds, tint: Color) {
    let pieces = ((bounds.high - bounds.low) / f64::from(PIECE)).round().as_ivec2();
    let source = |at: i32, count: i32| {
        if at == 0 {
            0
        } else if at == count - 1 {
            3
        } else {
            2 - at as u16 % 2
        }
    };
    for at in (0..pieces.y).flat_map(|y| (0..pieces.x).map(move |x| IVec2::new(x, y))) {
        let piece = Cutout::new(
            CELL * column + PIECE * source(at.x, pieces.x),
            PIECE * (3 - source(at.y, pieces.y)),
            PIECE,
            PIECE,
        );
        piece
            .tinted(tint)
            .put(mesh, bounds.low.round().as_vec2() + at.as_vec2() * f32::from(PIECE));
    }
}

fn add_wind(mesh: &mut Mesh<Ink>, wind: &Wind, sight: &ThingPose) {
    let (low, size, way) = (sight.placed.place, wind.size.in_pixels(), leaning(wind.lean));
    SPECK.tinted(rgb(0x2448a8).with_new_alpha(60)).stretch(mesh, low.as_vec2(), size.as_vec2());
    for streak in (0..(size.element_product() / STREAK_ROOM).min(400.0) as u32).map(f64::from) {
        // Squares, as multiples would fall into lines.
        let start = (DVec2::new(0.754_877_7, 0.569_840_3) * streak * streak).fract() * size;
        let blown = wind.speed
            * (0.6 + 0.1 * (streak % 4.0))
            * f64::from(sight.ticks)
            * driftlight_sim::TICK;
        for (behind, alpha) in [(0.0, 255), (3.0, 230), (6.0, 170), (9.0, 100)] {
            let place = low + (start + way * (blown - behind)).rem_euclid(size);
            SPECK.tinted(Color::WHITE.with_new_alpha(alpha)).stretch(
                mesh,
                place.round().as_vec2(),
                (3.0 * way.abs()).round().max(DVec2::ONE).as_vec2(),
            );
        }
    }
}
