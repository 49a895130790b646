//! A level's status: the corners, the prompt, the combo and the meter.

use super::element::Element;
use super::menu::Hover;
use super::status::{
    ComboLine, Fate, Meter, StandingLine, Status, Timeline, format_points, format_time,
};
use super::style::{CORAL, CREAM, GOLD, MUTED, NIGHT, Style, TEAL, centred, layers, placed};
use fyrox::gui::Orientation::{Horizontal, Vertical};
use fyrox::gui::{HorizontalAlignment as Across, Thickness, VerticalAlignment as Down};

/// In units.
const CLOCK_WIDTH: f32 = 88.0;
const TALLY_WIDTH: f32 = 260.0;
const SPECIAL_WIDTH: f32 = 130.0;
const COMBO_WIDTH: f32 = 380.0;
/// In a narrower view the names of a combo's tricks would cover the rider, so only its sum is shown.
const LEAST_FOR_TRICKS: f32 = 560.0;
/// The margins of both corners, and a gap between them.
const CORNERS_PADDING: f32 = 150.0;
/// Advice that would have less room than this is left out.
const LEAST_ADVICE: f32 = 160.0;

/// `room` is the window's width in units.
pub fn parts(style: &Style, status: &Status, room: f32) -> Vec<Element> {
    let (score, tally) = (
        status.score.map(format_points).unwrap_or_default(),
        style.fit(&status.tally, 17.0, TALLY_WIDTH),
    );
    let free = room
        - CORNERS_PADDING
        - CLOCK_WIDTH
        - style.width(&tally, 17.0)
        - style.width(&score, 28.0)
        - status.special.map_or(0.0, |_| SPECIAL_WIDTH);
    let title = style.fit(
        &status.title,
        22.0,
        if status.advice.is_empty() { free } else { free.min(400.0) },
    );
    let free = free - style.width(&title, 22.0);
    let advice =
        if free > LEAST_ADVICE { style.fit(&status.advice, 17.0, free) } else { String::new() };
    let left = [(score, 28.0, GOLD), (title, 22.0, CREAM), (advice, 17.0, MUTED)];
    let right = [(tally, 17.0, MUTED)];
    let mut parts = Vec::new();
    for (side, texts) in [(Across::Left, &left[..]), (Across::Right, &right)] {
        let texts = texts.iter().filter(|(text, ..)| !text.is_empty());
        let mut row: Vec<Element> = texts
            .map(|(text, size, color)| style.text(centred(), text, *size, *color, [7.0, 3.0]))
            .collect();
        if let (Across::Left, Some((name, color))) = (side, &status.badge) {
            let name = style.text(centred(), name, 20.0, NIGHT, [10.0, 3.0]);
            row.insert(
                0,
                style.plate(centred().with_margin(style.margin(0.0, 3.0)), *color, 8.0, Some(name)),
            );
        }
        if let (Across::Left, Some((charge, is_lit))) = (side, status.special) {
            row.push(special(style, charge as f32, is_lit));
        }
        if let (Across::Right, Some(seconds)) = (side, status.seconds) {
            // A fixed width keeps the rest still while the digits change.
            row.push(style.text(
                centred().with_width(CLOCK_WIDTH * style.unit),
                &format_time(seconds),
                22.0,
                CREAM,
                [2.0, 3.0],
            ));
        }
        parts.extend((!row.is_empty()).then(|| {
            style.panel(
                placed(side, Down::Top).with_margin(style.margin(20.0, 10.0)),
                Horizontal,
                row,
            )
        }));
    }
    parts.extend(super::panes::table(style, status));
    parts.extend((!status.shout.is_empty()).then(|| {
        let text = style.text(
            centred(),
            &style.fit(&status.shout, 72.0, room - 80.0),
            72.0,
            GOLD,
            [26.0, 8.0],
        );
        style.panel(
            centred().with_margin(Thickness::bottom(250.0 * style.unit)),
            Vertical,
            vec![text],
        )
    }));
    parts.extend(status.combo.as_ref().map(|line| combo(style, line, room)));
    parts.extend(status.meter.map(|value| meter(style, value)));
    parts.extend(status.timeline.map(|line| timeline(style, line, 0.55 * room)));
    parts
}

/// A rider's row in a table that is `width` units wide.
pub fn standing(style: &Style, line: &StandingLine, size: f32, width: f32) -> Element {
    let name = style.fit(&line.name, size, width - size - style.width(&line.mark, size));
    let parts = vec![
        style.text(placed(Across::Left, Down::Center), &name, size, line.color, [0.0; 2]),
        style.text(placed(Across::Right, Down::Center), &line.mark, size, CREAM, [0.0; 2]),
    ];
    layers(centred().with_width(width * style.unit).with_height(1.6 * size * style.unit), parts)
}

/// Large, near the top.
pub fn banners(style: &Style, status: &Status, room: f32) -> impl Iterator<Item = Element> {
    let color = if status.is_news { GOLD } else { CREAM };
    status.banners.iter().map(move |text| style.message(text, 24.0, color, room - 80.0, 2))
}

fn special(style: &Style, charge: f32, is_lit: bool) -> Element {
    let (left, color) = (placed(Across::Left, Down::Bottom), if is_lit { GOLD } else { TEAL });
    let parts = vec![
        style.text(
            placed(Across::Left, Down::Top),
            if is_lit { "Special!" } else { "Special" },
            14.0,
            if is_lit { GOLD } else { MUTED },
            [0.0; 2],
        ),
        style.patch(left, [SPECIAL_WIDTH, 8.0], MUTED.with_new_alpha(70)),
        // A bar that is shorter than it is thick loses its round ends.
        style.patch(left, [8.0 + (charge * (SPECIAL_WIDTH - 8.0)).round(), 8.0], color),
    ];
    let place = centred().with_width(SPECIAL_WIDTH * style.unit).with_height(27.0 * style.unit);
    layers(place.with_margin(style.margin(8.0, 0.0)), parts)
}

/// To one side, where it hides neither the board nor its shadow.
fn combo(style: &Style, line: &ComboLine, room: f32) -> Element {
    let (name_color, sum_color, swell) = match line.fate {
        Fate::Open if line.multiplier < 5 => (TEAL, CREAM, 8.0),
        Fate::Open => (TEAL, GOLD, 8.0),
        Fate::Banked => (NIGHT, NIGHT, 24.0),
        Fate::Lost => (MUTED, CORAL, 0.0),
    };
    let left = || placed(Across::Left, Down::Center);
    let name = |name: &String| {
        style.text(left(), &style.fit(name, 19.0, COMBO_WIDTH), 19.0, name_color, [6.0, 2.0])
    };
    let named = if room < LEAST_FOR_TRICKS { &[] } else { &line.tricks[..] };
    let mut rows: Vec<Element> = named.iter().map(name).collect();
    // Each size costs the font a set of letters, so it grows in steps.
    let size =
        28.0 + 4.0 * ((line.multiplier.min(10) / 2) as f32 + (swell * line.punch / 4.0).round());
    rows.push(style.text(left(), &line.sum, size, sum_color, [6.0, 5.0]));
    let shudder =
        if line.fate == Fate::Lost { 12.0 * line.punch * (14.0 * line.punch).sin() } else { 0.0 };
    let panel = style.panel(
        placed(Across::Left, Down::Bottom).with_margin(style.margin(20.0 + shudder, 84.0)),
        Vertical,
        rows,
    );
    let color = if line.fate == Fate::Banked { GOLD.lerp(CREAM, line.punch) } else { panel.color };
    Element { color, ..panel }
}

/// `length` is in units.
fn timeline(
    style: &Style,
    Timeline { at, kept: [first, until] }: Timeline,
    length: f32,
) -> Element {
    let from = |share: f64, inset: f32| {
        placed(Across::Left, Down::Center)
            .with_margin(Thickness::left((share as f32 * (length - inset) * style.unit).round()))
    };
    let parts = vec![
        style.patch(centred(), [length, 16.0], NIGHT.with_new_alpha(215)),
        style.patch(
            from(first, 16.0),
            [16.0 + (until - first) as f32 * (length - 16.0), 16.0],
            TEAL.with_new_alpha(170),
        ),
        style.patch(from(at, 16.0), [16.0, 30.0], CREAM),
    ];
    // It is taller than it looks, to be easy to hit.
    let place = placed(Across::Center, Down::Bottom)
        .with_width(length * style.unit)
        .with_height(56.0 * style.unit);
    Element {
        item: Some(Hover::TIMELINE),
        ..layers(place.with_margin(style.margin(0.0, 52.0)), parts)
    }
}

fn meter(style: &Style, meter: Meter) -> Element {
    let (value, length, is_upright, place) = match meter {
        Meter::Sideways(tilt) => {
            (tilt, 240.0, false, centred().with_margin(Thickness::bottom(330.0 * style.unit)))
        }
        Meter::Lengthways(tilt) => {
            (-tilt, 200.0, true, centred().with_margin(Thickness::left(300.0 * style.unit)))
        }
    };
    let size = |along: f32, across: f32| if is_upright { [across, along] } else { [along, across] };
    let mut parts =
        vec![style.patch(centred(), size(length + 8.0, 18.0), NIGHT.with_new_alpha(215))];
    parts.extend(
        [(1.0, CORAL), (0.7, GOLD), (0.36, TEAL)]
            .map(|(share, color)| style.patch(centred(), size(share * length, 8.0), color)),
    );
    let offset = (value as f32 + 1.0) / 2.0 * (length - 6.0) * style.unit;
    let slot = if is_upright {
        placed(Across::Center, Down::Top).with_margin(Thickness::top(offset))
    } else {
        placed(Across::Left, Down::Center).with_margin(Thickness::left(offset))
    };
    let needle = style.patch(centred(), size(8.0, 26.0), CREAM);
    let [width, height] = size(14.0, 32.0).map(|side| side * style.unit);
    parts.push(style.plate(slot.with_width(width).with_height(height), NIGHT, 7.0, Some(needle)));
    let [width, height] = size(length + 8.0, 32.0).map(|side| side * style.unit);
    layers(place.with_width(width).with_height(height), parts)
}
