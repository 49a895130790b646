//! How each feature is drawn, in the game and in FyroxEd alike. Sizes are in metres.

use super::letters;
use crate::render::material::with_alpha;
use crate::render::{Ink, Vertex, rgb};
use crate::skate::look::sculpt::{block, lathe};
use crate::skate::palette::{CREAM, GOLD, INDIGO, TEAL};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::feature::{Feature, Gap, Gate, Portal};
use driftlight_sim::skate::{CONE_HEIGHT, CONE_RADIUS, CRATE_SIDE};
use fyrox::core::color::Color;
use glam::{Vec2, Vec3};
use std::f32::consts::{PI, TAU};

const TREASURE: Ink = Ink { color: rgb(0xffbe2e), glow: 0.65, panels: 0.0, precedence: 0.0 };
const STONE: Color = rgb(0x6f58b8);
const SPOT: Color = rgb(0xff7ad0);
const GAP_LETTERS: f32 = 0.26;

/// A beacon that `is_on` is lit, and a gate that is on is the next. A gap's outline shows only when on.
pub fn mesh(feature: &Feature, name: &str, is_on: bool) -> Mesh<Ink> {
    let mut mesh = Mesh::default();
    match feature {
        Feature::Collectable => {
            for tip in [Vec3::X * 0.34, Vec3::Y * 0.5, Vec3::Z * 0.34]
                .into_iter()
                .flat_map(|ray| [ray, -ray])
            {
                mesh.capsule([(Vec3::ZERO, 0.14), (tip, 0.015)], 8, TREASURE);
            }
        }
        Feature::Letter(letter) => {
            letters::write(&mut mesh, letter.letter.trim(), Vec3::ZERO, 0.9, TREASURE)
        }
        Feature::Gap(gap) => self::gap(&mut mesh, gap, name, is_on),
        Feature::Cone => cone(&mut mesh),
        Feature::Crate => {
            let half = CRATE_SIDE / 2.0;
            block(&mut mesh, Vec3::Y * half, Vec3::splat(half), rgb(0xe9b988).into());
            for level in [0.1, 1.0, 1.9] {
                block(
                    &mut mesh,
                    Vec3::Y * half * level,
                    Vec3::new(1.04, 0.11, 1.04) * half,
                    rgb(0xb9795c).into(),
                );
            }
        }
        Feature::Beacon(_) => beacon(&mut mesh, is_on),
        Feature::Gate(gate) => self::gate(&mut mesh, gate, is_on),
        Feature::Spot(_) => spot(&mut mesh, name),
        Feature::Portal(portal) => self::portal(&mut mesh, name, portal.color),
        _ => {}
    }
    mesh
}

/// What the board meets of one that is solid.
pub fn posts(feature: &Feature) -> Mesh<Ink> {
    let (mut mesh, ink) = (Mesh::default(), Ink::from(STONE));
    match feature {
        Feature::Beacon(_) => {
            lathe(&mut mesh, &[(0.2, 0.0, ink), (0.2, 2.2, ink), (0.0, 2.3, ink)])
        }
        Feature::Gate(gate) => hoop(&mut mesh, gate.radius as f32, 0.1, ink),
        Feature::Portal(_) => hoop(&mut mesh, Portal::RADIUS as f32, 0.2, ink),
        _ => {}
    }
    mesh
}

/// The shaft of light over a lit beacon or the next gate. It is flat, and faces +Z.
pub fn beam() -> Mesh<Ink> {
    const LEVELS: [(f32, f32, f32); 4] =
        [(2.0, 0.2, 0.0), (3.0, 0.5, 0.9), (12.0, 0.9, 0.5), (45.0, 1.6, 0.0)];
    let mut mesh = Mesh::default();
    mesh.grid(LEVELS.len(), 3, |level, strip| {
        let ((height, half_width, alpha), across) = (LEVELS[level], strip as f32 - 1.0);
        let color =
            if strip == 1 { with_alpha(rgb(0xfff6d8), alpha) } else { with_alpha(GOLD, 0.0) };
        Vertex::new(Vec3::new(across * half_width, height, 0.0), Vec3::Z, color.into())
    });
    mesh
}

/// The glow round a light, a metre in radius. It too faces +Z.
pub fn halo() -> Mesh<Ink> {
    const RINGS: [(f32, f32); 3] = [(0.0, 0.75), (0.42, 0.26), (1.0, 0.0)];
    const SIDES: usize = 10;
    let mut mesh = Mesh::default();
    mesh.grid(RINGS.len(), SIDES + 1, |ring, side| {
        let ((radius, alpha), way) =
            (RINGS[ring], Vec2::from_angle(TAU * side as f32 / SIDES as f32));
        Vertex::new((way * radius).extend(0.0), Vec3::Z, with_alpha(rgb(0xffd27a), alpha).into())
    });
    mesh
}

pub fn marker() -> Mesh<Ink> {
    let mut mesh = Mesh::default();
    lathe(
        &mut mesh,
        &[(0.62, 0.015, 0.9), (0.72, 0.015, 0.9), (0.72, 0.5, 0.0)]
            .map(|(radius, height, alpha)| (radius, height, with_alpha(TEAL, alpha).into())),
    );
    mesh
}

fn cone(mesh: &mut Mesh<Ink>) {
    let (body, band) = (Ink::from(rgb(0xe86ac8)), Ink::glowing(CREAM));
    block(mesh, Vec3::Y * 0.02, Vec3::new(CONE_RADIUS, 0.02, CONE_RADIUS), body);
    let rings = [
        (0.0, body),
        (0.4, body),
        (0.4, band),
        (0.62, band),
        (0.62, body),
        (0.92, body),
        (1.0, body),
    ];
    lathe(
        mesh,
        &rings.map(|(share, ink)| {
            (
                if share < 1.0 { CONE_RADIUS * (0.85 - 0.72 * share) } else { 0.0 },
                CONE_HEIGHT * share.min(0.93),
                ink,
            )
        }),
    );
}

fn beacon(mesh: &mut Mesh<Ink>, is_lit: bool) {
    let (stone, flame) = (
        Ink::from(STONE),
        if is_lit {
            Ink::glowing(rgb(0xffa524))
        } else {
            Ink { glow: 0.3, ..rgb(0x9d92dc).into() }
        },
    );
    lathe(
        mesh,
        &[
            (0.42, 0.0, stone),
            (0.36, 0.14, stone),
            (0.16, 0.3, stone),
            (0.1, 1.9, stone),
            (0.4, 2.2, stone),
            (0.0, 2.15, INDIGO.into()),
        ],
    );
    lathe(mesh, &[(0.0, 2.3, flame), (0.3, 2.75, flame), (0.0, 3.45, flame)]);
}

/// The part of an upright circle that is above its centre.
fn hoop(mesh: &mut Mesh<Ink>, radius: f32, thickness: f32, ink: Ink) {
    const RODS: u32 = 18;
    let at = |rod: u32| (Vec2::from_angle(PI * rod as f32 / RODS as f32) * radius).extend(0.0);
    (0..RODS)
        .for_each(|rod| mesh.capsule([(at(rod), thickness), (at(rod + 1), thickness)], 6, ink));
}

fn gate(mesh: &mut Mesh<Ink>, gate: &Gate, is_next: bool) {
    let bold = if gate.needs_trick { Ink::glowing(SPOT) } else { TREASURE };
    let (thickness, ink) = if is_next { (0.16, bold) } else { (0.06, Ink::glowing(CREAM)) };
    hoop(mesh, gate.radius as f32, thickness, ink);
    if gate.needs_trick {
        signboard(mesh, &["Trick"], Vec3::Y * (gate.radius as f32 + 0.15), 0.5, SPOT);
    }
}

/// A diamond that is ridden through, under its name.
fn spot(mesh: &mut Mesh<Ink>, name: &str) {
    let corners = [Vec3::Y, Vec3::X, Vec3::NEG_Y, Vec3::NEG_X, Vec3::Y].map(|way| 0.42 * way);
    for side in corners.windows(2) {
        mesh.capsule([(side[0], 0.055), (side[1], 0.055)], 4, Ink::glowing(SPOT));
    }
    signboard(mesh, &[name], Vec3::Y * 0.7, GAP_LETTERS, SPOT);
}

fn portal(mesh: &mut Mesh<Ink>, name: &str, color: Color) {
    let radius = Portal::RADIUS as f32;
    hoop(mesh, radius, 0.2, STONE.into());
    for (ring, share) in [1.0, 0.76, 0.52, 0.28].into_iter().enumerate() {
        let ink = Ink::glowing(color.lerp(Color::WHITE, 0.26 * ring as f32));
        for side in [-1.0, 1.0] {
            let rim =
                (0..=12).map(|step| Vec2::from_angle(PI * step as f32 / 12.0) * radius * share);
            let rim: Vec<Vec3> =
                rim.map(|point| point.extend(side * (0.02 + 0.03 * ring as f32))).collect();
            mesh.face(&rim, Vec3::Z * side, ink);
        }
    }
    signboard(mesh, &[name], Vec3::Y * (radius + 0.17), 0.7, color);
}

fn gap(mesh: &mut Mesh<Ink>, gap: &Gap, name: &str, is_outlined: bool) {
    let half = Vec3::new(gap.width as f32, 0.0, gap.length as f32) / 2.0;
    if is_outlined {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
            .map(|(x, z)| Vec3::new(x * half.x, 0.05, z * half.z));
        corners
            .windows(2)
            .for_each(|side| mesh.capsule([(side[0], 0.06), (side[1], 0.06)], 6, TREASURE));
    }
    if !gap.marked {
        return;
    }
    // One arc at each side, so that neither is in the rider's way.
    let (lights, rise) = ((2.5 * half.z).clamp(4.0, 14.0) as u32, (0.45 * half.z).min(2.5));
    for (side, light) in
        [-half.x, half.x].into_iter().flat_map(|side| (0..=lights).map(move |light| (side, light)))
    {
        let along = 2.0 * light as f32 / lights as f32 - 1.0;
        let place = Vec3::new(side, 0.35 + rise * (1.0 - along * along), along * half.z);
        mesh.capsule([(place, 0.075); 2], 6, TREASURE);
    }
    let lines = in_two_lines(name);
    let foot = Vec3::new(half.x + half_width(&lines, GAP_LETTERS) + 0.2, 0.3 + rise, 0.0);
    signboard(mesh, &lines, foot + Vec3::Y * 0.5, GAP_LETTERS, GOLD);
    mesh.capsule([(foot.with_y(0.0), 0.05), (foot + Vec3::Y * 0.5, 0.04)], 6, STONE.into());
}

/// Broken at the space nearest its middle, if it has one.
fn in_two_lines(text: &str) -> Vec<&str> {
    let spaces = text.match_indices(' ').map(|(at, _)| at);
    match spaces.min_by_key(|at| at.abs_diff(text.len() / 2)) {
        Some(at) => vec![&text[..at], &text[at + 1..]],
        None => vec![text],
    }
}

fn half_width(lines: &[&str], height: f32) -> f32 {
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    (0.543 * longest as f32 + 0.21) * height
}

/// On a dark board it reads against any sky, and from both sides. `height` is that of a letter.
fn signboard(mesh: &mut Mesh<Ink>, lines: &[&str], foot: Vec3, height: f32, color: Color) {
    let half_height = (0.7 * lines.len() as f32 + 0.13) * height;
    let middle = foot + Vec3::Y * half_height;
    block(
        mesh,
        middle,
        Vec3::new(half_width(lines, height), half_height, 0.05),
        Ink::glowing(INDIGO),
    );
    let (mut sign, ink) = (Mesh::default(), Ink::glowing(color.lerp(Color::WHITE, 0.4)));
    for (row, line) in lines.iter().enumerate() {
        let above = 1.4 * height * ((lines.len() - 1) as f32 / 2.0 - row as f32);
        letters::write(&mut sign, line, Vec3::new(0.0, above, 0.05), height, ink);
    }
    for facing in [Vec3::ONE, Vec3::new(-1.0, 1.0, -1.0)] {
        let mut face = sign.clone();
        for vertex in &mut face.vertices {
            vertex.position = middle + vertex.position * facing;
            vertex.normal *= facing;
        }
        mesh.append(face);
    }
}
