//! The tongue: a chain of springs while it flops, and a line with waves on it while it is shot.

use super::linkage::{Kind, Linkage};
use super::{Aim, Grid, Surface, Tuning};
use crate::TICK;
use crate::motion::curve::{self, Cubic};
use glam::DVec2;

const KINDS: [Kind; 6] =
    [Kind::Heavy, Kind::Heavy, Kind::Medium, Kind::Medium, Kind::Light, Kind::Light];
/// Pixels between the points of a flopping tongue.
const SPACING: f64 = 5.0;
const TESSELLATION_LEVELS: u32 = 5;
const TESSELLATION_DEGREES: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Flopping,
    Shot(Shot),
    /// On its way back, with the clamps off.
    Recoiling {
        ticks: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub aim: Aim,
    /// Its length as a share of the natural distance.
    scale: f64,
    ticks: u32,
}

#[derive(Clone, Debug)]
pub struct Tongue {
    mouth: DVec2,
    links: [Linkage; KINDS.len()],
    state: State,
    amplitude: f64,
    draw_percent: f64,
}

impl Tongue {
    /// It starts drawn in, leaning the way that the frog faces so that it rolls out forward.
    pub(super) fn at(mouth: DVec2, facing: f64) -> Self {
        let mut end = mouth;
        let links = KINDS.map(|kind| {
            end.x += 0.1 * facing;
            Linkage { kind, end, velocity: DVec2::ZERO }
        });
        Self { mouth, links, state: State::Flopping, amplitude: 0.0, draw_percent: 1.0 }
    }

    pub fn mouth(&self) -> DVec2 {
        self.mouth
    }

    /// From the mouth outward.
    pub fn links(&self) -> &[Linkage] {
        &self.links
    }

    pub fn shot(&self) -> Option<&Shot> {
        if let State::Shot(shot) = &self.state { Some(shot) } else { None }
    }

    /// The point that it holds, from the tick of the shot.
    pub fn hold(&self) -> Option<DVec2> {
        self.shot().filter(|shot| shot.aim.meets == Surface::Hold).map(|shot| shot.aim.pos)
    }

    pub fn is_clamped(&self) -> bool {
        self.state == State::Flopping
    }

    /// The first wave's signed height, in pixels.
    pub fn amplitude(&self) -> f64 {
        self.amplitude
    }

    /// The share of the curve that is drawn.
    pub fn draw_percent(&self) -> f64 {
        self.draw_percent
    }

    /// The points to draw, from the mouth outward.
    pub fn curve(&self, tuning: &Tuning) -> Vec<DVec2> {
        let (mut from, mut bow) = (self.mouth, self.amplitude);
        let chain = self.links.map(|link| {
            let cubic = Cubic::bowed(from, link.end, bow);
            (from, bow) = (link.end, -bow * tuning.grapple.wave_decay);
            cubic
        });
        if self.shot().is_none() {
            return curve::evenly_spaced(&chain, SPACING);
        }
        let points =
            curve::tessellated(&chain, TESSELLATION_LEVELS, TESSELLATION_DEGREES.to_radians());
        curve::sliced(points, self.draw_percent)
    }

    pub(super) fn shoot(&mut self, mouth: DVec2, aim: Aim, tuning: &Tuning) {
        self.mouth = mouth;
        let scale = (aim.pos.distance(self.mouth) / tuning.grapple.natural_distance).max(1e-3);
        self.state = State::Shot(Shot { aim, scale, ticks: 0 });
        self.draw_percent = 0.0;
    }

    /// What it holds has moved.
    pub(super) fn drag(&mut self, by: DVec2) {
        if let State::Shot(shot) = &mut self.state {
            shot.aim.pos += by;
        }
    }

    /// A tongue let go on its way out springs back from as far as it had got.
    pub(super) fn release(&mut self) {
        for link in &mut self.links {
            link.end = self.mouth.lerp(link.end, self.draw_percent);
        }
        self.state = State::Recoiling { ticks: 0 };
        (self.amplitude, self.draw_percent) = (0.0, 1.0);
    }

    /// With no `grid` to flop against, the links are left where they are.
    pub(super) fn step(&mut self, mouth: DVec2, grid: Option<&Grid>, tuning: &Tuning) {
        self.mouth = mouth;
        match &mut self.state {
            State::Shot(shot) => {
                shot.ticks += 1;
                let shot = *shot;
                return self.stretch(shot, tuning);
            }
            State::Recoiling { ticks } if *ticks < tuning.tongue.unclamped_ticks => *ticks += 1,
            _ => self.state = State::Flopping,
        }
        let Some(grid) = grid else { return };
        let (mut target, clamped) = (mouth, self.is_clamped());
        for link in &mut self.links {
            link.step(target, clamped, grid, &tuning.tongue);
            target = link.end;
        }
    }

    fn stretch(&mut self, Shot { aim, scale, ticks }: Shot, tuning: &Tuning) {
        for (index, link) in self.links.iter_mut().enumerate() {
            link.end = self.mouth.lerp(aim.pos, (index + 1) as f64 / KINDS.len() as f64);
            link.velocity = DVec2::ZERO;
        }
        let share = |seconds: f64| (f64::from(ticks) * TICK / (seconds * scale)).min(1.0);
        let slack = 1.0 - curve::ease_out_elastic(share(tuning.grapple.wave_seconds));
        self.amplitude = tuning.grapple.wave_height * scale * slack;
        // Constant acceleration out of the mouth.
        self.draw_percent = share(tuning.grapple.extend_seconds).powi(2);
    }
}
