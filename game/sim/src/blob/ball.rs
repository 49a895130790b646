//! Balls, which only the ghost can push, and the goals that hold one each.

use super::{BALL_RADIUS, Event, GOAL_RADIUS, GhostTuning, Layout};
use glam::DVec2;

/// The share of the way to its goal's centre that a caught ball moves each tick.
const SETTLING: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub position: DVec2,
    velocity: DVec2,
    /// Which of the layout's goals holds it.
    pub goal: Option<usize>,
}

impl Ball {
    pub(super) fn at(position: DVec2) -> Self {
        Self { position, velocity: DVec2::ZERO, goal: None }
    }
}

pub(super) fn roll(
    balls: &mut [Ball],
    ghost: Option<DVec2>,
    (arena, goals): (&Layout, &[DVec2]),
    tuning: &GhostTuning,
    events: &mut Vec<Event>,
) {
    for index in 0..balls.len() {
        let Ball { position, mut velocity, goal } = balls[index];
        if let Some(goal) = goal {
            balls[index].position = position.lerp(goals[goal], SETTLING);
            continue;
        }
        if let Some(ghost) = ghost {
            let away = (position - ghost).normalize_or_zero();
            let overlap = tuning.radius + BALL_RADIUS - position.distance(ghost);
            if overlap > 0.0 {
                velocity += away * (overlap.min(tuning.move_speed) - velocity.dot(away)).max(0.0);
            }
        }
        let moved_to = arena.slide(position, velocity, BALL_RADIUS);
        let is_free = |goal: &usize| balls.iter().all(|ball| ball.goal != Some(*goal));
        let goal = (0..goals.len())
            .filter(is_free)
            .find(|goal| goals[*goal].distance(moved_to) < GOAL_RADIUS);
        events.extend(goal.map(|goal| Event::Goal { pos: goals[goal] }));
        balls[index] = Ball {
            position: moved_to,
            velocity: (moved_to - position) * (1.0 - tuning.ball_drag),
            goal,
        };
    }
}
