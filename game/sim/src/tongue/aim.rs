//! What a shot would meet. The marker and the shot ask the same question.

use super::solids::Solids;
use super::{GrappleTuning, Tile};
use glam::DVec2;

/// How many turned shots are tried on each side of one that would miss.
const TRIES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Aim {
    /// Where the tongue's tip would get to.
    pub pos: DVec2,
    pub meets: Surface,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    Hold,
    Slick,
    Nothing,
}

impl Aim {
    pub(super) fn along(
        from: DVec2,
        direction: DVec2,
        solids: Solids,
        tuning: &GrappleTuning,
    ) -> Self {
        let shot = |degrees: f64| {
            let direction = direction.rotate(DVec2::from_angle(degrees.to_radians()));
            match solids.ray(from, direction, tuning.reach) {
                Some((pos, Tile::Rock)) => Self { pos, meets: Surface::Hold },
                Some((pos, _)) => Self { pos, meets: Surface::Slick },
                None => Self { pos: from + direction * tuning.reach, meets: Surface::Nothing },
            }
        };
        let turns = (0..=TRIES).map(|step| tuning.aim_help * f64::from(step) / f64::from(TRIES));
        // Help that turned a level shot down would hook the floor, short of a firefly.
        let is_helpful = |aim: &Aim| direction.y < 0.0 || aim.pos.y >= from.y - 1e-9;
        let mut shots = turns.flat_map(|turn| [turn, -turn]).map(shot).filter(is_helpful);
        shots.find(|aim| aim.meets == Surface::Hold).unwrap_or_else(|| shot(0.0))
    }
}
