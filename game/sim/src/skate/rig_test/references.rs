//! The moves beside real skaters'. The ollie's values are read from the film and the simulation in
//! mechmotum/ollie-optimization, to about 5°, and the push's from TeleHuman/humanoid_skateboarding.

use super::gauges::{extremes, foot_slip};
use super::{Move, POP_TICK, Sample, Take};
use crate::TICK;
use crate::skate::board::State;
use crate::skate::rig::skateboard::AXLE;
use glam::DVec3;
use serde::Serialize;

/// In degrees.
pub const STRIKE_PITCH: [f64; 2] = [33.0, 39.0];
pub const PEAK_PITCH: [f64; 2] = [45.0, 57.0];
pub const TUCKED_KNEE: [f64; 2] = [115.0, 125.0];

#[derive(Serialize)]
pub struct Comparison {
    #[serde(rename = "move")]
    pub of: Move,
    pub measure: &'static str,
    pub unit: &'static str,
    /// `None` where the move did not get that far.
    pub value: Option<f64>,
    /// The least and the most.
    pub reference: [f64; 2],
}

/// A measure, its unit, its value and its reference.
type Row = (&'static str, &'static str, Option<f64>, [f64; 2]);

pub(super) fn compare(takes: &[Take]) -> Vec<Comparison> {
    let compare = |take: &Take| {
        let rows = match take.of {
            Move::Push => push(take),
            Move::Carve => carve(take),
            Move::Ollie => ollie(take),
            _ => Vec::new(),
        };
        let of = take.of;
        rows.into_iter().map(move |(measure, unit, value, reference)| Comparison {
            value: value.filter(|value| value.is_finite()),
            of,
            measure,
            unit,
            reference,
        })
    };
    takes.iter().flat_map(compare).collect()
}

fn ollie(Take { rest, samples, .. }: &Take) -> Vec<Row> {
    let is_in_air = |sample: &&Sample| matches!(sample.state, State::Air(_));
    let flight: Vec<&Sample> = samples[POP_TICK..].iter().take_while(is_in_air).collect();
    let most = |read: &dyn Fn(&Sample) -> f64| {
        (0..flight.len()).max_by(|a, b| read(flight[*a]).total_cmp(&read(flight[*b])))
    };
    let at = |tick: Option<usize>, read: &dyn Fn(&Sample) -> f64| Some(read(flight[tick?]));
    let (strike, steepest) = (
        most(&|sample| if sample.velocity.y > 0.0 { -sample.tail_clearance() } else { f64::MIN }),
        most(&Sample::deck_pitch),
    );
    let top = most(&|sample| -sample.velocity.y.abs());
    let stance = |sample: &Sample| {
        let [front, back] = sample.legs(rest);
        (front.end - back.end).dot(sample.pose.deck.rotation * DVec3::Z) / (2.0 * AXLE)
    };
    let share = steepest.map(|tick| 100.0 * (tick + 1) as f64 / flight.len() as f64);
    vec![
        ("stance before the pop", "wheelbases", Some(stance(&samples[POP_TICK - 1])), [0.72, 0.82]),
        (
            "tail clearance at the strike",
            "cm",
            at(strike, &|sample| 100.0 * sample.tail_clearance()),
            [0.0; 2],
        ),
        ("deck pitch at the strike", "degrees", at(strike, &Sample::deck_pitch), STRIKE_PITCH),
        ("deck pitch at its steepest", "degrees", at(steepest, &Sample::deck_pitch), PEAK_PITCH),
        ("time of the steepest", "% of flight", share, [10.0, 16.0]),
        ("deck pitch at the top", "degrees", at(top, &Sample::deck_pitch), [-5.0, 5.0]),
        ("stance at the top", "wheelbases", at(top, &stance), [1.02, 1.12]),
        ("front knee at the top", "degrees", at(top, &|sample| sample.knees(rest)[0]), TUCKED_KNEE),
    ]
}

fn push(take @ Take { rest, samples, .. }: &Take) -> Vec<Row> {
    let is_planting =
        |tick: &usize| samples[*tick].is_foot_down(rest) && !samples[tick - 1].is_foot_down(rest);
    let plants: Vec<usize> = (1..samples.len()).filter(is_planting).collect();
    // The last whole stroke, which is at cruising speed.
    let stroke = plants.last_chunk().map(|[from, to]| &samples[*from..*to]);
    let range =
        |read: &dyn Fn(&Sample) -> f64| stroke.map(|stroke| extremes(stroke.iter().map(read)));
    let (knee, pelvis) =
        (range(&|sample| sample.knees(rest)[0]), range(&|sample| sample.pose.pelvis.position.y));
    vec![
        (
            "time of a stroke",
            "seconds",
            stroke.map(|stroke| stroke.len() as f64 * TICK),
            [1.3, 1.7],
        ),
        ("deck knee at its straightest", "degrees", knee.map(|[least, _]| least), [36.0, 46.0]),
        ("deck knee at its most bent", "degrees", knee.map(|[_, most]| most), [84.0, 94.0]),
        (
            "pelvis dip",
            "% of its height",
            pelvis.map(|[low, high]| 100.0 * (1.0 - low / high)),
            [13.0, 15.0],
        ),
        ("foot slip", "% of speed", foot_slip(take).map(|slip| 100.0 * slip), [0.0; 2]),
    ]
}

/// The lean that balances a turn is atan(v²/rg). Toe side and heel side are averaged.
fn carve(Take { samples, gravity, .. }: &Take) -> Vec<Row> {
    let [first, second] = [59, 119].map(|tick| {
        let (now, inward) = (
            &samples[tick],
            (samples[tick].velocity - samples[tick - 1].velocity)
                .reject_from(samples[tick].velocity)
                / TICK,
        );
        let trunk =
            now.pose.pelvis.position.lerp(now.pose.head.position, 0.25) - now.pose.wheels.position;
        [trunk.dot(inward.normalize_or_zero()).atan2(trunk.y), inward.length().atan2(*gravity)]
    });
    let [lean, balanced] = [0, 1].map(|part| first[part].midpoint(second[part]).to_degrees());
    vec![("lean", "degrees", Some(lean), [balanced - 5.0, balanced + 5.0])]
}
