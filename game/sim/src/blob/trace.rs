//! One tick of a room under the names that traces promise. Keys may be added, never changed.

use super::{Circle, Event, Happening, Room};
use glam::DVec2;
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Line<'a> {
    events: &'a [Event],
    pos: DVec2,
    circles: &'a [Circle],
    ghost: Option<DVec2>,
    unpainted: usize,
    turrets: Vec<DVec2>,
    bullets: Vec<DVec2>,
    balls: Vec<DVec2>,
    time: f64,
    finished: bool,
    #[serde(flatten)]
    devices: Option<Devices<'a>>,
}

/// Only in a room that has any.
#[derive(Serialize)]
struct Devices<'a> {
    stage: u32,
    hunters: Vec<DVec2>,
    happenings: &'a [Happening],
}

impl<'a> Line<'a> {
    pub fn of(room: &'a Room) -> Self {
        let attempt = room.attempt();
        Self {
            events: room.events(),
            pos: attempt.body,
            circles: room.body_trail().circles(),
            ghost: attempt.ghost.position(),
            unpainted: attempt.painted.iter().filter(|painted| !**painted).count(),
            turrets: attempt.turrets.iter().map(|turret| turret.position).collect(),
            bullets: attempt.bullets.iter().map(|bullet| bullet.position).collect(),
            balls: attempt.balls.iter().map(|ball| ball.position).collect(),
            time: attempt.ticks as f64 * crate::TICK,
            finished: attempt.finished,
            devices: (!room.layout.tree.devices.is_empty()).then(|| Devices {
                stage: room.devices.stage,
                hunters: room.devices.hunters.iter().map(|hunter| hunter.position).collect(),
                happenings: room.happenings(),
            }),
        }
    }
}
