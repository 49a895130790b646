//! Finds a way through a level of Tongue, from one firm footing to the next, by trying short moves.

use super::{Hands, Take};
use driftlight_sim::Rules;
use driftlight_sim::tongue::{Climb, Event, Footing, Input, Layout, TILE, cell_at};
use glam::{DVec2, IVec2};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};

/// Each move lasts about a person's reaction, so that what is found can be done by hand.
const MOVE_TICKS: usize = 12;
/// A footing is made for if it is this many tiles nearer the exit than the last.
const LEG: i32 = 10;
/// In tiles: what a move costs, and what it costs for each time that the search has been so placed before.
const MOVE_COST: i32 = 1;
const REPEAT_COST: i32 = 6;
/// It also costs a tile for so many steps that it has kept in a square this wide, which gets it out of dead ends.
const CROWD: i32 = 4;
const DISTRICT: i32 = 3;
const MOST_REPEATS: i32 = 12;
const MOST_STEPS: usize = 25_000;
const MOST_FALLS: usize = 12;

struct Solver {
    to_exit: HashMap<IVec2, i32>,
    can_shoot: bool,
}

struct Step {
    climb: Climb,
    /// The step before, and what led here from it.
    from: Option<(usize, Input)>,
    moves: i32,
}

pub fn finish(climb: Climb, hands: Hands) -> Result<Take<Input>, String> {
    Solver { to_exit: tiles_to_exit(climb.layout()), can_shoot: true }.play(climb.unseen(), hands)
}

pub fn finish_without_the_tongue(climb: Climb) -> Result<Take<Input>, String> {
    Solver { to_exit: tiles_to_exit(climb.layout()), can_shoot: false }
        .play(climb.unseen(), Hands::Steady)
}

/// Whether the frog is unhurt after it.
fn hold(climb: &mut Climb, input: &Input, ticks: usize) -> bool {
    (0..ticks).all(|_| {
        climb.step(input);
        climb.is_in_play() || climb.progress().finished
    })
}

/// A shot at nothing is the same as none, and so is a jump from nothing. It has been held for a tick.
fn is_wasted(climb: &Climb, input: &Input) -> bool {
    let is_jumping =
        climb.frog().footing == Footing::Jumping || climb.events().contains(&Event::Jump);
    (input.grapple && climb.tongue().hold().is_none()) || (input.jump && !is_jumping)
}

impl Solver {
    fn play(&self, mut climb: Climb, mut hands: Hands) -> Result<Take<Input>, String> {
        let (mut take, mut plan, mut mark) =
            (Take { ticks: Vec::new(), mishaps: 0 }, VecDeque::new(), 0);
        while !climb.progress().finished {
            if plan.is_empty() {
                mark = self.left(&climb) - LEG;
            }
            let mut foreseen = climb.clone();
            if !(plan.iter().all(|input| hold(&mut foreseen, input, MOVE_TICKS))
                && self.has_arrived(&foreseen, mark))
            {
                plan = self
                    .search(&climb, take.ticks.last().copied().unwrap_or_default(), mark, &plan)
                    .unwrap_or_default();
            }
            // With no way on, it goes back to the checkpoint.
            let input = plan.pop_front().unwrap_or(Input { respawn: true, ..Input::default() });
            let ticks =
                if plan.front() == Some(&input) { MOVE_TICKS } else { hands.hold(MOVE_TICKS) };
            let (place, before) = (cell_at(climb.frog().position), climb.progress().ticks);
            let is_unhurt = hold(&mut climb, &input, ticks) && !input.respawn;
            take.ticks
                .extend(std::iter::repeat_n(input, (climb.progress().ticks - before) as usize));
            if !is_unhurt {
                while !climb.is_in_play() {
                    climb.step(&Input::default());
                    take.ticks.push(Input::default());
                }
                (take.mishaps, plan) = (take.mishaps + 1, VecDeque::new());
            }
            if take.mishaps > if matches!(hands, Hands::Steady) { 0 } else { MOST_FALLS } {
                return Err(format!("it finds no way on from tile {place}"));
            }
        }
        Ok(take)
    }

    fn left(&self, climb: &Climb) -> i32 {
        self.to_exit.get(&cell_at(climb.frog().bounds().center())).copied().unwrap_or(i32::MAX / 2)
    }

    /// Within `mark` tiles of the exit, and somewhere that it can stop for a moment.
    fn has_arrived(&self, climb: &Climb, mark: i32) -> bool {
        let can_rest = || {
            let mut later = climb.clone();
            hold(&mut later, &Input::default(), 4 * MOVE_TICKS)
                && later.frog().footing == Footing::Ground
                && (later.frog().position.y - climb.frog().position.y).abs() < 1.0
        };
        climb.progress().finished
            || (climb.frog().footing == Footing::Ground && self.left(climb) <= mark && can_rest())
    }

    /// It begins by mending the plan that it had.
    fn search(
        &self,
        climb: &Climb,
        last: Input,
        mark: i32,
        had: &VecDeque<Input>,
    ) -> Option<VecDeque<Input>> {
        let mut steps = vec![Step { climb: climb.clone(), from: None, moves: 0 }];
        let (mut open, mut visits) = (BinaryHeap::from([Reverse((0, 0))]), HashMap::new());
        let (mut crowds, mut along) = (HashMap::<IVec2, i32>::new(), climb.clone());
        for (index, input) in had.iter().enumerate() {
            if !hold(&mut along, input, MOVE_TICKS) {
                break;
            }
            open.push(Reverse((i32::MIN, index + 1)));
            steps.push(Step {
                climb: along.clone(),
                from: Some((index, *input)),
                moves: index as i32 + 1,
            });
        }
        while let Some(Reverse((_, index))) = open.pop().filter(|_| steps.len() < MOST_STEPS) {
            for input in self.moves(steps[index].from.map_or(last, |(_, input)| input)) {
                let (mut climb, moves) = (steps[index].climb.clone(), steps[index].moves + 1);
                if !hold(&mut climb, &input, 1)
                    || is_wasted(&climb, &input)
                    || !hold(&mut climb, &input, MOVE_TICKS - 1)
                {
                    continue;
                }
                if self.has_arrived(&climb, mark) {
                    let back = std::iter::successors(Some((index, input)), |(before, _)| {
                        steps[*before].from
                    });
                    return Some(
                        Vec::from_iter(back.map(|(_, input)| input)).into_iter().rev().collect(),
                    );
                }
                let pace = (climb.frog().velocity / 140.0).round().as_ivec2();
                let place = (
                    cell_at(climb.frog().bounds().center()),
                    pace,
                    climb.tongue().hold().map(cell_at).map(|cell| cell / 3),
                );
                // The same place at a later time is worth another look, as things have moved.
                let (repeats, latest) = visits.entry(place).or_insert((-1, -1));
                if moves > *latest && *repeats < MOST_REPEATS {
                    (*repeats, *latest) = (*repeats + 1, moves + 2 * (*repeats + 1));
                    let caught =
                        climb.progress().caught.iter().filter(|caught| **caught).count() as i32;
                    let crowd = crowds.entry(place.0 / DISTRICT).or_default();
                    *crowd += 1;
                    let cost = *crowd / CROWD + self.left(&climb).max(mark - LEG) - 4 * caught
                        + MOVE_COST * moves
                        + REPEAT_COST * *repeats;
                    open.push(Reverse((cost, steps.len())));
                    steps.push(Step { climb, from: Some((index, input)), moves });
                }
            }
        }
        None
    }

    /// Only what a keyboard can do, and no shot downward.
    fn moves(&self, last: Input) -> Vec<Input> {
        let ways = [[1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [-1.0, 1.0], [-1.0, 0.0]].map(DVec2::from);
        let aims = if last.grapple {
            std::slice::from_ref(&last.aim)
        } else {
            &ways[..ways.len() * usize::from(self.can_shoot)]
        };
        let runs = [1.0, 0.0, -1.0].map(|run| Input { run, aim: last.aim, ..Input::default() });
        let with_buttons = |input: Input| {
            let shots = aims.iter().map(move |aim| Input { aim: *aim, grapple: true, ..input });
            [input, Input { jump: true, ..input }].into_iter().chain(shots)
        };
        runs.into_iter().flat_map(with_buttons).collect()
    }
}

fn tiles_to_exit(layout: &Layout) -> HashMap<IVec2, i32> {
    let bounds = layout.grid.bounds();
    let rows = cell_at(bounds.low).y + 2..cell_at(bounds.high).y + 4;
    let mut pending: VecDeque<(IVec2, i32)> =
        layout.exits.iter().map(|exit| (cell_at(*exit + DVec2::Y * TILE / 2.0), 0)).collect();
    let mut distances = HashMap::new();
    while let Some((cell, distance)) = pending.pop_front() {
        if rows.contains(&cell.y) && !layout.grid.is_solid(cell) && !distances.contains_key(&cell) {
            distances.insert(cell, distance);
            pending.extend(
                [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y]
                    .map(|way| (cell + way, distance + 1)),
            );
        }
    }
    distances
}
