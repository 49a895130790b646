//! Capital letters and digits made of rods, to collect and to label portals.

use crate::render::Ink;
use driftlight_sim::mesh::Mesh;
use glam::Vec3;

/// From A to Z. Each word is a stroke, and each pair of digits a point on a grid 4 wide and 6 high.
const STROKES: [&str; 26] = [
    "002640 1232",
    "00063645443303 3342413000",
    "4536160501103041",
    "00062645412000",
    "46060040 0333",
    "460600 0333",
    "45361605011030414323",
    "0006 4046 0343",
    "1636 2620 1030",
    "4641301001",
    "0006 460340",
    "060040",
    "0006234640",
    "00064046",
    "100105163645413010",
    "00063645443303",
    "100105163645413010 2240",
    "00063645443303 2340",
    "453616050413334241301001",
    "0646 2620",
    "060110304146",
    "062046",
    "0610233046",
    "0046 0640",
    "062346 2320",
    "06460040",
];

/// From 0 to 9.
const DIGITS: [&str; 10] = [
    "100105163645413010 1135",
    "152620 1030",
    "05163645440040",
    "05163645443323 334241301001",
    "30360242",
    "460604344341301001",
    "36160501103041423303",
    "064610",
    "13040516364544331302011030414233",
    "10304145361605041343",
];

pub(crate) fn has_rod_letter(letter: char) -> bool {
    letter == ' ' || strokes_of(letter).is_some()
}

fn strokes_of(letter: char) -> Option<&'static str> {
    match letter.to_digit(36) {
        Some(place) => DIGITS.iter().chain(&STROKES).nth(place as usize).copied(),
        None => (letter == '-').then_some("1333"),
    }
}

/// A line of text, `height` metres high and centred on `middle`, that reads from +Z.
pub fn write(mesh: &mut Mesh<Ink>, text: &str, middle: Vec3, height: f32, ink: Ink) {
    let (unit, count) = (height / 6.0, text.chars().count() as f32);
    for (place, letter) in text.chars().enumerate() {
        let corner =
            middle + Vec3::new(6.5 * (place as f32 - (count - 1.0) / 2.0) - 2.0, -3.0, 0.0) * unit;
        for stroke in strokes_of(letter).into_iter().flat_map(|strokes| strokes.split(' ')) {
            let points: Vec<Vec3> = stroke
                .as_bytes()
                .as_chunks()
                .0
                .iter()
                .map(|[x, y]| {
                    corner + Vec3::new(f32::from(x - b'0'), f32::from(y - b'0'), 0.0) * unit
                })
                .collect();
            points.windows(2).for_each(|pair| {
                mesh.capsule([(pair[0], 0.6 * unit), (pair[1], 0.6 * unit)], 4, ink)
            });
        }
    }
}
