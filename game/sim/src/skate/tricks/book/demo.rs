//! A demonstration of each trick. It uses only the controls, so it cannot show what a player could not do.

use super::Entry;
use crate::skate::board::{Crossing, State};
use crate::skate::rig::{RestPose, RigTuning};
use crate::skate::skater::Skater;
use crate::skate::tricks::{Grind, Tier, Trick};
use crate::skate::{Input, Start, Tuning};
use crate::terrain::Terrain;
use crate::terrain::shape::{Island, Ledge, QuarterPipe, Rail, Shape, Transition};
use glam::{DVec3, Vec3};
use std::f64::consts::{FRAC_PI_2, PI};

/// A ride that shows one trick.
pub struct Demo {
    entry: Entry,
    ticks: u32,
    /// Ticks of the air, the edge or the wall under way, and how many of those there have been.
    in_air: u32,
    on_edge: u32,
    airs: u32,
}

/// Where each kind of trick is shown, along Z.
#[derive(Clone, Copy)]
enum Station {
    Floor,
    Rail,
    Ledge,
    Ramp,
    Spine,
    Hip,
    Channel,
    Wall,
}

/// What the demonstrations are ridden on: each a shape, its place and its heading.
pub fn pieces() -> Vec<(Shape, DVec3, f64)> {
    let ramp = |deck: f64, width: f64| {
        let transition = Transition { radius: RAMP, height: RAMP, deck, facets: 16 };
        Shape::QuarterPipe(QuarterPipe { transition, width })
    };
    let ledge = |height, width, length| Shape::Ledge(Ledge { height, width, length });
    let rail = Rail {
        points: vec![Vec3::new(0.0, 0.4, 4.0), Vec3::new(0.0, 0.4, 13.0)],
        ..Rail::default()
    };
    let at = |station: Station, x: f64, z: f64| station.origin() + DVec3::new(x, 0.0, z);
    vec![
        (
            Shape::Island(Island { width: 60.0, length: 460.0, ..Island::default() }),
            DVec3::Z * 200.0,
            0.0,
        ),
        (Shape::Rail(rail), at(Station::Rail, 0.2, 0.0), 0.0),
        (ledge(0.4, 1.0, 9.0), at(Station::Ledge, 0.8, 8.5), 0.0),
        (ramp(7.0, 6.0), at(Station::Ramp, 0.0, 6.0), 0.0),
        (ramp(0.3, 5.0), at(Station::Spine, 0.0, 6.0), 0.0),
        (ramp(0.3, 5.0), at(Station::Spine, 0.0, 6.6 + 2.0 * RAMP), PI),
        (ramp(6.0, 8.0), at(Station::Hip, 1.5, 6.0), 0.0),
        (ramp(1.0, 6.0), at(Station::Hip, -2.5 - RAMP, 9.0 + RAMP), FRAC_PI_2),
        (ramp(1.5, 5.0), at(Station::Channel, 0.0, 6.0), 0.0),
        (ramp(1.5, 6.0), at(Station::Channel, -7.5, 6.0), 0.0),
        (ledge(3.5, 0.6, 16.0), at(Station::Wall, 2.3, 9.0), 0.0),
    ]
}

/// The radius and the height of the ramps, in metres.
const RAMP: f64 = 2.2;

impl Station {
    fn origin(self) -> DVec3 {
        DVec3::Z * 50.0 * f64::from(self as u8)
    }
}

impl Demo {
    /// Each is over in this many.
    pub const TICKS: u32 = 200;

    pub fn new(entry: Entry) -> Self {
        Self { entry, ticks: 0, in_air: 0, on_edge: 0, airs: 0 }
    }

    pub fn entry(&self) -> Entry {
        self.entry
    }

    pub fn is_over(&self) -> bool {
        self.ticks >= Self::TICKS
    }

    /// A rider who is ready for it: with the usual handling, perfect balance, and any meter that it needs.
    pub fn skater(&self, terrain: &Terrain, rest: RestPose, rig: RigTuning) -> Skater {
        let mut tuning = Tuning { rig, ..Tuning::default() };
        tuning.tricks.sway = 0.0;
        let mut skater = Skater::new(terrain, rest, tuning, self.start(), 0);
        if self.entry.tier == Tier::Special {
            skater.fill_special();
        }
        skater
    }

    fn start(&self) -> Start {
        let (station, offset, degrees, speed): (_, [f64; 3], f64, _) = match self.entry.trick {
            Trick::Grab(_) => (Station::Ramp, [0.0; 3], 0.0, 11.0),
            Trick::Grind(Grind::Noseslide | Grind::Tailslide | Grind::Smith | Grind::Crooked) => {
                (Station::Ledge, [0.0; 3], 0.0, 6.0)
            }
            Trick::Grind(_) => (Station::Rail, [0.0; 3], 0.0, 6.0),
            Trick::Stall(_) => (Station::Ramp, [0.0; 3], 0.0, 9.0),
            Trick::Transfer(Crossing::Spine) => (Station::Spine, [0.0; 3], 0.0, 10.0),
            Trick::Transfer(Crossing::Hip) => (Station::Hip, [1.6, 0.0, 0.0], -18.0, 11.0),
            Trick::Transfer(Crossing::Channel) => (Station::Channel, [2.0, 0.0, 0.0], -20.0, 11.5),
            Trick::Transfer(Crossing::AcidDrop) => {
                (Station::Ramp, [0.0, RAMP, 10.5 + RAMP], 180.0, 5.0)
            }
            Trick::Wallride | Trick::Wallie => (Station::Wall, [0.0; 3], 18.0, 8.0),
            Trick::Wallplant => (Station::Wall, [-3.0, 0.0, 2.5], 90.0, 6.0),
            Trick::Powerslide => (Station::Floor, [0.0; 3], 0.0, 9.0),
            _ => (Station::Floor, [0.0; 3], 0.0, 5.0),
        };
        Start {
            position: station.origin() + DVec3::from(offset),
            heading: degrees.to_radians(),
            speed,
        }
    }

    /// The controls for the next tick.
    pub fn steer(&mut self, skater: &Skater) -> Input {
        let state = skater.board().state();
        let is_in_air = matches!(state, State::Air(_));
        self.airs += u32::from(is_in_air && self.in_air == 0);
        self.in_air = if is_in_air { self.in_air + 1 } else { 0 };
        self.on_edge +=
            u32::from(matches!(state, State::Grind(_) | State::Lip(_) | State::Wall(_)));
        self.ticks += 1;

        let (Entry { trick, tier, presses, .. }, ticks) = (self.entry, self.ticks);
        let in_air = if self.airs == 1 { self.in_air } else { 0 };
        let picking = |is_now: bool| {
            let stick = self.entry.pick.stick() * f64::from(is_now);
            Input {
                steer: stick.x,
                lean: stick.y,
                revert: is_now && tier != Tier::Plain,
                ..Input::default()
            }
        };
        let (ollie, idle) = (ticks < 30, Input::default());
        match trick {
            Trick::Flip(_) => Input {
                ollie,
                flip: in_air % 4 == 1 && in_air < 4 * presses,
                ..picking(in_air == 1)
            },
            Trick::Grab(_) => Input { grab: (4..44).contains(&in_air), ..picking(in_air == 4) },
            Trick::Grind(_) => Input { ollie, grind: in_air >= 10, ..picking(in_air == 10) },
            Trick::Stall(_) => Input {
                grind: in_air > 0 || (1..60).contains(&self.on_edge),
                ..picking(in_air == 1)
            },
            Trick::Nollie | Trick::NoComply => {
                Input { ollie: ticks < 45, ..picking((20..26).contains(&ticks)) }
            }
            Trick::Boneless => Input { ollie: ticks < 45, grab: (15..46).contains(&ticks), ..idle },
            Trick::Manual | Trick::NoseManual => {
                Input { manual: (20..130).contains(&ticks), ..picking(ticks == 20) }
            }
            Trick::Revert => Input { flip: ticks == 20, revert: ticks == 60, ..idle },
            Trick::Powerslide => Input {
                brake: (30..70).contains(&ticks),
                steer: f64::from((30..70).contains(&ticks)),
                ..idle
            },
            Trick::Wallride => Input { ollie, grind: in_air > 0, ..idle },
            Trick::Wallie => {
                Input { ollie: ollie || (1..16).contains(&self.on_edge), grind: in_air > 0, ..idle }
            }
            Trick::Wallplant => Input { ollie: ollie || (12..20).contains(&in_air), ..idle },
            Trick::Transfer(crossing) => Input {
                ollie: ollie && crossing == Crossing::AcidDrop,
                transfer: in_air > 0,
                ..idle
            },
            _ => idle,
        }
    }
}
