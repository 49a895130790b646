//! Adding a park's goals, gaps and gates, and what the menus say of it.

use super::*;
use driftlight_sim::skate::career::Medals;
use driftlight_sim::skate::feature::{Gap, Gate, Letter, Spot};

/// Its name, its middle, its heading, its length and width, and its points.
pub type GapRow = (&'static str, [f32; 3], f32, [f64; 2], u32);

/// The middle of its foot, its heading, and whether it needs a trick.
pub type GateRow = ([f32; 3], f32, bool);

pub fn describe(graph: &mut Graph, details: Details) {
    graph.add_node(Node::new(ParkInfo::new(base("Park info", [0.0; 3], 0.0), details)));
}

pub fn medals([bronze, silver, gold]: [f64; 3]) -> Medals {
    Medals { bronze, silver, gold }
}

/// Its colours are in the order of an hour's fields.
pub fn hour(colors: [u32; 7]) -> Hour {
    let [zenith, band, horizon, depths, glare, light, shade] = colors.map(hex);
    Hour { zenith, band, horizon, depths, glare, light, shade }
}

pub fn goal(id: &str, goal: Goal, amount: u32) -> Beacon {
    Beacon { id: id.to_owned(), goal, amount, ..Beacon::default() }
}

pub fn gap_goal(id: &str, gap: &str) -> Beacon {
    Beacon { gap: gap.to_owned(), ..goal(id, Goal::Gap, 1) }
}

pub fn spot_goal(id: &str, kind: Goal, spots: &[&str]) -> Beacon {
    Beacon { spots: spots.iter().map(|spot| (*spot).to_owned()).collect(), ..goal(id, kind, 1) }
}

/// Its spot has the trick's name.
pub fn trick_goal(id: &str, trick: &str) -> Beacon {
    Beacon { trick: trick.to_owned(), ..spot_goal(id, Goal::Trick, &[trick]) }
}

impl Group<'_> {
    /// Evenly round a parapet. Each lights so many metres.
    pub fn beacons(&mut self, parapet: &Parapet, radius: f64, goals: Vec<(&str, Beacon)>) {
        let apart = 360.0 / goals.len() as f32;
        for (place, (name, beacon)) in (0_u8..).zip(goals) {
            let [x, z, _] = parapet.stand(apart * (f32::from(place) + 0.5), 0.0);
            self.feature(
                name,
                [x, parapet.level, z],
                0.0,
                Feature::Beacon(Beacon { radius, ..beacon }),
            );
        }
    }

    pub fn letters(&mut self, word: &str, places: &[[f32; 3]]) {
        for (letter, place) in word.chars().zip(places) {
            self.feature(
                &format!("Letter {letter}"),
                *place,
                0.0,
                Feature::Letter(Letter { letter: letter.into() }),
            );
        }
    }

    pub fn sparks(&mut self, places: &[[f32; 3]]) {
        places.iter().for_each(|place| self.feature("Spark", *place, 0.0, Feature::Collectable));
    }

    /// Each with its radius.
    pub fn spots(&mut self, spots: &[(&str, [f32; 3], f64)]) {
        for &(name, place, radius) in spots {
            self.feature(name, place, 0.0, Feature::Spot(Spot { radius }));
            self.last().set_name(name);
        }
    }

    /// Two rows with one name are two ways over one gap.
    pub fn gaps(&mut self, rows: &[GapRow], marked: &[&str]) {
        for &(name, place, heading, [length, width], points) in rows {
            self.feature(
                name,
                place,
                heading,
                Feature::Gap(Gap { length, width, points, marked: marked.contains(&name) }),
            );
            self.last().set_name(name);
        }
    }

    pub fn gates(&mut self, rows: &[GateRow]) {
        for (order, &(place, heading, needs_trick)) in (1..).zip(rows) {
            self.feature(
                &format!("Gate {order}"),
                place,
                heading,
                Feature::Gate(Gate { order, radius: 3.2, needs_trick }),
            );
        }
    }
}
