//! Skaters in a world, and the order in which they and it move in a tick.

use super::board::{Board, Intent};
use super::camera::View;
use super::feature::Placed;
use super::rig::{Frame, Pose, RestPose};
use super::skater::Skater;
use super::tricks::Tricks;
use super::world::World;
use super::{Event, Input, Start, Tuning, trace};
use crate::{Rules, terrain::Terrain};
use std::sync::Arc;

/// A rider in a level. Where others have joined, what it says is of the first.
pub struct Ride {
    pub(super) world: World,
    /// Never empty.
    pub(super) skaters: Vec<Skater>,
}

impl Ride {
    pub fn new(
        terrain: Arc<Terrain>,
        rest: RestPose,
        tuning: Tuning,
        start: Start,
        seed: u64,
    ) -> Self {
        let skater = Skater::new(&terrain, rest, tuning, start, seed);
        Self::of(World::new(Terrain::clone(&terrain), Arc::default(), Arc::default()), skater)
    }

    #[doc(hidden)]
    pub fn of(world: World, skater: Skater) -> Self {
        Self { world, skaters: vec![skater] }
    }

    pub fn with_features(self, features: Arc<[Placed]>) -> Self {
        Self { world: self.world.with_features(features), ..self }
    }

    /// Riders share the world, and pass through one another.
    #[doc(hidden)]
    pub fn joined_by(mut self, skater: Skater) -> Self {
        self.skaters.push(skater);
        self
    }

    /// Has one skater begin afresh at another start.
    pub(super) fn put(&mut self, skater: usize, start: Start) {
        self.skaters[skater] = self.skaters[skater].again_at(self.world.terrain(), start);
        self.skaters[skater].report(Event::Respawn);
    }

    /// The same ride, at rest at its beginning.
    pub fn again(&self) -> Self {
        let world = self.world.again();
        let skaters = self.skaters.iter().map(|skater| skater.again(world.terrain())).collect();
        Self { world, skaters }
    }

    /// One tick, with an input for each skater in the order that they joined. One with none is idle.
    #[doc(hidden)]
    pub fn step_each(&mut self, inputs: impl IntoIterator<Item = Input>) {
        let mut inputs = inputs.into_iter();
        for skater in &mut self.skaters {
            skater.step(&inputs.next().unwrap_or_default(), &self.world);
        }
        self.world.step(&mut self.skaters);
    }

    #[doc(hidden)]
    pub fn world(&self) -> &World {
        &self.world
    }

    #[doc(hidden)]
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    #[doc(hidden)]
    pub fn skaters(&self) -> &[Skater] {
        &self.skaters
    }

    /// The first.
    #[doc(hidden)]
    pub fn skater(&self) -> &Skater {
        &self.skaters[0]
    }

    pub fn features(&self) -> &[Placed] {
        self.world.features()
    }

    /// Where a feature is now. `None` once it is gone.
    pub fn feature_frame(&self, feature: usize) -> Option<Frame> {
        self.world.feature_frame(feature)
    }

    pub fn tricks(&self) -> &Tricks {
        self.skater().tricks()
    }

    /// What the board was asked to do in the last tick.
    pub fn intent(&self) -> Intent {
        self.skater().intent()
    }

    pub fn terrain(&self) -> &Terrain {
        self.world.terrain()
    }

    pub fn tuning(&self) -> &Tuning {
        &self.skater().tuning
    }

    pub fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.skaters[0].tuning
    }

    pub fn board(&self) -> &Board {
        self.skater().board()
    }

    pub fn pose(&self) -> &Pose {
        self.skater().pose()
    }

    pub fn view(&self) -> View {
        self.skater().view()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        self.skater().events()
    }
}

impl Rules for Ride {
    type Input = Input;

    fn step(&mut self, input: &Input) {
        self.step_each([*input]);
    }

    fn trace(&self) -> impl serde::Serialize {
        trace::Line::of(self.skater())
    }
}
