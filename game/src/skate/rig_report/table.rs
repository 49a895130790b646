//! A rig test in words and figures.

use driftlight_sim::skate::rig_test::{Comparison, Gauges, RigTest};

const HEADINGS: &str = "\
move    tail clear  deck pitch  front knee   back knee  foot slip  IK error  stretch  largest jump
                cm     degrees     degrees     degrees          %        mm       mm     cm a tick";

pub fn table(test: &RigTest) -> String {
    let mut lines = Vec::new();
    if !test.moves.is_empty() {
        lines.push(HEADINGS.to_owned());
        lines.extend(test.moves.iter().map(gauges));
        lines.push(format!("\n{:38}{:>7}{:>16}", "beside real skaters", "rider", "reference"));
        lines.extend(test.references.iter().map(comparison));
        lines.push(String::new());
    }
    lines.extend(test.faults.iter().map(|fault| format!("broken: {fault}")));
    lines.extend(test.faults.is_empty().then(|| "The rig is sound.".to_owned()));
    lines.join("\n")
}

fn gauges(gauges: &Gauges) -> String {
    let [pitch, front, back] =
        [gauges.deck_pitch, gauges.front_knee, gauges.back_knee].map(|ends| range(ends, 0));
    format!(
        "{:6}{:>12}{pitch:>12}{front:>12}{back:>12}{:>11}{:>10.2}{:>9.2}{:>14.1}",
        gauges.of,
        number(gauges.tail_clearance * 100.0, 1),
        gauges.foot_slip.map_or("-".to_owned(), |slip| number(slip * 100.0, 1)),
        gauges.ik_error * 1000.0,
        gauges.bone_stretch * 1000.0,
        gauges.largest_jump * 100.0,
    )
}

fn comparison(Comparison { of, measure, unit, value, reference }: &Comparison) -> String {
    let decimals = if reference[1].abs() < 2.0 && reference[1] != 0.0 { 2 } else { 0 };
    let shown = value.map_or("-".to_owned(), |value| number(value, decimals));
    let rounding = 0.5 * 0.1_f64.powi(decimals as i32);
    let verdict = match value {
        Some(value) if *value < reference[0] - rounding => " (low)",
        Some(value) if *value > reference[1] + rounding => " (high)",
        _ => "",
    };
    format!("{of:7}{measure:31}{shown:>7}{:>16} {unit}{verdict}", range(*reference, decimals))
}

fn range(ends: [f64; 2], decimals: usize) -> String {
    let [least, most] = ends.map(|end| number(end, decimals));
    if least == most { least } else { format!("{least} to {most}") }
}

/// Never "-0".
fn number(value: f64, decimals: usize) -> String {
    let step = 0.1_f64.powi(decimals as i32);
    format!("{:.decimals$}", (value / step).round() * step + 0.0)
}
