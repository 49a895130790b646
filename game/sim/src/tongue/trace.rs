//! One tick of a level under the names that traces promise. Keys may be added, never changed.

use super::linkage::Kind;
use super::{Aim, Climb, Event, Footing, Happening};
use glam::DVec2;
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Line<'a> {
    events: &'a [Event],
    pos: DVec2,
    vel: DVec2,
    grounded: bool,
    frame: u8,
    facing: f64,
    mouth: DVec2,
    aim: Aim,
    grapple: Option<DVec2>,
    links: Vec<Link>,
    clamped: bool,
    amplitude: f64,
    draw_percent: f64,
    curve: Vec<DVec2>,
    fireflies: usize,
    time: f64,
    finished: bool,
    /// The bottom left corner of each, or null while it has crumbled away.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    things: Vec<Option<DVec2>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    happenings: &'a [Happening],
}

#[derive(Serialize)]
struct Link {
    kind: Kind,
    end: DVec2,
    max_length: f64,
}

impl<'a> Line<'a> {
    pub fn of(climb: &'a Climb) -> Self {
        let Climb { frog, tongue, sprite, tuning, progress, .. } = climb;
        let links = tongue.links().iter().map(|link| Link {
            kind: link.kind,
            end: link.end,
            max_length: link.tuning(&tuning.tongue).max_length,
        });
        Self {
            events: climb.events(),
            pos: frog.position,
            vel: frog.velocity,
            grounded: frog.footing == Footing::Ground,
            frame: sprite.number() as u8,
            facing: sprite.facing,
            mouth: tongue.mouth(),
            aim: climb.aim(),
            grapple: tongue.hold(),
            links: links.collect(),
            clamped: tongue.is_clamped(),
            amplitude: tongue.amplitude(),
            draw_percent: tongue.draw_percent(),
            curve: tongue.curve(tuning),
            fireflies: progress.caught.iter().filter(|caught| **caught).count(),
            time: progress.ticks as f64 * crate::TICK,
            finished: progress.finished,
            things: (0..climb.layout.things.len())
                .map(|thing| Some(climb.stirring.bounds(&climb.layout.things, thing)?.low))
                .collect(),
            happenings: climb.happenings(),
        }
    }
}
