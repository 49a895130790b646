//! A rig test as a picture: the ollie's curves and the push's, each with a strip of stick figures.

use super::chart::{CHART_SIZE, CORAL, Chart, Curve, FAINT, GOLD, INK, TEAL, label, line};
use driftlight_sim::TICK;
use driftlight_sim::skate::rig::skateboard::{WHEEL_RADIUS, hubs, tips};
use driftlight_sim::skate::rig_test::{
    Move, PEAK_PITCH, POP_TICK, RigTest, STRIKE_PITCH, Sample, TUCKED_KNEE, Take,
};
use glam::{DVec2, DVec3};
use std::ops::Range;
use svg::Document;
use svg::node::element::{Circle, Group, Rectangle};

/// In pixels.
const WIDTH: f64 = 1000.0;
const MARGIN: f64 = 45.0;
const PIXELS_A_METRE: f64 = 62.0;
/// The ticks charted, and those drawn as figures.
const OLLIE: Range<usize> = POP_TICK - 6..POP_TICK + 66;
const OLLIE_FIGURES: [usize; 12] = [49, 51, 52, 55, 59, 65, 74, 84, 92, 98, 104, 116];
const FLIP_FIGURES: [usize; 12] = [49, 52, 55, 58, 61, 64, 67, 70, 73, 78, 92, 104];
const PUSH: Range<usize> = 0..240;
const PUSH_FIGURES: [usize; 12] = [8, 18, 28, 36, 44, 50, 56, 62, 68, 74, 80, 86];

/// The text of an SVG file.
pub fn plot(test: &RigTest) -> String {
    let (mut parts, mut top) = (Group::new(), 0.0);
    for (of, figures) in
        [(Move::Ollie, OLLIE_FIGURES), (Move::Flip, FLIP_FIGURES), (Move::Push, PUSH_FIGURES)]
    {
        let Some(take) = test.take(of) else { continue };
        let (strip, height) = strip(take, &figures, top);
        (parts, top) = (parts.add(strip), top + height);
        let charts = charts(take);
        for (column, chart) in charts.iter().enumerate() {
            let left = MARGIN + column as f64 * (CHART_SIZE.x + 55.0);
            parts = parts.add(chart.draw(DVec2::new(left, top + 55.0)));
        }
        top += if charts.is_empty() { 0.0 } else { CHART_SIZE.y + 90.0 };
    }
    for fault in &test.faults {
        top += 20.0;
        parts =
            parts.add(label(format!("broken: {fault}"), DVec2::new(MARGIN, top), CORAL, "start"));
    }
    let paper = Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "#fffaf3");
    Document::new()
        .set("viewBox", (0.0, 0.0, WIDTH, (top + 10.0).round()))
        .set("style", "font: 12px sans-serif; stroke-linecap: round; stroke-linejoin: round")
        .add(paper)
        .add(parts)
        .to_string()
}

fn charts(take: &Take) -> Vec<Chart> {
    let ticks = if take.of == Move::Push { PUSH } else { OLLIE };
    let curve = |name, color, read: &dyn Fn(&Sample) -> f64| {
        let point = |tick: usize| DVec2::new(seconds(take, tick), read(&take.samples[tick]));
        Curve { name, color, points: ticks.clone().map(point).collect() }
    };
    let knees = || {
        vec![
            curve("front", CORAL, &|sample| sample.knees(&take.rest)[0]),
            curve("back", TEAL, &|sample| sample.knees(&take.rest)[1]),
        ]
    };
    let pelvis = curve("pelvis", CORAL, &|sample| 100.0 * sample.pose.pelvis.position.y);
    let chart = |title, curves, references, steps| Chart { title, curves, references, steps };
    let foot = |sample: &Sample| sample.legs(&take.rest)[1].end;
    match take.of {
        Move::Ollie => {
            let pitch = vec![curve("nose up", TEAL, &Sample::deck_pitch)];
            let deck = curve("deck", TEAL, &|sample| 100.0 * sample.pose.deck.position.y);
            let tail = curve("tail", INK, &|sample| 100.0 * sample.tail_clearance());
            let real =
                vec![("real, at the strike", STRIKE_PITCH), ("real, at its steepest", PEAK_PITCH)];
            vec![
                chart("Deck pitch, degrees", pitch, real, [20.0, 0.2]),
                chart("Height, cm", vec![pelvis, deck, tail], vec![], [50.0, 0.2]),
                chart(
                    "Knee bend, degrees",
                    knees(),
                    vec![("real, aloft", TUCKED_KNEE)],
                    [30.0, 0.2],
                ),
            ]
        }
        Move::Push => {
            let lift = curve("back foot", TEAL, &|sample| 100.0 * foot(sample).y);
            let board = curve("board", INK, &|sample| sample.pose.deck.position.z);
            let trodden = curve("back foot, level while planted", TEAL, &|sample| foot(sample).z);
            vec![
                chart("Distance, m", vec![board, trodden], vec![], [5.0, 1.0]),
                chart("Height, cm", vec![pelvis, lift], vec![], [20.0, 1.0]),
                chart(
                    "Knee bend, degrees",
                    knees(),
                    vec![("real, front", [41.0, 89.0])],
                    [30.0, 1.0],
                ),
            ]
        }
        _ => Vec::new(),
    }
}

/// From the pop, where there is one.
fn seconds(take: &Take, tick: usize) -> f64 {
    (tick as f64 - if take.of == Move::Push { 0.0 } else { POP_TICK as f64 - 1.0 }) * TICK
}

/// Side on, going right. Returns it and its height.
fn strip(take: &Take, ticks: &[usize], top: f64) -> (Group, f64) {
    let heads = ticks.iter().map(|tick| take.samples[*tick].pose.head.position.y);
    let floor = top + 40.0 + heads.fold(1.0, f64::max).min(10.0) * PIXELS_A_METRE;
    let title = label(take.of.to_string(), DVec2::new(MARGIN, top + 24.0), INK, "start");
    let ground = line([MARGIN, WIDTH - MARGIN].map(|x| DVec2::new(x, floor + 1.0)), FAINT, 2.0);
    let mut strip =
        Group::new().add(title.set("font-weight", "bold").set("font-size", 16)).add(ground);
    for (index, tick) in ticks.iter().enumerate() {
        let across = MARGIN + (index as f64 + 0.5) * (WIDTH - 2.0 * MARGIN) / ticks.len() as f64;
        let time = label(
            format!("{:.2} s", seconds(take, *tick)),
            DVec2::new(across, floor + 17.0),
            INK,
            "middle",
        );
        strip = strip.add(figure(take, &take.samples[*tick], DVec2::new(across, floor))).add(time);
    }
    (strip, floor + 22.0 - top)
}

fn figure(take: &Take, sample: &Sample, foot: DVec2) -> Group {
    let pose = &sample.pose;
    let place = |point: DVec3| {
        foot + DVec2::new(point.z - pose.pelvis.position.z, -point.y) * PIXELS_A_METRE
    };
    let disc = |middle: DVec3, radius: f64, color: &str| {
        let at = (place(middle) * 10.0).round() / 10.0;
        Circle::new()
            .set("cx", at.x)
            .set("cy", at.y)
            .set("r", (radius * PIXELS_A_METRE).round())
            .set("fill", color)
    };
    let ([tail, nose], [left, right]) = (tips(&pose.deck), pose.arms);
    let deck =
        [tail, pose.deck.to_world(DVec3::NEG_Z * 0.3), pose.deck.to_world(DVec3::Z * 0.3), nose];
    let arms = [left.end, left.joint, left.root, right.root, right.joint, right.end];
    let mut figure = hubs(&pose.wheels)
        .into_iter()
        .fold(Group::new(), |figure, hub| figure.add(disc(hub, WHEEL_RADIUS, GOLD)))
        .add(line(deck.map(place), GOLD, 2.5))
        .add(line([pose.pelvis.position, pose.head.position].map(place), INK, 2.5))
        .add(line(arms.map(place), INK, 2.0))
        .add(disc(pose.head.position, 0.11, INK));
    for (leg, color) in sample.legs(&take.rest).into_iter().zip([CORAL, TEAL]) {
        figure = figure.add(line(
            [pose.pelvis.position, leg.root, leg.joint, leg.end].map(place),
            color,
            2.5,
        ));
    }
    figure
}
