//! Finishes a room: the ghost does its errands while the body waits at the start, and then the
//! body searches its way from tile to tile between the bullets.

use driftlight_sim::Rules;
use driftlight_sim::blob::{BALL_RADIUS, Distances, Event, Input, Room};
use glam::{DVec2, IVec2};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::f64::consts::TAU;

/// Ticks for which the search holds each direction.
const STRIDE: usize = 4;
/// A tile counts as reached only if the body can then stay alive for this many ticks.
const GETAWAY: usize = 30;
const PATIENCE: usize = 60_000;

struct Take {
    room: Room,
    ticks: Vec<Input>,
}

pub fn finish(room: Room) -> Result<Vec<Input>, String> {
    let mut take = Take { room, ticks: Vec::new() };
    while let Some(turret) =
        take.room.attempt().turrets.iter().find(|turret| !turret.pattern.armoured)
    {
        take.steer_ghost(turret.position, 1.0)?;
    }
    for ball in 0..take.room.attempt().balls.len() {
        take.push_ball(ball)?;
    }
    while !take.room.attempt().finished {
        take.paint_nearest()?;
    }
    Ok(take.ticks)
}

/// Whether the body survives holding an input.
fn hold(room: &mut Room, input: Input, ticks: usize) -> bool {
    (0..ticks).all(|_| {
        room.step(&input);
        !room.events().contains(&Event::Respawn)
    })
}

/// Standing still, and what the keys can ask for.
fn moves() -> impl Iterator<Item = Input> {
    (-1..=1).flat_map(|x| {
        (-1..=1).map(move |y| Input { body: IVec2::new(x, y).as_dvec2(), ..Input::default() })
    })
}

impl Take {
    fn play(&mut self, input: Input, ticks: usize) -> Result<(), String> {
        self.ticks.extend(std::iter::repeat_n(input, ticks));
        let alive = hold(&mut self.room, input, ticks);
        if alive && self.ticks.len() < PATIENCE {
            Ok(())
        } else {
            Err(format!("lost at tick {}", self.ticks.len()))
        }
    }

    fn ghost(&self) -> DVec2 {
        self.room.attempt().ghost.position().unwrap_or(self.room.attempt().body)
    }

    fn steer_ghost(&mut self, toward: DVec2, pace: f64) -> Result<(), String> {
        // Coarse steps keep the script short.
        let ghost = ((toward - self.ghost()).normalize_or(DVec2::X) * pace * 10.0).round() / 10.0;
        self.play(Input { ghost, ..Input::default() }, 2)
    }

    fn push_ball(&mut self, index: usize) -> Result<(), String> {
        // Planning for a fatter ball keeps the real one clear of the corners.
        let to_goal =
            Distances::new(self.room.layout(), self.room.layout().goals[index], BALL_RADIUS + 16.0);
        while self.room.attempt().balls[index].goal.is_none() {
            let ball = self.room.attempt().balls[index].position;
            let ways = (0..32).map(|step| DVec2::from_angle(TAU * f64::from(step) / 32.0));
            let way = ways
                .min_by_key(|way| to_goal.to(ball + *way * 20.0).unwrap_or(1e9) as u64)
                .unwrap_or_default();
            let from_ball = self.ghost() - ball;
            let off_line = from_ball.angle_to(-way);
            if off_line.abs() < 0.3 {
                self.steer_ghost(ball - way * 18.0, 0.6)?;
            } else {
                // Round the ball, not through it.
                let next = DVec2::from_angle(off_line.clamp(-0.5, 0.5))
                    .rotate(from_ball.normalize_or(DVec2::X));
                self.steer_ghost(ball + next * 40.0, 1.0)?;
            }
        }
        Ok(())
    }

    fn paint_nearest(&mut self) -> Result<(), String> {
        let (layout, attempt, radius) =
            (self.room.layout(), self.room.attempt(), self.room.tuning().blob.radius);
        let from_body = Distances::new(layout, attempt.body, radius);
        let unpainted = (0..layout.tiles.len()).filter(|tile| !attempt.painted[*tile]);
        let nearest = unpainted
            .min_by_key(|tile| from_body.to(layout.tiles[*tile].center).unwrap_or(1e9) as u64);
        let tile = nearest.ok_or("nothing is left to paint, yet the room is not finished")?;
        let to_tile = Distances::new(layout, layout.tiles[tile].center, radius);

        let mut states = vec![(self.room.clone(), Vec::<Input>::new())];
        let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
        while let Some(Reverse((_, index))) = open.pop().filter(|_| states.len() < PATIENCE) {
            let (room, path) = states[index].clone();
            if room.attempt().painted[tile]
                && moves().any(|input| hold(&mut room.clone(), input, GETAWAY))
            {
                return path.into_iter().try_for_each(|input| self.play(input, STRIDE));
            }
            for input in moves() {
                let mut next = room.clone();
                if hold(&mut next, input, STRIDE)
                    && seen.insert(((next.attempt().body / 6.0).as_ivec2(), path.len()))
                {
                    let left = to_tile.to(next.attempt().body).unwrap_or(1e6) as usize;
                    open.push(Reverse((left + 8 * path.len(), states.len())));
                    states.push((next, [&path[..], &[input]].concat()));
                }
            }
        }
        Err(format!("found no way to tile {tile}"))
    }
}
