//! A ramp's side view, and sweeping it along a path to make a surface.

use super::cutting::plane;
use super::{Finish, Surface, path};
use crate::mesh::Vertex;
use glam::{DVec2, DVec3, DVec4, Quat, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI};

/// The width of the glowing strip at an edge, in metres. It is flush, so it never catches a wheel.
pub(super) const COPING: f32 = 0.09;
/// How dark a wall is at its foot.
const WALL_CREASE: f32 = 0.6;

/// How dark a ramp is where it is vertical. It goes by the sine of the slope, so that even the
/// toe stands out from the floor under any light.
const STEEP_CREASE: f32 = 0.75;

/// A line, with X outward and Y up. The open air is on its left.
#[derive(Clone, Default)]
pub(super) struct Profile {
    start: Vec2,
    spans: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Span {
    ends: [Vec2; 2],
    normals: [Vec2; 2],
    finish: Finish,
}

/// One place along a sweep.
#[derive(Clone, Copy)]
pub(super) struct Station {
    pub position: Vec3,
    pub outward: Vec3,
    /// Metres along the path, for panel lines.
    pub along: f32,
}

impl Span {
    fn length(&self) -> f32 {
        self.ends[0].distance(self.ends[1])
    }
}

impl Station {
    pub fn direction(&self, side_view: Vec2) -> Vec3 {
        self.outward * side_view.x + Vec3::Y * side_view.y
    }
}

impl Profile {
    pub fn starting_at(start: Vec2) -> Self {
        Self { start, spans: Vec::new() }
    }

    pub fn end(&self) -> Vec2 {
        self.spans.last().map_or(self.start, |span| span.ends[1])
    }

    pub fn lines(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.spans.iter().map(|span| span.ends)
    }

    /// Of the strips between two stations, facing away from the open air.
    pub fn planes(&self, from: Station, to: Station) -> impl Iterator<Item = DVec4> {
        let middle = (from.outward + to.outward).as_dvec3().normalize();
        let foreshortened = DVec2::new(middle.dot(from.outward.into()), 1.0);
        self.lines().map(move |line| {
            let [low, high] = line.map(|point| point.as_dvec2() * foreshortened);
            let in_space = |side_view: DVec2| middle * side_view.x + DVec3::Y * side_view.y;
            plane(from.position.as_dvec3() + in_space(low), in_space((low - high).perp()))
        })
    }

    pub fn line_to(&mut self, point: Vec2, finish: Finish) {
        let from = self.end();
        if from.distance(point) > 1e-4 {
            let normal = (point - from).perp().normalize();
            self.spans.push(Span { ends: [from, point], normals: [normal; 2], finish });
        }
    }

    /// Curves up from level through `angle` radians. It is shaded as the true curve.
    pub fn arc(&mut self, radius: f32, angle: f32, facets: u32) {
        let center = self.end() + Vec2::Y * radius;
        for facet in 0..facets {
            let normals = [facet, facet + 1]
                .map(|at| Vec2::from_angle(angle * at as f32 / facets as f32).perp());
            let ends = normals.map(|normal| center - normal * radius);
            self.spans.push(Span { ends, normals, finish: Finish::Face });
        }
    }

    /// Curves on from the way that it runs. A positive `angle` is a hollow, and a negative one a hump.
    pub fn bend(&mut self, radius: f32, angle: f32, facets: u32) {
        let from = self.spans.last().map_or(Vec2::Y, |span| span.normals[1]);
        let radius = radius.copysign(angle);
        let center = self.end() + from * radius;
        for facet in 0..facets {
            let normals = [facet, facet + 1]
                .map(|at| Vec2::from_angle(angle * at as f32 / facets as f32).rotate(from));
            let ends = [self.end(), center - normals[1] * radius];
            self.spans.push(Span { ends, normals, finish: Finish::Face });
        }
    }

    /// Gives the last `length` metres a new finish.
    pub fn repaint_last(&mut self, mut length: f32, finish: Finish) {
        for index in (0..self.spans.len()).rev() {
            let span = self.spans[index];
            if length < span.length() - 1e-3 {
                if length > 1e-3 {
                    let share = 1.0 - length / span.length();
                    let cut = span.ends[0].lerp(span.ends[1], share);
                    let normal = span.normals[0].lerp(span.normals[1], share);
                    (self.spans[index].ends[1], self.spans[index].normals[1]) = (cut, normal);
                    let rest = Span {
                        ends: [cut, span.ends[1]],
                        normals: [normal, span.normals[1]],
                        finish,
                    };
                    self.spans.insert(index + 1, rest);
                }
                return;
            }
            self.spans[index].finish = finish;
            length -= span.length();
        }
    }

    /// Adds coping and a platform.
    pub fn add_deck(&mut self, depth: f32) {
        let lip = self.end();
        self.repaint_last(COPING, Finish::Coping);
        self.line_to(lip + Vec2::X * COPING, Finish::Coping);
        self.line_to(lip + Vec2::X * depth, Finish::Deck);
    }

    /// The same, and a back wall.
    pub fn finish_with_deck(&mut self, depth: f32) {
        let lip = self.end();
        self.add_deck(depth);
        for (share, finish) in
            [(0.86, Finish::Deck), (0.8, Finish::Side), (0.77, Finish::Coping), (0.0, Finish::Side)]
        {
            self.line_to(self.end().with_y(lip.y * share), finish);
        }
    }

    /// Sweeps in a straight line, `width` metres across with `toe` in the middle.
    pub fn extrude(&self, surface: &mut Surface, toe: Vec3, outward: Vec3, width: f32) {
        let station =
            |along: f32| Station { position: toe + Vec3::Y.cross(outward) * along, outward, along };
        self.sweep(surface, &[station(-width / 2.0), station(width / 2.0)], true);
    }

    /// The stations run with their outward direction on their right.
    pub fn sweep(&self, surface: &mut Surface, stations: &[Station], closed_ends: bool) {
        let mut travelled = 0.0;
        for span in &self.spans {
            let lower = span.ends[0].y.min(span.ends[1].y);
            surface.grid(2, stations.len(), |end, station| {
                let (station, point) = (stations[station], span.ends[end]);
                Vertex {
                    position: station.position + station.direction(point),
                    normal: station.direction(span.normals[end]),
                    uv: Vec2::new(station.along, travelled + span.length() * end as f32),
                    paint: span.finish,
                    crease: match span.finish {
                        Finish::Side if point.y == lower => WALL_CREASE * span.length().min(1.0),
                        Finish::Face => STEEP_CREASE * span.normals[end].x.abs(),
                        _ => 0.0,
                    },
                }
            });
            travelled += span.length();
        }
        if let ([first, .., last], true) = (stations, closed_ends) {
            self.close(surface, first, first.outward.cross(Vec3::Y));
            self.close(surface, last, Vec3::Y.cross(last.outward));
        }
    }

    /// Fills the side view, from each span down to the ground.
    fn close(&self, surface: &mut Surface, station: &Station, normal: Vec3) {
        let height = self.spans.iter().map(|span| span.ends[1].y).fold(1e-3, f32::max);
        for Span { ends: [from, to], .. } in &self.spans {
            surface.polygon([from.with_y(0.0), *from, *to, to.with_y(0.0)].map(|point| Vertex {
                position: station.position + station.direction(point),
                normal,
                uv: point,
                paint: Finish::Side,
                crease: WALL_CREASE * (1.0 - point.y / height),
            }));
        }
    }
}

/// A path right round a level rectangle, from the middle of its side at -Z and back to it.
pub(super) fn rounded_rectangle(half: Vec2, radius: f32, strips: u32) -> Vec<Station> {
    let radius = radius.min(half.min_element()).max(0.0);
    let middle = Station { position: Vec3::NEG_Z * half.y, outward: Vec3::NEG_Z, along: 0.0 };
    let mut stations = vec![middle];
    for (corner, (x, z)) in
        [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)].into_iter().enumerate()
    {
        let center = Vec3::new(x * (half.x - radius), 0.0, z * (half.y - radius));
        for strip in 0..=strips {
            let turn = PI + FRAC_PI_2 * (corner as f32 + strip as f32 / strips as f32);
            let outward = Quat::from_rotation_y(turn) * Vec3::Z;
            stations.push(Station { position: center + outward * radius, outward, along: 0.0 });
        }
    }
    stations.push(middle);
    path::measured(stations)
}
