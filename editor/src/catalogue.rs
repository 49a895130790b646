//! Everything that the Create menu offers. A new shape, feature or part joins it by being declared.

use driftlight_game::blob::{BlobDevice, BlobPart};
use driftlight_game::skate::{
    Atmosphere, Decor, Dressing, ParkFeature, ParkInfo, Piece, Point, StartPoint,
};
use driftlight_game::tongue::{TonguePart, TongueThing};
use driftlight_sim::skate::feature::{Beacon, Feature, Gap};
use driftlight_sim::terrain::shape::{Island, Rim, Shape, Stairs};
use driftlight_sim::{blob, tongue};
use fyrox::core::{Uuid, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use std::str::FromStr;
use strum::VariantNames;

const GROUND: &str = "Park ground";
const TRANSITIONS: &str = "Park transitions";
const STREET: &str = "Park street";
const SCENERY: &str = "Park paint and scenery";
const FEATURES: &str = "Park features";
const DRESSING: &str = "Park dressing";

#[derive(Clone, Debug)]
pub struct Entry {
    /// Its submenu.
    pub group: &'static str,
    pub label: String,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Start,
    Piece(Shape),
    Feature(Feature),
    Dressing(Decor),
    Atmosphere,
    Info,
    Blob(blob::part::Part),
    Device(blob::device::Device),
    Tongue(tongue::Part),
    Thing(tongue::thing::Thing),
    Point,
}

/// In the order of the menu.
pub fn entries() -> Vec<Entry> {
    let entry = |group, label: &str, kind| Entry { group, label: label.to_owned(), kind };
    let piece = |label: &str, shape: Shape| entry(group_of(&shape), label, Kind::Piece(shape));
    let island = |rim| Shape::Island(Island { rim, ..Island::default() });
    let shapes =
        Shape::VARIANTS.iter().filter_map(|name| Some(piece(&in_words(name), name.parse().ok()?)));
    let mut entries: Vec<Entry> = shapes.chain(every(FEATURES, Kind::Feature)).collect();
    // These are only a setting away from others, but would be hard to find.
    entries.extend([
        piece("Banked island", island(Rim::Banked)),
        piece("Walled island", island(Rim::Walled)),
        piece("Stairs with handrail", Shape::Stairs(Stairs { handrails: 1, ..Stairs::default() })),
        entry(
            FEATURES,
            "Marked gap",
            Kind::Feature(Feature::Gap(Gap { marked: true, ..Gap::default() })),
        ),
        entry(GROUND, "Start", Kind::Start),
        entry(FEATURES, "Park info", Kind::Info),
    ]);
    let groups = [GROUND, TRANSITIONS, STREET, SCENERY, FEATURES];
    entries.sort_by_key(|entry| {
        (groups.iter().position(|group| *group == entry.group), entry.label.clone())
    });
    entries.extend(every(DRESSING, Kind::Dressing).chain([entry(
        DRESSING,
        "Atmosphere",
        Kind::Atmosphere,
    )]));
    entries.extend(every("Blob", Kind::Blob).chain(every("Blob", Kind::Device)));
    entries.extend(every("Tongue", Kind::Tongue).chain(every("Tongue", Kind::Thing)));
    entries
}

fn group_of(shape: &Shape) -> &'static str {
    use Shape::*;
    match shape {
        Island(_) | Platform(_) | SunkenBowl(_) | Pool(_) | SnakeRun(_) => GROUND,
        Bank(_) | Funbox(_) | Pyramid(_) | Stairs(_) | Hubba(_) | Ledge(_) | Rail(_) | Wall(_) => {
            STREET
        }
        Paving(_) | Ring(_) | Chevrons(_) | Tree(_) | Lamp(_) | Arch(_) => SCENERY,
        _ => TRANSITIONS,
    }
}

/// `kind`, or `kind 2` and so on if that is taken. Faults are reported by name.
pub fn fresh_name(graph: &Graph, kind: &str) -> String {
    free_name(kind, |name| graph.find_by_name_from_root(name).is_some())
}

/// It is random, so that a beacon does not take over the records of one that was deleted.
pub(crate) fn fresh_goal_id() -> String {
    format!("{:08x}", Uuid::new_v4().as_fields().0)
}

pub(crate) fn free_name(kind: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names =
        std::iter::once(kind.to_owned()).chain((2..).map(|number| format!("{kind} {number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

impl Entry {
    /// It is in no submenu, because it needs a piece to belong to.
    pub(crate) fn point(number: usize) -> Self {
        Self { group: "", label: format!("Point {number}"), kind: Kind::Point }
    }

    /// Whether it is sunk into the ground, and so is not put on the floor of another such.
    pub fn is_hollow(&self) -> bool {
        matches!(&self.kind, Kind::Piece(shape) if shape.is_hollow())
    }

    /// Metres above the ground at which a new one is put.
    pub fn height(&self) -> f32 {
        match self.kind {
            Kind::Feature(Feature::Collectable | Feature::Letter(_) | Feature::Spot(_)) => 1.0,
            Kind::Dressing(Decor::Clock | Decor::Gear | Decor::Sails) => 4.0,
            Kind::Dressing(Decor::Pipe) => 0.6,
            Kind::Dressing(Decor::Cloud | Decor::Birds | Decor::Balloon) => 12.0,
            _ => 0.0,
        }
    }

    pub fn spawn(&self, graph: &mut Graph) -> Handle<Node> {
        let mut base = Base::default();
        base.set_name(fresh_name(graph, &self.label));
        let node = match self.kind.clone() {
            Kind::Piece(shape) => {
                return Piece::new(base, shape, Piece::DEFAULT_PAINT).spawn(graph);
            }
            Kind::Point => {
                return Point::spawn(graph, graph.get_root(), &self.label, Default::default());
            }
            Kind::Start => Node::new(StartPoint::new(base)),
            Kind::Info => Node::new(ParkInfo::new(base, Default::default())),
            Kind::Feature(Feature::Beacon(beacon)) => Node::new(ParkFeature::new(
                base,
                Feature::Beacon(Beacon { id: fresh_goal_id(), ..beacon }),
            )),
            Kind::Feature(feature) => Node::new(ParkFeature::new(base, feature)),
            Kind::Dressing(decor) => Node::new(Dressing::new(base, decor)),
            Kind::Atmosphere => Node::new(Atmosphere::new(base, Default::default())),
            Kind::Blob(part) => Node::new(BlobPart::new(base, part)),
            Kind::Device(device) => Node::new(BlobDevice::new(base, device)),
            Kind::Thing(thing) => Node::new(TongueThing::new(base, thing)),
            Kind::Tongue(part) => Node::new(TonguePart::new(base, part)),
        };
        graph.add_node(node)
    }
}

fn every<Variant: VariantNames + FromStr>(
    group: &'static str,
    kind: fn(Variant) -> Kind,
) -> impl Iterator<Item = Entry> {
    Variant::VARIANTS.iter().filter_map(move |name| {
        Some(Entry { group, label: in_words(name), kind: kind(name.parse().ok()?) })
    })
}

/// `QuarterPipe` becomes `Quarter pipe`.
pub(crate) fn in_words(name: &str) -> String {
    let spaced = |(index, letter): (usize, char)| match letter {
        'A'..='Z' if index > 0 => format!(" {}", letter.to_ascii_lowercase()),
        _ => letter.to_string(),
    };
    name.char_indices().map(spaced).collect()
}
