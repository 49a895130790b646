//! Rides a copy of the park to find what is drawn over it.

use driftlight_game::Library;
use driftlight_game::convert::to_glam;
use driftlight_game::skate::{Park, ParkFeature, Piece};
use driftlight_sim::motion::heading_toward;
use driftlight_sim::skate::Start;
use driftlight_sim::skate::feature::Feature;
use driftlight_sim::skate::survey::{Flight, Marks};
use fyrox::scene::{Scene, graph::Graph, node::Node};
use fyrox::{core::pool::Handle, graph::SceneGraph};
use glam::{DVec3, Vec3};
use std::path::Path;

#[derive(Default)]
pub struct Forecast {
    pub marks: Marks,
    /// Each with whether it clears the gap, if a gap is selected.
    pub flights: Vec<(Flight, Option<bool>)>,
}

/// Whether a node has any flights to show.
pub fn is_flown(graph: &Graph, node: &Node) -> bool {
    !starts(graph, node).is_empty()
        || node.cast::<ParkFeature>().is_some_and(|node| matches!(node.feature, Feature::Gap(_)))
}

impl Forecast {
    /// `None` if there is no rider fit to try it.
    pub fn of(
        library: &Library,
        scene: Scene,
        selected: Handle<Node>,
        with_marks: bool,
    ) -> Option<Self> {
        let node = scene.graph.try_get_node(selected).ok();
        let starts = node.map(|node| starts(&scene.graph, node)).unwrap_or_default();
        let gap = node.and_then(|node| node.cast()).map(ParkFeature::placed);
        let park = Park::from_scene(library, Path::new(""), scene).ok()?;
        let (terrain, tuning) = (park.terrain(), park.tuning().ok()?);
        let off_ramps = starts.into_iter().flat_map(|start| Flight::from(terrain, &tuning, start));
        let over_gaps = gap.iter().flat_map(|gap| Flight::over(terrain, &tuning, gap));
        let flights = off_ramps.map(|flight| (flight, None));
        Some(Self {
            marks: if with_marks { Marks::of(terrain, &tuning.board) } else { Marks::default() },
            flights: flights
                .chain(over_gaps.map(|(flight, clears)| (flight, Some(clears))))
                .collect(),
        })
    }

    /// Of the best flight with an ollie, or without.
    pub fn in_words(&self, has_ollie: bool) -> Option<String> {
        let of_kind = self.flights.iter().filter(|(flight, _)| flight.has_ollie == has_ollie);
        let (flight, clears) =
            of_kind.max_by_key(|(flight, clears)| (*clears, flight.is_clean, flight.air.len()))?;
        let climb = flight.path.iter().map(|place| place.y - flight.path[0].y).fold(0.0, f64::max);
        let air = match flight.length_and_height() {
            Some((length, height)) => format!("flies {length:.1} m, and {height:.1} m up"),
            None => format!("no air; it climbs {climb:.1} m"),
        };
        let end = match clears {
            _ if !flight.is_clean => ", then crashes",
            Some(true) => ", and clears the gap",
            Some(false) => ", and misses the gap",
            None => "",
        };
        Some(format!(
            "{}: {air}{end}",
            if has_ollie { "With an ollie" } else { "At pushing speed" }
        ))
    }
}

fn starts(graph: &Graph, node: &Node) -> Vec<Start> {
    let transform = to_glam(&node.global_transform());
    let start = |(place, way): (Vec3, Vec3)| {
        let way = transform.transform_vector3(way).as_dvec3();
        Start {
            position: DVec3::from(transform.transform_point3(place)),
            heading: heading_toward(way),
            speed: 0.0,
        }
    };
    let approaches = node.cast::<Piece>().map(|piece| piece.shape_in(graph).approaches());
    approaches.into_iter().flatten().map(start).filter(|start| start.position.is_finite()).collect()
}
