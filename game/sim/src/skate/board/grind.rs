//! Grinds and stalls: catching an edge, being drawn onto it, following it and leaving it.

use super::{Air, Board, BoardTuning, Effort, RADIUS, State, Tick};
use crate::TICK;
use crate::motion::cosine;
use crate::skate::Event;
use crate::terrain::{BodyId, Edge, Terrain};
use glam::DVec3;

/// The sphere rides this far over the edge, in metres, so that a tube's other facets miss it.
pub(in crate::skate) const PERCH_CLEARANCE: f64 = 0.01;

/// The cosine of a bend that is taken on trust, 14°.
const GENTLE_BEND: f64 = 0.97;
/// How far past a kink its other side is looked for, in metres.
const KINK_LOOKAHEAD: [f64; 3] = [0.12, 0.24, 0.36];

#[derive(Clone, Copy, Debug)]
pub struct Perch {
    pub edge: Edge,
    pub(super) body: Option<BodyId>,
    seconds: f64,
}

impl Perch {
    fn center(&self) -> DVec3 {
        self.edge.point + self.edge.up * (RADIUS + PERCH_CLEARANCE)
    }

    pub(super) fn has_settled(&self, tuning: &BoardTuning) -> bool {
        self.seconds > tuning.grind.let_go_time
    }

    /// The side to hop to: as steered, or else back into the ramp if this is its coping.
    pub(super) fn way_off(&self, steer: f64, terrain: &Terrain) -> DVec3 {
        let Edge { point, along, up, drop } = self.edge;
        let below = terrain.ray(point + drop * 1.5 * RADIUS, DVec3::NEG_Y * 4.0);
        let is_coping = below.is_some_and(|ramp| ramp.normal.dot(drop) > 0.25);
        if steer == 0.0 && is_coping { drop * 0.5 } else { along.cross(up) * steer }
    }
}

impl Board {
    /// The state to go into, if an edge is asked for and in reach.
    pub(super) fn catch_edge(&self, air: &Air, tick: &Tick) -> Option<State> {
        let grind = &tick.tuning.grind;
        // A transfer is not to be snatched by the coping that it has just left.
        let is_leaving = air.is_transferring() && self.velocity.y > 0.0;
        if !tick.input.grind || is_leaving || (air.off_edge && air.seconds() < grind.let_go_time) {
            return None;
        }
        let (wheels, level) = (self.center - DVec3::Y * RADIUS, self.velocity.with_y(0.0));
        let off_ramp = air.is_vert() || self.up.y < 0.55;
        let suits = |edge: &Edge, body| {
            let velocity = self.velocity_over(body, tick.terrain);
            // A moving edge may be met the other way along from the way that the board flies.
            let along =
                edge.along * if body.is_some() { velocity.dot(edge.along).signum() } else { 1.0 };
            let (offset, speed) = (wheels - edge.point, velocity.dot(along));
            let height = offset.dot(edge.up);
            let is_in_reach = (-grind.catch_below..grind.catch_above).contains(&height)
                && offset.reject_from_normalized(edge.up).length() < tick.tuning.grind_reach;
            let is_coming_down = height < 0.0 || velocity.dot(edge.up) < grind.catch_rise;
            let is_along = speed > grind.slowest
                && velocity.with_y(0.0).normalize_or_zero().dot(along.with_y(0.0).normalize())
                    > cosine(grind.widest_approach);
            let is_lip =
                off_ramp && edge.along.y.abs() < 0.2 && edge.along.dot(self.up).abs() < 0.5;
            is_in_reach
                && (is_lip || (is_along && is_coming_down && !off_ramp))
                && tick
                    .terrain
                    .ray(self.center, edge.point + edge.up * RADIUS - self.center)
                    .is_none()
        };
        let (mut edge, body) = tick.terrain.edge_near(
            wheels,
            tick.tuning.grind_reach.hypot(grind.catch_above),
            RADIUS,
            level,
            suits,
        )?;
        let velocity = self.velocity_over(body, tick.terrain);
        if body.is_some() {
            edge.along *= velocity.dot(edge.along).signum();
        }
        let perch = Perch { edge, body, seconds: 0.0 };
        if off_ramp && velocity.dot(edge.along) < grind.slowest_on_coping {
            let drop = edge.along.cross(edge.up);
            return Some(State::Lip(Perch {
                edge: Edge { drop: drop * drop.dot(self.up).signum(), ..edge },
                ..perch
            }));
        }
        Some(State::Grind(perch))
    }

    pub(super) fn begin_perch(&mut self, state: State, tick: &mut Tick) {
        tick.events.push(Event::Catch);
        match state {
            State::Grind(perch) => {
                self.change_carrier(perch.body, tick.terrain);
                // Half of the speed across the edge is turned along it.
                let along = self.velocity.dot(perch.edge.along);
                self.velocity = perch.edge.along
                    * along.max(along.midpoint(self.velocity.with_y(0.0).length()));
                self.fakie = self.forward.dot(perch.edge.along) < 0.0;
                self.grind(perch, tick);
            }
            State::Lip(perch) => {
                self.change_carrier(perch.body, tick.terrain);
                self.stall(perch, tick);
            }
            _ => {}
        }
    }

    pub(super) fn grind(&mut self, Perch { edge, seconds, .. }: Perch, tick: &Tick) {
        self.mind_the_body(tick.terrain);
        let grind = &tick.tuning.grind;
        let slowing = tick.tuning.gravity * edge.along.y + tick.tuning.grind_friction;
        let speed = self.velocity.length() - slowing * TICK;
        let step = speed * TICK;
        let next = follow(edge, step, cosine(grind.sharpest_bend), tick.terrain);

        self.velocity = next.map_or(edge.along, |(next, _)| next.along) * speed.max(0.0);
        let Some((next, body)) = next.filter(|_| speed > grind.slowest) else {
            if speed <= grind.slowest {
                self.velocity +=
                    edge.drop.normalize_or(edge.along.cross(edge.up)) * grind.tip_off_speed;
            }
            self.glide(tick.terrain, self.velocity * TICK);
            self.state = State::Air(Air::off_edge(Some(self.velocity.y)));
            return;
        };
        let perch = Perch { edge: next, body, seconds: seconds + TICK };
        let (from, travel) = (
            self.center,
            next.point - edge.point
                + (next.up - edge.up) * RADIUS * f64::from(next.along.y > edge.along.y),
        );
        self.settle(perch, travel, next.along, tick);
        self.state = State::Grind(perch);
        let is_blocked = (self.center - from).dot(next.along) < 0.3 * step
            && self.center.distance(perch.center()) > 0.05;
        if is_blocked || (seconds > 0.4 && self.center.distance(perch.center()) > 0.2) {
            self.state = State::Air(Air::off_edge(None));
        }
    }

    pub(super) fn stall(&mut self, mut perch: Perch, tick: &Tick) {
        let grind = &tick.tuning.grind;
        perch.seconds += TICK;
        self.velocity = DVec3::ZERO;
        if perch.seconds == TICK {
            self.fakie = self.forward.dot(perch.edge.drop - DVec3::Y) < 0.0;
        }
        self.settle(perch, DVec3::ZERO, perch.edge.drop, tick);
        self.state = State::Lip(perch);
        // A crouch holds it too, so that one thumb can go from one button to the other.
        if perch.has_settled(tick.tuning) && !tick.input.grind && !tick.input.crouch {
            self.velocity = perch.edge.drop * grind.tip_off_speed;
            self.state = State::Ground(Effort::Coast);
        }
    }

    /// Travels, and closes on the perch and on leading along `lead`.
    fn settle(&mut self, perch: Perch, travel: DVec3, lead: DVec3, tick: &Tick) {
        let grind = &tick.tuning.grind;
        let turn_rate = grind.turn_rate.to_radians();
        let gap = perch.center() - self.center - travel;
        // From below, it goes up before it goes across, or it would meet the ledge's side.
        let gap = gap.lerp(
            gap.project_onto_normalized(perch.edge.up),
            (4.0 * gap.dot(perch.edge.up)).clamp(0.0, 0.8),
        );
        self.glide(tick.terrain, travel + gap.clamp_length_max(grind.draw_speed * TICK));
        self.tip_toward(perch.edge.up, turn_rate * TICK);
        let turn = crate::motion::angle_about(self.up, self.lead(), lead);
        self.yaw(turn.clamp(-turn_rate * TICK, turn_rate * TICK));
    }
}

/// The edge `step` further on. `sharpest` is the cosine of the sharpest bend to take.
fn follow(
    edge: Edge,
    step: f64,
    sharpest: f64,
    terrain: &Terrain,
) -> Option<(Edge, Option<BodyId>)> {
    let near = |ahead: f64| {
        let suits = |next: &Edge, _| next.along.dot(edge.along) > sharpest;
        let found = terrain.edge_near(
            edge.point + edge.along * ahead,
            0.06 + 0.8 * ahead,
            RADIUS,
            edge.along,
            suits,
        );
        // The facets of a rail's rounded end turn sharply too, but lead nowhere.
        found.filter(|(next, _)| {
            next.along.dot(edge.along) > GENTLE_BEND
                || terrain.nearest(next.point + next.along * 0.15, 0.03).is_some()
        })
    };
    // The sphere does not fit into the crook of a kink, so the edge is picked up beyond it.
    let through_kink = |beyond: f64| {
        let (next, body) = near(step + beyond)?;
        // It is the path of the sphere's centre that turns, short of the edge's own corner.
        let (from, to) = (edge.point + edge.up * RADIUS, next.point + next.up * RADIUS);
        let (apart, bend) = (to - from, edge.along.cross(next.along));
        let to_kink = if bend.length() > 0.05 {
            apart.cross(next.along).dot(bend) / bend.length_squared()
        } else {
            step
        };
        let kink = from + edge.along * to_kink;
        let meets = (to - kink).reject_from_normalized(next.along).length() < 0.08;
        let bridged = if to_kink >= step {
            Edge { point: edge.point + edge.along * step, ..edge }
        } else {
            Edge { point: kink + next.along * (step - to_kink) - next.up * RADIUS, ..next }
        };

        let is_solid = terrain.nearest(bridged.point, 0.06).is_some();
        (meets && is_solid && (next.point - edge.point).dot(edge.along) > step)
            .then_some((bridged, body))
    };
    near(step).or_else(|| KINK_LOOKAHEAD.into_iter().find_map(through_kink))
}
