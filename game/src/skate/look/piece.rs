//! Gives each part of a piece its coat, and its edges their bevels and coping.

use super::coat::{Coat, Look};
use super::{Palette, Surfacing, edges, sculpt};
use crate::render::{Ink, rgb};
use driftlight_sim::mesh::{Mesh, Vertex};
use driftlight_sim::terrain::shape::{Finish, Hollow, Rim, Shape, Stairs};
use driftlight_sim::tuning;
use fnv::FnvHashSet;
use fyrox::core::{algebra::Vector3, color::Color};
use glam::Vec3;

/// Of coping, and how far its middle is inside the edge, in metres.
const COPING_RADIUS: f32 = 0.05;
const COPING_SUNK: f32 = 0.025;
/// What the sides of things are tinted with.
const PLUM: Color = rgb(0x6f58b8);

/// What `Usual` means for this shape.
pub(in crate::skate) fn surfacing_of(shape: &Shape, material: Surfacing) -> Surfacing {
    match (material, shape) {
        (
            Surfacing::Usual,
            Shape::QuarterPipe(_)
            | Shape::HalfPipe(_)
            | Shape::Kicker(_)
            | Shape::Funbox(_)
            | Shape::Spine(_)
            | Shape::Hip(_)
            | Shape::RollIn(_)
            | Shape::CurvedRamp(_),
        ) => Surfacing::Wood,
        (Surfacing::Usual, Shape::Pool(_)) => Surfacing::Tile,
        (Surfacing::Usual, _) => Surfacing::Concrete,
        (chosen, _) => chosen,
    }
}

pub(super) fn look(
    shape: &Shape,
    hollows: &[Hollow],
    paint: Color,
    material: Surfacing,
    palette: &Palette,
) -> Look {
    let coated = |shape: &Shape| coated(shape, hollows, paint, material, palette);
    let (mut mesh, rails) = match shape {
        Shape::Stairs(stairs) if tuning::faults(stairs).is_empty() => {
            (coated(&Shape::Stairs(Stairs { handrails: 0, ..stairs.clone() })), stairs.rails())
        }
        _ => (coated(shape), Vec::new()),
    };
    // What stands on the ground has no edge there.
    let is_exposed =
        |[from, to]: [Vec3; 2]| from.y.max(to.y) > 0.01 || matches!(shape, Shape::Island(_));
    let bevels = edges::find(&mesh, |coat| coat.is_bevelled, is_exposed);
    if !is_slender(shape) {
        add_coping(&mut mesh, palette);
    }
    rails.into_iter().for_each(|rail| mesh.append(coated(&Shape::Rail(rail))));
    Look::of(&mesh, &bevels)
}

fn coated(
    shape: &Shape,
    hollows: &[Hollow],
    paint: Color,
    material: Surfacing,
    palette: &Palette,
) -> Mesh<Coat> {
    let mut surface = shape.surface_around(hollows);
    let top = surface.vertices.iter().map(|vertex| vertex.position.y).fold(0.0, f32::max);
    if !matches!(shape, Shape::Ledge(_)) && !is_slender(shape) {
        // From any distance, the narrow band across a ramp's back would break into dashes.
        let band = surface.vertices.iter_mut().filter(|vertex| vertex.paint == Finish::Coping);
        band.filter(|vertex| {
            vertex.position.y < 0.81 * top && vertex.normal.y.abs() < 1e-3 && top > 0.5
        })
        .for_each(|vertex| vertex.paint = Finish::Side);
    }
    let finishes: Vec<Finish> = surface.vertices.iter().map(|vertex| vertex.paint).collect();
    let mut mesh = surface.repainted(|finish| coat(finish, shape, paint, material, palette));
    for (vertex, finish) in mesh.vertices.iter_mut().zip(finishes) {
        match finish {
            Finish::Face if !is_open_island(shape) => grade_slope(vertex),
            Finish::Rock => vary_facet(vertex),
            _ => {}
        }
    }
    if let Shape::Tree(_) = shape {
        shade_crown(&mut mesh, top);
    }
    mesh
}

/// Whether it is an island whose only face is its flat border.
fn is_open_island(shape: &Shape) -> bool {
    matches!(shape, Shape::Island(island) if island.rim == Rim::Open)
}

fn is_slender(shape: &Shape) -> bool {
    matches!(shape, Shape::Tree(_) | Shape::Arch(_) | Shape::Lamp(_) | Shape::Rail(_))
}

fn coat(
    finish: Finish,
    shape: &Shape,
    paint: Color,
    material: Surfacing,
    palette: &Palette,
) -> Coat {
    let top = surfacing_of(shape, material);
    let under =
        if matches!(top, Surfacing::Wood | Surfacing::Steel) { top } else { Surfacing::Concrete };
    let girth = match shape {
        Shape::Rail(rail) => rail.radius as f32,
        Shape::Lamp(_) => 0.05,
        Shape::Tree(tree) => 0.02 * tree.height as f32,
        _ => 0.0,
    };
    match finish {
        Finish::Ground => {
            Coat::broad(if material == Surfacing::Usual { palette.ground } else { paint }, top)
                .lying(-2.0)
        }
        Finish::Paving => {
            // Where two cross, the narrower is on top, or they would flicker through each other.
            let width = if let Shape::Paving(paving) = shape { paving.width as f32 } else { 0.0 };
            Coat::broad(paint, top).lying(-1.6 + 1.4 / (1.0 + width / 8.0))
        }
        Finish::Marking => Coat::broad(paint, material).glowing(0.5).lying(1.0),
        Finish::Face if is_open_island(shape) => {
            Coat::broad(paint.lerp(PLUM, 0.15), Surfacing::Tile).glowing(0.3)
        }
        // Whatever is ridden keeps some of its own colour, so that it reads by night.
        Finish::Face => Coat::broad(paint, top).glowing(0.17),
        Finish::Stripe => Coat::broad(palette.ground, Surfacing::Usual).glowing(0.35),
        // A hollow's rim lies on the ground, and may cross another's.
        Finish::Deck if shape.is_hollow() => {
            Coat::broad(paint.lerp(PLUM, 0.15), Surfacing::Usual).glowing(0.25).lying(-0.15)
        }
        Finish::Deck => Coat::broad(palette.ground.lerp(paint, 0.3), under),
        Finish::Side => Coat::broad(paint.lerp(PLUM, 0.3), under),
        Finish::Coping if is_slender(shape) => coping(palette).thin(girth),
        Finish::Coping if matches!(shape, Shape::Hubba(_)) => flush_coping(palette).lying(1.0),
        Finish::Coping => flush_coping(palette),
        Finish::Light => Coat::fine(palette.lamplight).glowing(1.0),
        Finish::Metal => Coat::fine(palette.metal).thin(0.75 * girth),
        Finish::Rock => Coat::fine(palette.rock).glowing(0.15),
        Finish::Blossom => Coat::fine(paint).glowing(0.18),
    }
}

/// Pale at the foot and deep at the lip, so that a ramp seen head on is not taken for a wall.
fn grade_slope(vertex: &mut Vertex<Coat>) {
    let (ink, steepness) = (&mut vertex.paint.ink, 1.0 - vertex.normal.y.abs());
    let [red, green, blue] =
        [ink.color.r, ink.color.g, ink.color.b].map(|level| (f32::from(level) / 255.0).powf(2.2));
    let deep = Color::from(Vector3::new(red, green, blue));
    ink.color = ink.color.lerp(deep, 0.8 * steepness);
    ink.glow += 0.22 * (3.0 * steepness).sqrt().min(1.0);
}

/// In the shade, one facet of a cliff would be the same colour as the next.
fn vary_facet(vertex: &mut Vertex<Coat>) {
    let (ink, chance) =
        (&mut vertex.paint.ink, (97.0 * vertex.normal.dot(Vec3::new(1.0, 2.0, 3.0))).sin());
    ink.color = ink.color.lerp(Color::WHITE, (0.2 + 0.13 * chance) * (1.0 - vertex.crease));
}

fn coping(palette: &Palette) -> Coat {
    Coat::fine(palette.coping).glowing(0.68)
}

/// The strip that the round coping is set in.
fn flush_coping(palette: &Palette) -> Coat {
    Coat {
        is_bevelled: false,
        ..Coat::broad(palette.coping.lerp(PLUM, 0.3), Surfacing::Usual).glowing(0.45)
    }
}

fn add_coping(mesh: &mut Mesh<Coat>, palette: &Palette) {
    let is_lip = |[from, to]: [Vec3; 2]| (from.y - to.y).abs() < 1e-3 && from.distance(to) > 0.15;
    let (strip, mut laid) = (flush_coping(palette), FnvHashSet::default());
    for edge in edges::find(mesh, |coat| *coat == strip, is_lip).edges {
        // The faces on both sides of a lip find it.
        if laid.insert((edge.ends[0].midpoint(edge.ends[1]) * 20.0).round().as_ivec3()) {
            let ends = edge.ends.map(|end| end + (edge.inward - edge.normal) * COPING_SUNK);
            sculpt::tube(mesh, ends, COPING_RADIUS, 6, coping(palette).thin(COPING_RADIUS));
        }
    }
}

/// A crown is deeper in colour underneath, and moves in the wind.
fn shade_crown(mesh: &mut Mesh<Coat>, top: f32) {
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.paint.ink.glow > 0.0) {
        let color = vertex.paint.ink.color.lerp(Color::WHITE, 0.22 * vertex.normal.y.max(0.0));
        vertex.crease = (0.45 - 0.6 * vertex.normal.y).clamp(0.0, 1.0);
        vertex.paint =
            Coat { ink: Ink { color, ..vertex.paint.ink }, ..vertex.paint }.swaying(0.012 * top);
    }
}
