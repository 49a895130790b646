//! A rider going through its moves on a floor of its own, for FyroxEd's preview. It reads a prefab
//! and never writes to one.

use super::shadow;
use crate::error::Fault;
use crate::render::material::{Extras, RIDER_SHADOW, Solid};
use crate::render::{DrawList, Drawing, Ink, Layer, new_surface, refill};
use crate::skate::figure::Detail;
use crate::skate::look::{Palette, Recipe, Surfacing};
use crate::skate::nodes::rider::{self, Character, Likeness};
use crate::skate::palette;
use driftlight_sim::Rules;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::{Input, Ride, Start};
use driftlight_sim::terrain::Terrain;
use driftlight_sim::terrain::shape::{Island, Shape};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{DVec3, Mat4};
use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

/// Each move's name, its length in ticks, and its input as push, steer and ollie.
const MOVES: [(&str, u32, (bool, f64, bool)); 7] = [
    ("Stand", 30, (false, 0.0, false)),
    ("Push", 130, (true, 0.0, false)),
    ("Carve", 50, (false, 1.0, false)),
    ("Carve", 50, (false, -1.0, false)),
    ("Crouch", 35, (false, 0.0, true)),
    ("Ollie", 48, (false, 0.0, false)),
    ("Land", 55, (false, 0.0, false)),
];

pub struct RiderPreview {
    rider: Character,
    ride: Ride,
    tick: u32,
    floor: Arc<Terrain>,
    /// The floor, and the rider's shadow.
    drawings: [Drawing; 2],
    likeness: RefCell<Likeness>,
}

impl RiderPreview {
    /// `path` is only for messages.
    pub fn new(path: &Path, prefab: &Graph) -> Result<Self, Vec<Fault>> {
        let rider = rider::read(path, prefab)?;
        let shape = Shape::Island(Island { width: 400.0, length: 400.0, ..Island::default() });
        let recipe = Recipe::Piece {
            shape,
            hollows: Vec::new(),
            paint: palette::LAVENDER,
            material: Surfacing::Usual,
        };
        let floor = Arc::new(Terrain::new(recipe.triangles()));
        let painted = recipe.look(&Palette::default()).0.remove(&Solid::Park).unwrap_or_default();
        let empty = || new_surface(&Mesh::<Ink>::default());
        let drawings = [
            Drawing::new(
                &painted.surface(),
                &Solid::Park.material(Extras::default()),
                Layer::Ground,
            ),
            Drawing::new(&empty(), &RIDER_SHADOW, Layer::Shadow),
        ];
        let likeness = Likeness::new(&rider, Extras::default()).into();
        Ok(Self { ride: begin(&floor, &rider), likeness, rider, tick: 0, floor, drawings })
    }

    /// Takes up any change to the prefab, at the same moment of the routine.
    pub fn follow(&mut self, path: &Path, prefab: &Graph) -> Result<(), Vec<Fault>> {
        let rider = rider::read(path, prefab)?;
        if rider != self.rider {
            self.rider = rider;
            self.seek(self.tick);
        }
        Ok(())
    }

    /// The routine's length in ticks.
    pub fn length() -> u32 {
        MOVES.iter().map(|(_, ticks, _)| ticks).sum()
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Rides from the start to a tick of the routine.
    pub fn seek(&mut self, tick: u32) {
        (self.ride, self.tick) = (begin(&self.floor, &self.rider), 0);
        (0..tick.min(Self::length())).for_each(|_| self.step());
    }

    /// One tick of the routine, which starts again at its end.
    pub fn step(&mut self) {
        match self.current() {
            Some((_, input)) => {
                self.ride.step(&input);
                self.tick += 1;
            }
            None => (self.ride, self.tick) = (begin(&self.floor, &self.rider), 0),
        }
    }

    pub fn ride(&self) -> &Ride {
        &self.ride
    }

    pub fn move_name(&self) -> &'static str {
        self.current().map_or(MOVES[0].0, |(name, _)| name)
    }

    /// A node for [`Self::show`] to draw through.
    pub fn stage() -> Node {
        Node::new(DrawList::default())
    }

    /// Draws it as on a treadmill, with the board over the origin.
    pub fn show(&self, stage: &mut Node) {
        let (pose, [_, shade]) = (self.ride.pose(), &self.drawings);
        let mut likeness = self.likeness.borrow_mut();
        likeness.pose(&self.rider, pose, Extras::default(), Detail::Whole);
        refill(
            &shade.surface,
            &shadow::cast(&self.floor, pose, &self.rider.rest, DVec3::ZERO, &shade.material),
        );
        let back = Mat4::from_translation(
            (self.ride.board().center() * DVec3::new(-1.0, 0.0, -1.0)).as_vec3(),
        );
        if let Some(stage) = stage.cast_mut::<DrawList>() {
            stage.drawings = self
                .drawings
                .iter()
                .chain(&likeness.drawings)
                .map(|drawing| drawing.clone().at(back))
                .collect();
        }
    }

    fn current(&self) -> Option<(&'static str, Input)> {
        let mut end = 0;
        let (name, _, (push, steer, ollie)) = MOVES.into_iter().find(|(_, ticks, _)| {
            end += ticks;
            self.tick < end
        })?;
        Some((name, Input { push, steer, ollie, ..Input::default() }))
    }
}

fn begin(floor: &Arc<Terrain>, rider: &Character) -> Ride {
    Ride::new(floor.clone(), rider.rest.clone(), rider.tuning.clone(), Start::default(), 0)
}
