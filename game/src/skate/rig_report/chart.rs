//! Lines, words and charts in SVG. Places are in pixels from the top left.

use glam::DVec2;
use svg::node::element::{Group, Polyline, Rectangle, Text};

pub(super) const INK: &str = "#2b2456";
pub(super) const FAINT: &str = "#d9d4ea";
pub(super) const CORAL: &str = "#e8483c";
pub(super) const TEAL: &str = "#0d9488";
pub(super) const GOLD: &str = "#b97d05";
pub(super) const CHART_SIZE: DVec2 = DVec2::new(270.0, 150.0);

/// Points are seconds and values.
pub(super) struct Curve {
    pub name: &'static str,
    pub color: &'static str,
    pub points: Vec<DVec2>,
}

pub(super) struct Chart {
    pub title: &'static str,
    pub curves: Vec<Curve>,
    /// What real skaters do: a name, and the least and the most.
    pub references: Vec<(&'static str, [f64; 2])>,
    /// Between the level lines, in the values' unit and in seconds.
    pub steps: [f64; 2],
}

pub(super) fn line(points: impl IntoIterator<Item = DVec2>, color: &str, width: f64) -> Polyline {
    let points: Vec<String> =
        points.into_iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect();
    Polyline::new()
        .set("points", points.join(" "))
        .set("stroke", color)
        .set("stroke-width", width)
        .set("fill", "none")
}

pub(super) fn label(words: impl Into<String>, at: DVec2, color: &str, anchor: &str) -> Text {
    Text::new(words)
        .set("x", at.x.round())
        .set("y", at.y.round())
        .set("fill", color)
        .set("text-anchor", anchor)
}

impl Chart {
    pub fn draw(&self, corner: DVec2) -> Group {
        let points = || {
            self.curves
                .iter()
                .flat_map(|curve| curve.points.iter().copied())
                .filter(|point| point.is_finite())
        };
        let referred = self.references.iter().flat_map(|(_, ends)| ends.map(|end| DVec2::Y * end));
        let low = points().fold(DVec2::ZERO, DVec2::min);
        let high =
            points().chain(referred).fold(DVec2::splat(0.1), DVec2::max) * DVec2::new(1.0, 1.05);
        let place = |point: DVec2| {
            let share = (point - low) / (high - low);
            corner + DVec2::new(share.x, 1.0 - share.y) * CHART_SIZE
        };
        let marks = |low: f64, high: f64, step: f64| {
            // A wild rider's chart has fewer lines, not thousands.
            let step = step * ((high - low) / step / 8.0).ceil();
            ((low / step).ceil() as i32..=(high / step).floor() as i32)
                .map(move |mark| f64::from(mark) * step)
        };

        let title =
            label(self.title, corner - DVec2::Y * 26.0, INK, "start").set("font-weight", "bold");
        let mut chart = Group::new().add(title);
        for value in marks(low.y, high.y, self.steps[0]) {
            let ends = [low.x, high.x].map(|seconds| place(DVec2::new(seconds, value)));
            chart = chart.add(line(ends, FAINT, 1.0)).add(label(
                format!("{value:.0}"),
                ends[0] + DVec2::new(-5.0, 4.0),
                INK,
                "end",
            ));
        }
        for seconds in marks(low.x, high.x, self.steps[1]) {
            let foot = place(low.with_x(seconds)) + DVec2::Y * 16.0;
            chart = chart.add(label(format!("{seconds:.1} s"), foot, INK, "middle"));
        }
        for (name, [least, most]) in &self.references {
            let (top, bottom) = (place(low.with_y(*most)), place(high.with_y(*least)));
            let band =
                Rectangle::new().set("x", top.x).set("y", top.y.round()).set("width", CHART_SIZE.x);
            let band = band
                .set("height", (bottom.y - top.y).round())
                .set("fill", "#ffc94d")
                .set("opacity", 0.35);
            chart = chart.add(band).add(label(
                *name,
                bottom.with_y(top.y.midpoint(bottom.y) + 4.0),
                GOLD,
                "end",
            ));
        }
        for (index, curve) in self.curves.iter().enumerate() {
            let key = corner + DVec2::new(90.0 * index as f64, -9.0);
            let points =
                curve.points.iter().filter(|point| point.is_finite()).map(|point| place(*point));
            chart = chart.add(line(points, curve.color, 2.0)).add(label(
                curve.name,
                key,
                curve.color,
                "start",
            ));
        }
        chart
    }
}
