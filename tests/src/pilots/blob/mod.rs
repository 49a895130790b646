//! Finishes a room: the body searches its way from tile to tile, while the ghost does its errands.

mod ghost;
mod ways;

use super::{Hands, Take};
use driftlight_sim::Rules;
use driftlight_sim::blob::{BALL_RADIUS, BlobTuning, Event, Input, Room, Tuning};
use glam::{DVec2, IVec2};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use ways::{Field, Map};

/// Ticks for which the search holds each direction.
const STRIDE: usize = 4;
/// A place is worth going to only if the body can then stay alive for this many moves of twice that.
const GETAWAY: usize = 4;
/// The most that one search keeps, and the most strides of a way that does not get there.
const MOST_STEPS: usize = 2500;
const WAITING: usize = 4;
/// In pixels: the room that it leaves round whatever hurts, when it can.
const MARGINS: [f64; 2] = [8.0, 0.0];
/// It gives up after this many ticks with no more tiles painted than there have been, or this many hits.
const PATIENCE: usize = 700;
const MOST_HITS: usize = 6;

struct Solver<'a> {
    map: Map,
    /// For each ball. With none at all, the ghost stays in.
    to_goals: Option<&'a [Field<'a>]>,
}

struct Step {
    room: Room,
    /// The step before, and what led here from it.
    from: Option<(usize, Input)>,
    strides: usize,
    /// In pixels.
    left: f64,
}

pub fn finish(room: Room, hands: Hands) -> Result<Take<Input>, String> {
    // Planning for a fatter ball keeps the real one clear of the corners.
    let for_balls = Map::new(&room, BALL_RADIUS + 16.0);
    let to_goals: Vec<Field> =
        room.layout().goals.iter().map(|goal| for_balls.field(*goal)).collect();
    play(room, hands, Some(&to_goals))
}

pub fn finish_without_the_ghost(room: Room) -> Result<Take<Input>, String> {
    play(room, Hands::Steady, None)
}

fn play(room: Room, mut hands: Hands, to_goals: Option<&[Field]>) -> Result<Take<Input>, String> {
    // Its circles are only for show, and slow to copy.
    let blob = BlobTuning { birth_radius: 0.0, growth_ticks: 0, ..room.tuning().blob.clone() };
    let (mut room, radius) =
        (room.retuned(Tuning { blob, ..room.tuning().clone() }), room.tuning().blob.radius);
    let (mut solver, mut take) =
        (Solver { map: Map::new(&room, radius), to_goals }, Take { ticks: Vec::new(), mishaps: 0 });
    let mut best = (0, 0);
    while !room.attempt().finished {
        if solver.map.stage != room.devices().stage {
            solver.map = Map::new(&room, radius);
        }
        let plan = solver.plan(&room);
        for (index, input) in plan.iter().enumerate() {
            let ticks =
                if plan.get(index + 1) == Some(input) { STRIDE } else { hands.hold(STRIDE) };
            let played =
                (1..=ticks).find(|_| !hold(&mut room, *input, 1) || room.attempt().finished);
            take.ticks.extend(std::iter::repeat_n(*input, played.unwrap_or(ticks)));
            take.mishaps += usize::from(room.events().contains(&Event::Respawn));
            if played.is_some() || ticks != STRIDE {
                break;
            }
        }
        let painted = room.attempt().painted.iter().filter(|painted| **painted).count();
        if painted > best.0 || room.events().contains(&Event::Respawn) {
            best = (painted, take.ticks.len());
        }
        if take.ticks.len() > best.1 + PATIENCE || take.mishaps > MOST_HITS {
            let (stage, body) = (room.devices().stage, room.attempt().body);
            return Err(format!(
                "it is at {body:.0} in stage {stage}, after {} ticks and {} hits",
                take.ticks.len(),
                take.mishaps
            ));
        }
    }
    Ok(take)
}

/// Whether the body survives holding an input.
fn hold(room: &mut Room, input: Input, ticks: usize) -> bool {
    (0..ticks).all(|_| {
        room.step(&input);
        !room.events().contains(&Event::Respawn)
    })
}

impl Solver<'_> {
    /// Standing still, and what the keys can ask for.
    fn moves(&self, room: &Room, tile: Option<usize>) -> [Input; 9] {
        let ghost =
            self.to_goals.map_or(DVec2::ZERO, |to_goals| ghost::steer(room, tile, to_goals));
        [4, 1, 3, 5, 7, 0, 2, 6, 8].map(|way| Input {
            body: (IVec2::new(way % 3, way / 3) - 1).as_dvec2(),
            ghost,
            respawn: false,
        })
    }

    fn can_get_away(&self, room: &Room, tile: Option<usize>, moves: usize) -> bool {
        let survives = |input: Input| {
            let mut next = room.clone();
            hold(&mut next, input, 2 * STRIDE) && self.can_get_away(&next, tile, moves - 1)
        };
        moves == 0 || self.moves(room, tile).into_iter().any(survives)
    }

    /// The nearest, but a set that has begun to fade comes first.
    fn next_tile(&self, room: &Room) -> Option<usize> {
        let (layout, body) = (room.layout(), room.attempt().body);
        let set = |tile: usize| layout.tree.tile(tile).fading;
        let begun = (0..layout.tiles.len())
            .filter_map(|tile| Some((room.wetness(tile)?, set(tile))))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let due = (0..layout.tiles.len())
            .filter(|tile| room.is_due(*tile) && begun.is_none_or(|(_, own)| own == set(*tile)));
        let due: Vec<(usize, DVec2)> = due
            .filter_map(|tile| Some((tile, room.devices().tile(layout, tile)?.center)))
            .collect();
        let (tile, place) = *due.iter().min_by_key(|(_, place)| place.distance(body) as u32)?;
        if self.map.is_in_sight(body, place) {
            return Some(tile);
        }
        let field = self.map.field(body);
        due.into_iter().min_by_key(|(_, place)| field.to(*place) as u32).map(|(tile, _)| tile)
    }

    fn plan(&self, room: &Room) -> Vec<Input> {
        let tile = self.next_tile(room);
        let wary = MARGINS.into_iter().map(|margin| {
            let mut tuning = room.tuning().clone();
            tuning.blob.hit_radius += margin;
            room.retuned(tuning)
        });
        wary.filter_map(|room| self.search(room, tile))
            .next()
            .unwrap_or_else(|| vec![self.moves(room, tile)[0]])
    }

    /// The way to a tile, or else the beginning of one to a safe place near it.
    fn search(&self, room: Room, tile: Option<usize>) -> Option<Vec<Input>> {
        let place = |room: &Room| {
            tile.and_then(|tile| room.devices().tile(room.layout(), tile))
                .map_or(room.attempt().body, |tile| tile.center)
        };
        let field = (!self.map.is_in_sight(room.attempt().body, place(&room)))
            .then(|| self.map.field(place(&room)));
        let left = |room: &Room| {
            field.as_ref().map_or(place(room).distance(room.attempt().body), |field| {
                field.to(room.attempt().body)
            })
        };
        let mut steps = vec![Step { left: left(&room), room, from: None, strides: 0 }];
        let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
        let way_to = |steps: &[Step], index: usize| {
            let back = std::iter::successors(steps[index].from, |(before, _)| steps[*before].from);
            Vec::from_iter(back.map(|(_, input)| input)).into_iter().rev().collect::<Vec<_>>()
        };
        while let Some(Reverse((_, index))) = open.pop().filter(|_| steps.len() < MOST_STEPS) {
            let Step { room, strides, .. } = &steps[index];
            let (is_there, strides) = (
                tile.map_or(*strides >= WAITING, |tile| room.attempt().painted[tile]),
                strides + 1,
            );
            if is_there && self.can_get_away(room, tile, GETAWAY) {
                return Some(way_to(&steps, index));
            }
            for input in self.moves(room, tile) {
                let mut room = steps[index].room.clone();
                if hold(&mut room, input, STRIDE)
                    && seen.insert(((room.attempt().body / 8.0).as_ivec2(), strides))
                {
                    let left = if tile.is_some_and(|tile| room.attempt().painted[tile]) {
                        0.0
                    } else {
                        left(&room)
                    };
                    // Once it is there, waiting on the ghost is as good as anything else.
                    open.push(Reverse((
                        left as usize + if left < 20.0 { 2 } else { 8 } * strides,
                        steps.len(),
                    )));
                    steps.push(Step { room, from: Some((index, input)), strides, left });
                }
            }
        }
        let mut near: Vec<usize> =
            (0..steps.len()).filter(|index| steps[*index].strides >= WAITING).collect();
        near.sort_by_key(|index| steps[*index].left as u32);
        let safe = near
            .into_iter()
            .take(40)
            .find(|index| self.can_get_away(&steps[*index].room, tile, GETAWAY))?;
        Some(way_to(&steps, safe).into_iter().take(3 * WAITING).collect())
    }
}
