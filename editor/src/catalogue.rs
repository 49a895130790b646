//! Everything that the Create menu offers. A new shape, feature or part joins it by being declared.

use driftlight_game::blob::BlobPart;
use driftlight_game::skate::{Atmosphere, Decor, Dressing, ParkFeature, Piece, Point, StartPoint};
use driftlight_game::tongue::TonguePart;
use driftlight_sim::skate::feature::Feature;
use driftlight_sim::terrain::shape::Shape;
use driftlight_sim::{blob, tongue};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use std::str::FromStr;
use strum::VariantNames;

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
    Blob(blob::part::Part),
    Tongue(tongue::Part),
    Point,
}

pub fn entries() -> Vec<Entry> {
    let start = Entry { group: "Park", label: "Start".to_owned(), kind: Kind::Start };
    let atmosphere =
        Entry { group: "Park dressing", label: "Atmosphere".to_owned(), kind: Kind::Atmosphere };
    let park =
        every("Park", Kind::Piece).chain([start]).chain(every("Park features", Kind::Feature));
    let park = park.chain(every("Park dressing", Kind::Dressing)).chain([atmosphere]);
    park.chain(every("Blob", Kind::Blob)).chain(every("Tongue", Kind::Tongue)).collect()
}

/// `kind`, or `kind 2` and so on if that is taken. Faults are reported by name.
pub fn fresh_name(graph: &Graph, kind: &str) -> String {
    let mut names =
        std::iter::once(kind.to_owned()).chain((2..).map(|number| format!("{kind} {number}")));
    names.find(|name| graph.find_by_name_from_root(name).is_none()).unwrap_or_default()
}

impl Entry {
    /// It is in no submenu, because it needs a rail.
    pub(crate) fn rail_point(number: usize) -> Self {
        Self { group: "", label: format!("Point {number}"), kind: Kind::Point }
    }
    /// Metres above the ground at which a new one is put.
    pub fn height(&self) -> f32 {
        match self.kind {
            Kind::Feature(Feature::Collectable | Feature::Letter(_)) => 1.0,
            Kind::Dressing(Decor::Cloud | Decor::Birds) => 12.0,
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
            Kind::Feature(feature) => Node::new(ParkFeature::new(base, feature)),
            Kind::Dressing(decor) => Node::new(Dressing::new(base, decor)),
            Kind::Atmosphere => Node::new(Atmosphere::new(base, Default::default())),
            Kind::Blob(part) => Node::new(BlobPart::new(base, part)),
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
