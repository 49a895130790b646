//! Stores rows of numbers so that they compress: by column, in fixed steps, and each as its
//! difference from a straight line through the two before. Smooth motion leaves small integers.

use crate::saves::{LARGEST_NUMBER, Track};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// In a unit, which makes a step a quarter of a millimetre. It is part of the format.
const STEPS: f64 = 4096.0;

pub fn serialize<S: Serializer>(track: &Track, serializer: S) -> Result<S::Ok, S::Error> {
    let column = |column: usize| -> Vec<i64> {
        let mut line = Line::default();
        let numbers = track.numbers.iter().skip(column).step_by(track.width);
        let steps =
            numbers.map(|number| (f64::from(number.clamp(-1e11, 1e11)) * STEPS).round() as i64);
        steps.map(|steps| steps - line.pass_through(|_| steps).0).collect()
    };
    (0..track.width).map(column).collect::<Vec<_>>().serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Track, D::Error> {
    let columns = Vec::<Vec<i64>>::deserialize(deserializer)?;
    let (width, rows) = (columns.len(), columns.first().map_or(0, Vec::len));
    if columns.iter().any(|column| column.len() != rows) {
        return Err(D::Error::custom("its columns differ in length"));
    }
    let mut numbers = vec![0.0; width * rows];
    for (index, column) in columns.into_iter().enumerate() {
        let mut line = Line::default();
        for (number, miss) in numbers.iter_mut().skip(index).step_by(width).zip(column) {
            *number = (line.pass_through(|guess| guess.wrapping_add(miss)).1 as f64 / STEPS) as f32;
        }
    }
    if numbers.iter().all(|number| number.abs() < LARGEST_NUMBER) {
        Ok(Track { width, numbers })
    } else {
        Err(D::Error::custom("it holds a number that is too large"))
    }
}

/// The last two values.
#[derive(Default)]
struct Line([i64; 2]);

impl Line {
    /// Returns the guess at the next value, and the value that `correct` makes of it.
    fn pass_through(&mut self, correct: impl FnOnce(i64) -> i64) -> (i64, i64) {
        let [older, last] = self.0;
        let guess = last.wrapping_mul(2).wrapping_sub(older);
        self.0 = [last, correct(guess)];
        (guess, self.0[1])
    }
}
