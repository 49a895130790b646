//! The things in a level's drawing. A block of `H` is a moving hold, of `o` a crumbling one and of `K`
//! a crate. `W` is a wasp and `B` a moth. From left to right, each of those that moves takes the next
//! of its small letter as its far end. `M`, `/` and `\` are mushrooms, a block of `u`, `l` or `r` is
//! wind that blows up, left, or up and right, and `X` is a chaser.

use driftlight_sim::tongue::TILE;
use driftlight_sim::tongue::thing::{
    Chaser, Crate, CrumblingHold, MovingHold, Mushroom, Route, Size, Thing, Wind,
};
use glam::{IVec2, Vec2};
use std::collections::HashMap;

/// Tiles a second, on average.
const PACE: f64 = 3.6;

/// Each with the place of its node, in pixels.
pub fn find(marks: &HashMap<IVec2, char>) -> Vec<(Vec2, Thing)> {
    let mut cells: Vec<(IVec2, char)> = marks.iter().map(|(cell, mark)| (*cell, *mark)).collect();
    cells.sort_by_key(|(cell, _)| cell.to_array());
    let mut ends = cells.clone();
    let mut thing_at = |(cell, mark): (IVec2, char)| {
        let run = |way: IVec2| {
            (0..).take_while(|step| marks.get(&(cell + way * *step)) == Some(&mark)).count() as u32
        };
        if run(IVec2::NEG_X) > 1 || run(IVec2::NEG_Y) > 1 {
            return None;
        }
        let mut route = || {
            let (end, _) =
                ends.remove(ends.iter().position(|(_, own)| *own == mark.to_ascii_lowercase())?);
            let travel = (end - cell).as_dvec2();
            Some(Route {
                across: travel.x,
                up: travel.y,
                seconds: (2.0 * travel.length() / PACE).round().max(2.0),
            })
        };
        let size = Size { columns: run(IVec2::X), rows: run(IVec2::Y) };
        let leaning = |lean| Thing::Mushroom(Mushroom { lean, ..Mushroom::default() });
        let (within, thing) = match mark {
            'H' => ([0.0; 2], Thing::MovingHold(MovingHold { size, route: route()? })),
            'o' => {
                ([0.0; 2], Thing::CrumblingHold(CrumblingHold { size, ..CrumblingHold::default() }))
            }
            'K' => (
                [0.0; 2],
                route().map(|Route { across, up, .. }| {
                    Thing::Crate(Crate { size, across, up, ..Crate::default() })
                })?,
            ),
            'W' => ([0.5; 2], Thing::Wasp(route()?)),
            'B' => ([0.5; 2], Thing::Moth(route()?)),
            'M' => ([0.5, 0.0], leaning(0.0)),
            '/' => ([0.5, 0.0], leaning(30.0)),
            '\\' => ([0.5, 0.0], leaning(-30.0)),
            'u' => ([0.0; 2], Thing::Wind(Wind { size, ..Wind::default() })),
            'r' => ([0.0; 2], Thing::Wind(Wind { size, lean: 45.0, push: 3600.0, speed: 310.0 })),
            'l' => ([0.0; 2], Thing::Wind(Wind { size, lean: -90.0, push: 700.0, speed: 60.0 })),
            'X' => ([0.0; 2], Thing::Chaser(Chaser::default())),
            _ => return None,
        };
        Some(((cell.as_vec2() + Vec2::from(within)) * TILE as f32, thing))
    };
    cells.iter().copied().filter_map(&mut thing_at).collect()
}
