//! The node that gives a park its title, its music, its medals and its place in the career.

use crate::scene::scene_node;
use crate::sound::Sound;
use driftlight_sim::skate::career::Medals;
use fyrox::core::color::Color;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::scene::node::NodeTrait;
use fyrox::scene::{base::Base, graph::Graph, node::Node};
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b6c1d7e2-38a4-4f95-8c07-5e92a4f31d68")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct ParkInfo {
    /// What the menus say of the park.
    pub details: Details,
    base: Base,
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Details {
    /// If empty, the scene's name.
    pub title: String,
    /// A line under the title.
    pub motto: String,
    /// Of its island on the map.
    pub color: Color,
    /// What plays in it.
    pub music: Tune,
    /// Its place in the career, from 1. At 0 it is off to one side, and always open.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 1.0)]
    pub stage: u32,
    /// How many of its beacons open the next stage.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub beacons_to_pass: u32,
    /// Points in a two-minute run.
    pub run_medals: Medals,
    /// Seconds in the time trial.
    pub trial_medals: Medals,
}

/// Scenes store it by its place in this list, so new ones go at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "0f7a93c5-6d21-4be8-a340-c81e5b72f9d4")]
pub enum Tune {
    #[default]
    Islands,
    Courtyard,
    Rooftops,
    Machine,
}

scene_node!(ParkInfo, "Park info");

impl Default for Details {
    fn default() -> Self {
        Self {
            title: String::new(),
            motto: String::new(),
            color: Color::opaque(0xbf, 0xaa, 0xee),
            music: Tune::default(),
            stage: 0,
            beacons_to_pass: 5,
            run_medals: Medals::default(),
            trial_medals: Medals::default(),
        }
    }
}

impl ParkInfo {
    pub fn new(base: Base, details: Details) -> Self {
        Self { base, details }
    }

    /// The first that is enabled.
    pub(in crate::skate) fn of(graph: &Graph) -> Option<&Self> {
        crate::scene::enabled(graph).find_map(|node| node.cast())
    }
}

impl Tune {
    pub(in crate::skate) fn sound(self) -> Sound {
        match self {
            Self::Islands => Sound::SkateMusic,
            Self::Courtyard => Sound::CourtyardMusic,
            Self::Rooftops => Sound::RooftopsMusic,
            Self::Machine => Sound::MachineMusic,
        }
    }
}

impl NodeTrait for ParkInfo {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}
