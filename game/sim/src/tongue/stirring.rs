//! A level's things as they are now, and what they do to the frog.

use super::layout::standing;
use super::thing::{MovingHold, Thing, leaning};
use super::{Bounds, Footing, Frog, Layout};
use crate::TICK;
use glam::DVec2;
use std::sync::Arc;

/// In pixels: what touches the frog or the tongue.
const CAP: DVec2 = DVec2::new(28.0, 14.0);
const WASP: DVec2 = DVec2::new(10.0, 8.0);
const MOTH: DVec2 = DVec2::new(22.0, 16.0);
/// In pixels: further from a box than this is not on it.
pub(super) const ON: f64 = 0.01;
/// The share of its distance beyond its leash that a chaser makes up each tick.
const HURRY: f64 = 0.05;

/// What a thing did in a tick. `Event` is closed to new kinds.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Happening {
    Crack {
        thing: usize,
    },
    Crumble {
        thing: usize,
    },
    /// A crate has come to the end of its rail.
    Dock {
        thing: usize,
    },
    Spring {
        thing: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub thing: Thing,
    /// Of its node.
    pub place: DVec2,
}

#[derive(Clone, Debug)]
pub struct Stirring {
    /// Since the frog last began. Routes are timed by it, so each try meets the same pattern.
    ticks: u32,
    /// By thing: ticks since a hold cracked or a mushroom threw, the share of its rail that a crate
    /// has come, or the pixels that a chaser has.
    progress: Vec<f64>,
    /// By thing: all that it passes over.
    ranges: Arc<[Bounds]>,
}

impl Placed {
    /// Before it has moved. That of a chaser is only its front.
    pub fn bounds(&self) -> Bounds {
        let centred = |size: DVec2| Bounds::sized(self.place - size / 2.0, size);
        match self.thing {
            Thing::MovingHold(hold) => Bounds::sized(self.place, hold.size.in_pixels()),
            Thing::CrumblingHold(hold) => Bounds::sized(self.place, hold.size.in_pixels()),
            Thing::Crate(pulled) => Bounds::sized(self.place, pulled.size.in_pixels()),
            Thing::Wind(wind) => Bounds::sized(self.place, wind.size.in_pixels()),
            Thing::Mushroom(_) => standing(self.place, CAP),
            Thing::Wasp(_) => centred(WASP),
            Thing::Moth(_) => centred(MOTH),
            Thing::Chaser(_) => centred(DVec2::ZERO),
        }
    }

    /// All that it passes over.
    pub fn range(&self) -> Bounds {
        self.bounds().with(&self.bounds().moved_by(self.thing.travel()))
    }
}

impl Stirring {
    /// `ahead` is how far right of the level's start the frog begins.
    pub fn new(things: &[Placed], ahead: f64) -> Self {
        let progress =
            |placed: &Placed| if matches!(placed.thing, Thing::Chaser(_)) { ahead } else { 0.0 };
        Self {
            ticks: 0,
            progress: things.iter().map(progress).collect(),
            ranges: things.iter().map(Placed::range).collect(),
        }
    }

    pub fn progress(&self, thing: usize) -> f64 {
        self.progress[thing]
    }

    /// Where a thing is now. `None` while it has crumbled away.
    pub fn bounds(&self, things: &[Placed], thing: usize) -> Option<Bounds> {
        let (placed, progress) = (&things[thing], self.progress[thing]);
        let moved = match placed.thing {
            Thing::MovingHold(MovingHold { route, .. })
            | Thing::Wasp(route)
            | Thing::Moth(route) => {
                placed.thing.travel() * route.share_at(f64::from(self.ticks) * TICK)
            }
            Thing::CrumblingHold(hold) if progress > f64::from(hold.lasts) => return None,
            Thing::Crate(_) => placed.thing.travel() * progress,
            Thing::Chaser(_) => DVec2::X * progress,
            _ => DVec2::ZERO,
        };
        Some(placed.bounds().moved_by(moved))
    }

    /// Those that may be within an area, each with where it is.
    pub(super) fn near<'a>(
        &'a self,
        things: &'a [Placed],
        area: Bounds,
    ) -> impl Iterator<Item = (usize, Bounds)> + 'a {
        let near = (0..things.len()).filter(move |thing| self.ranges[*thing].overlaps(&area));
        near.filter_map(|thing| Some((thing, self.bounds(things, thing)?)))
    }

    /// Whether holding it moves it, and not the frog.
    pub(super) fn gives(&self, things: &[Placed], thing: usize) -> bool {
        matches!(things[thing].thing, Thing::Crate(_)) && self.progress[thing] < 1.0
    }

    /// `touched` are what the frog stands on and what its tongue has hold of.
    pub(super) fn step(
        &mut self,
        things: &[Placed],
        frog: &Bounds,
        touched @ [_, held]: [Option<usize>; 2],
        happenings: &mut Vec<Happening>,
    ) {
        self.ticks = self.ticks.wrapping_add(1);
        for (thing, (placed, progress)) in things.iter().zip(&mut self.progress).enumerate() {
            match placed.thing {
                Thing::CrumblingHold(hold) if *progress > 0.0 || touched.contains(&Some(thing)) => {
                    happenings.extend((*progress == 0.0).then_some(Happening::Crack { thing }));
                    happenings.extend(
                        (*progress == f64::from(hold.lasts))
                            .then_some(Happening::Crumble { thing }),
                    );
                    let is_back = *progress >= f64::from(hold.lasts + hold.gone_for)
                        && !placed.bounds().overlaps(frog);
                    *progress = if is_back { 0.0 } else { *progress + 1.0 };
                }
                Thing::Crate(pulled) if held == Some(thing) && *progress < 1.0 => {
                    *progress =
                        (*progress + pulled.speed * TICK / placed.thing.travel().length()).min(1.0);
                    happenings.extend((*progress == 1.0).then_some(Happening::Dock { thing }));
                }
                Thing::Mushroom(_) if *progress > 0.0 => *progress += 1.0,
                Thing::Chaser(chaser) => {
                    let slack = frog.low.x - placed.place.x - *progress - chaser.leash;
                    *progress += chaser.speed * TICK + HURRY * slack.max(0.0);
                }
                _ => {}
            }
        }
    }

    /// After the frog has moved through `path`. Returns whether it is hurt.
    pub(super) fn act_on(
        &mut self,
        layout: &Layout,
        frog: &mut Frog,
        path: Bounds,
        happenings: &mut Vec<Happening>,
    ) -> bool {
        let mut is_hurt = false;
        for (thing, placed) in layout.things.iter().enumerate() {
            let is_touched = |stirring: &Self| {
                stirring.ranges[thing].overlaps(&path)
                    && stirring.bounds(&layout.things, thing).is_some_and(|own| own.overlaps(&path))
            };
            match placed.thing {
                Thing::Chaser(_) => {
                    is_hurt |= frog.bounds().center().x < placed.place.x + self.progress[thing]
                }
                Thing::Wasp(_) => is_hurt |= is_touched(self),
                Thing::Mushroom(mushroom)
                    if is_touched(self)
                        && frog.velocity.dot(leaning(mushroom.lean)) < 0.8 * mushroom.speed =>
                {
                    let kept =
                        if mushroom.lean == 0.0 { frog.velocity * DVec2::X } else { DVec2::ZERO };
                    (frog.velocity, frog.footing) =
                        (kept + leaning(mushroom.lean) * mushroom.speed, Footing::Flung);
                    self.progress[thing] = 1.0;
                    happenings.push(Happening::Spring { thing });
                }
                Thing::Wind(wind) if frog.footing != Footing::Ground && is_touched(self) => {
                    let way = leaning(wind.lean);
                    // By each axis, or a slanting wind would turn a fall into a dash.
                    let lacking = way.abs() * wind.speed - frog.velocity * way.signum();
                    frog.velocity +=
                        way.signum() * lacking.clamp(DVec2::ZERO, way.abs() * wind.push * TICK);
                    frog.footing = Footing::Flung;
                }
                _ => {}
            }
        }
        is_hurt
    }
}
