//! Small courses, and rides over them.

use driftlight_sim::script::Script;
use driftlight_sim::skate::board::{Board, State};
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::feature::Placed;
use driftlight_sim::skate::rig::{Pose, RestPose};
use driftlight_sim::skate::{Event, Input, Ride, Start, Tuning};
use driftlight_sim::terrain::shape::*;
use driftlight_sim::terrain::{BodyId, Terrain};
use driftlight_sim::{Rules, TICK};
use glam::{DAffine3, DQuat, DVec3, Mat4, Vec3};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::sync::Arc;

pub const GRAVITY: f64 = 14.0;

#[derive(Clone, Default)]
pub struct Course {
    pub triangles: Vec<[Vec3; 3]>,
    pub tuning: Tuning,
    pub rest: RestPose,
    pub start: Start,
    pub seed: u64,
    pub features: Vec<Placed>,
    pub bodies: Vec<MovingBody>,
}

#[derive(Clone)]
pub struct MovingBody {
    /// In its own space.
    own: Terrain,
    /// Where it is after so many seconds.
    path: Arc<dyn Fn(f64) -> DAffine3>,
}

/// A ride, with the course's bodies kept on their paths.
pub struct Lively {
    pub ride: Ride,
    bodies: Vec<(BodyId, MovingBody)>,
    ticks: u32,
}

impl Lively {
    pub fn step(&mut self, input: &Input) {
        self.ticks += 1;
        for (id, body) in &self.bodies {
            let place = (body.path)(f64::from(self.ticks) * TICK);
            self.ride.world_mut().terrain_mut().place_body(*id, Some(place));
        }
        self.ride.step(input);
    }

    /// Follows the last tick's move from `from` in each body's own space.
    pub fn has_passed_through_a_body(&self, from: DVec3) -> bool {
        self.bodies.iter().any(|(_, body)| {
            let [before, now] = [self.ticks - 1, self.ticks]
                .map(|ticks| (body.path)(f64::from(ticks) * TICK).inverse());
            let from = before.transform_point3(from);
            body.own.ray(from, now.transform_point3(self.ride.board().center()) - from).is_some()
        })
    }
}

pub struct Tick {
    pub board: Board,
    pub pose: Pose,
    pub view: View,
    pub events: Vec<Event>,
    pub balance: Option<f64>,
    pub banked: u64,
}

impl Tick {
    pub fn speed(&self) -> f64 {
        self.board.velocity().length()
    }

    pub fn position(&self) -> DVec3 {
        self.board.position()
    }

    pub fn in_air(&self) -> bool {
        matches!(self.board.state(), State::Air(_))
    }

    pub fn landed(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Land { .. }))
    }

    pub fn is_grinding(&self) -> bool {
        matches!(self.board.state(), State::Grind(_))
    }

    pub fn is_down(&self) -> bool {
        matches!(self.board.state(), State::Bail(_))
    }

    /// A point in the axes of the deck as it is seen, with the toe side at -X.
    pub fn on_deck(&self, point: DVec3) -> DVec3 {
        self.pose.deck.rotation.inverse() * (point - self.pose.deck.position)
    }

    pub fn deck_axis(&self, axis: DVec3) -> DVec3 {
        self.pose.deck.rotation * axis
    }

    pub fn has(&self, event: Event) -> bool {
        self.events.contains(&event)
    }
}

/// The name and points of each trick.
pub fn scored(ticks: &[Tick]) -> Vec<(&str, u32)> {
    let events = ticks.iter().flat_map(|tick| &tick.events);
    events
        .filter_map(|event| {
            if let Event::Trick { name, points, .. } = event {
                Some((name.as_str(), *points))
            } else {
                None
            }
        })
        .collect()
}

pub fn names(ticks: &[Tick]) -> Vec<&str> {
    scored(ticks).into_iter().map(|(name, _)| name).collect()
}

pub fn when(ticks: &[Tick], event: Event) -> Option<usize> {
    ticks.iter().position(|tick| tick.has(event))
}

pub fn last(ticks: &[Tick]) -> &Tick {
    ticks.last().expect("the ride has ticks")
}

pub fn peak(ticks: &[Tick]) -> f64 {
    ticks.iter().map(|tick| tick.position().y).fold(f64::MIN, f64::max)
}

/// The longest move of the sphere's centre in one tick.
pub fn longest_step(ticks: &[Tick]) -> f64 {
    let steps =
        ticks.windows(2).map(|pair| pair[0].board.center().distance(pair[1].board.center()));
    steps.fold(0.0, f64::max)
}

/// A script that presses a control briefly at each of these ticks.
pub fn taps(control: &str, ticks: impl IntoIterator<Item = u32>) -> String {
    let tap = |tick: u32| format!("{tick} {control}=1\n{} {control}=0\n", tick + 2);
    ticks.into_iter().map(tap).collect()
}

/// Runs every case, and lists those that fail.
#[track_caller]
pub fn sweep<Case: std::fmt::Debug>(
    cases: impl IntoIterator<Item = Case>,
    test: impl Fn(&Case) -> Result<(), String>,
) {
    let (mut count, mut failures) = (0, Vec::new());
    for case in cases {
        count += 1;
        failures.extend(test(&case).err().map(|cause| format!("{case:?}: {cause}")));
    }
    assert!(
        count > 0 && failures.is_empty(),
        "{} of {count} failed:\n{}",
        failures.len(),
        failures.join("\n")
    );
}

/// Every combination of three lists.
pub fn grid<A: Copy, B: Copy, C: Copy>(a: &[A], b: &[B], c: &[C]) -> Vec<(A, B, C)> {
    a.iter().flat_map(|a| b.iter().flat_map(move |b| c.iter().map(move |c| (*a, *b, *c)))).collect()
}

/// Fails with what was ridden, unless `holds` and the ride had no fall and no jump.
pub fn clean_and(holds: bool, ticks: &[Tick]) -> Result<(), String> {
    let has_fallen = [Event::Bail, Event::Respawn, Event::Stumble]
        .iter()
        .any(|event| when(ticks, *event).is_some());
    let (end, step) = (last(ticks), longest_step(ticks));
    (holds && !has_fallen && step < 0.4).then_some(()).ok_or_else(|| {
        format!(
            "{:?}, fallen {has_fallen}, step {step:.2}, to {:.2} at {:.2}",
            names(ticks),
            end.position(),
            end.board.velocity()
        )
    })
}

pub fn transition(radius: f64, height: f64, facets: u32) -> Transition {
    Transition { radius, height, facets, deck: 3.0 }
}

impl Course {
    pub fn flat() -> Self {
        Self::default().strip(&[(-100.0, 0.0), (100.0, 0.0)])
    }

    /// Sweeps a line of Z and Y across 200 m of X.
    pub fn strip(mut self, profile: &[(f32, f32)]) -> Self {
        for pair in profile.windows(2) {
            let corner = |x: f32, end: usize| Vec3::new(x, pair[end].1, pair[end].0);
            let [a, b, c, d] =
                [corner(-100.0, 0), corner(-100.0, 1), corner(100.0, 1), corner(100.0, 0)];
            self.triangles.extend([[a, b, c], [a, c, d]]);
        }
        self
    }

    pub fn with(mut self, shape: Shape, at: [f32; 3]) -> Self {
        self.triangles.extend(
            shape.surface().corners().map(|corners| corners.map(|corner| corner + Vec3::from(at))),
        );
        self
    }

    /// Each is opened by the hollows among them, as in a scene.
    pub fn sunk(pieces: &[(Shape, [f32; 3])]) -> Self {
        let mut course = Self::default();
        for (index, (shape, at)) in pieces.iter().enumerate() {
            let others = pieces
                .iter()
                .enumerate()
                .filter(|(other, (hollow, _))| *other != index && hollow.is_hollow());
            let hollows = others.map(|(other, (hollow, place))| Hollow {
                shape: hollow.clone(),
                placement: Mat4::from_translation(Vec3::from(*place) - Vec3::from(*at)),
                takes_ties: other < index || !shape.is_hollow(),
            });
            let hollows: Vec<_> = hollows
                .filter(|hollow| shape.is_opened_by(&hollow.shape, hollow.placement))
                .collect();
            let surface =
                shape.surface_around(&hollows).transformed(Mat4::from_translation((*at).into()));
            course.triangles.extend(surface.corners());
        }
        course
    }

    /// A closed box, wound outward.
    pub fn block(mut self, low: [f32; 3], high: [f32; 3]) -> Self {
        let (middle, half) =
            (Vec3::from(low).midpoint(high.into()), (Vec3::from(high) - Vec3::from(low)) / 2.0);
        for (axis, side) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let [out, across, along] = [0, 1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3]);
            let [a, b, c, d] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, y)| middle + half * ((out + across * x) * side + along * y));
            self.triangles.extend([[a, b, c], [a, c, d]]);
        }
        self
    }

    /// Turns everything, the start included, about the upright.
    pub fn turned(mut self, degrees: f64) -> Self {
        let turn = DQuat::from_rotation_y(degrees.to_radians());
        self.triangles
            .as_flattened_mut()
            .iter_mut()
            .for_each(|corner| *corner = (turn * corner.as_dvec3()).as_vec3());
        (self.start.position, self.start.heading) =
            (turn * self.start.position, self.start.heading + degrees.to_radians());
        self
    }

    /// Adds another course's triangles as a body.
    pub fn with_body(mut self, body: Self, path: impl Fn(f64) -> DAffine3 + 'static) -> Self {
        self.bodies.push(MovingBody { own: body.terrain(), path: Arc::new(path) });
        self
    }

    pub fn begin(&self) -> Ride {
        self.begin_lively().ride
    }

    pub fn begin_lively(&self) -> Lively {
        let mut terrain = self.terrain();
        let add = |body: &MovingBody| {
            (terrain.add_body(body.own.triangles().to_vec(), Some((body.path)(0.0))), body.clone())
        };
        let bodies = self.bodies.iter().map(add).collect();
        let (rest, tuning) = (self.rest.clone(), self.tuning.clone());
        let ride = Ride::new(Arc::new(terrain), rest, tuning, self.start, self.seed);
        Lively { ride: ride.with_features(self.features.clone().into()), bodies, ticks: 0 }
    }

    /// One of everything, close together in a bowl.
    pub fn crowded() -> Self {
        let bowl = Bowl {
            transition: transition(2.4, 2.8, 12),
            width: 24.0,
            length: 30.0,
            corner_radius: 4.0,
            opening: 0.0,
        };
        Self::default()
            .with(Shape::Bowl(bowl), [0.0; 3])
            .with(Shape::Funbox(Funbox::default()), [6.0, 0.0, 7.0])
            .with(Shape::Kicker(Kicker::default()), [0.0, 0.0, 5.0])
            .with(Shape::Stairs(Stairs::default()), [-7.0, 0.0, 6.0])
            .with(Shape::Ledge(Ledge::default()), [-6.0, 0.0, -6.0])
            .with(Shape::Rail(Rail::default()), [5.0, 0.0, -6.0])
            .with(Shape::Lamp(Lamp::default()), [-2.0, 0.0, -9.0])
    }

    pub fn frictionless(mut self) -> Self {
        (self.tuning.board.rolling_resistance, self.tuning.board.air_drag) = (0.0, 0.0);
        self
    }

    /// Balance never wanders.
    pub fn steady(mut self) -> Self {
        self.tuning.tricks.sway = 0.0;
        self
    }

    pub fn at(mut self, position: [f64; 3]) -> Self {
        self.start.position = position.into();
        self
    }

    pub fn moving(mut self, speed: f64, degrees: f64) -> Self {
        (self.start.speed, self.start.heading) = (speed, degrees.to_radians());
        self
    }

    pub fn terrain(&self) -> Terrain {
        Terrain::new(self.triangles.iter().copied())
    }

    pub fn ride(&self, script: &str, ticks: u64) -> Vec<Tick> {
        let script = Script::<Input>::parse(script.as_bytes()).expect("the test's script is valid");
        let mut lively = self.begin_lively();
        (0..ticks)
            .map(|tick| {
                lively.step(&script.at(tick));
                let ride = &lively.ride;
                Tick {
                    board: ride.board().clone(),
                    pose: *ride.pose(),
                    view: ride.view(),
                    events: ride.events().to_vec(),
                    balance: ride.tricks().balance(),
                    banked: ride.tricks().banked(),
                }
            })
            .collect()
    }

    /// A restless player.
    pub fn mash(&self, seed: u64, ticks: u64) -> Vec<Tick> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut script, mut tick) = (String::new(), 0);
        while tick < ticks {
            let steer = [0.0, 0.0, 0.0, -1.0, 1.0, 0.4, -0.4][random.random_range(0..7)];
            let [push, lean, ollie, brake] =
                [0.8, 0.5, 0.3, 0.08].map(|chance| u8::from(random.random_bool(chance)));
            script += &format!(
                "{tick} steer={steer} push={push} lean={lean} ollie={ollie} brake={brake}\n"
            );
            tick += random.random_range(4..60);
        }
        self.ride(&script, ticks)
    }
}
