//! The changes that our tools make to a scene, each with its undo.

use crate::catalogue::Entry;
use driftlight_game::convert::to_vector;
use driftlight_game::skate::{ParkFeature, Piece, Point, Rider};
use driftlight_game::tongue::{Frog, MouthAnchor};
use driftlight_sim::skate::{feature::Feature, rig::RigTuning};
use driftlight_sim::terrain::shape::Shape;
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::{Graph, SubGraph};
use fyrox::scene::node::Node;
use fyroxed_base::command::{CommandContext, CommandTrait};
use fyroxed_base::message::Message;
use fyroxed_base::scene::Selection;
use fyroxed_base::scene::commands::GameSceneContext;
use fyroxed_base::world::selection::GraphSelection;
use glam::DVec2;
use std::mem::{replace, swap};

/// Adds an entry of the catalogue, with any children that it has, and selects it.
#[derive(Debug)]
pub struct Create {
    entry: Entry,
    position: Vector3<f32>,
    /// None stands for the scene's root.
    parent: Option<Handle<Node>>,
    node: Handle<Node>,
    /// Kept whole, so that a redo gives later commands the handles that they remember.
    undone: Option<SubGraph>,
    selection_before: Selection,
}

impl Create {
    pub fn new(entry: Entry, position: Vector3<f32>) -> Self {
        Self {
            entry,
            position,
            parent: None,
            node: Handle::NONE,
            undone: None,
            selection_before: Selection::new_empty(),
        }
    }

    /// Under a node, in whose space the position then is.
    pub fn under(self, parent: Handle<Node>) -> Self {
        Self { parent: Some(parent), ..self }
    }

    /// Adds a point that carries a rail, a snake run or a curved ramp on from its end. `selected` is
    /// the piece or one of its points.
    pub fn next_point(graph: &Graph, selected: Handle<Node>) -> Option<Self> {
        let has_points =
            |node: &&Node| node.cast::<Piece>().is_some_and(|piece| piece.shape.points().is_some());
        let rail = [selected, graph[selected].parent()]
            .into_iter()
            .filter_map(|node| graph.try_get_node(node).ok())
            .find(has_points)?;
        let points = rail.children().iter().filter_map(|child| graph[*child].cast::<Point>());
        let places: Vec<Vector3<f32>> =
            points.map(|point| **point.local_transform().position()).collect();
        let way = if let [.., before, last] = places[..] {
            (last - before).try_normalize(1e-6)
        } else {
            None
        };
        let is_tube =
            rail.cast::<Piece>().is_some_and(|piece| matches!(*piece.shape, Shape::Rail(_)));
        let (first, stride) =
            if is_tube { (Vector3::y() * 0.4, 2.0) } else { (Vector3::zeros(), 6.0) };
        let place = places.last().map_or(first, |last| last + way.unwrap_or(Vector3::z()) * stride);
        Some(Self::new(Entry::point(places.len() + 1), place).under(rail.handle()))
    }
}

impl CommandTrait for Create {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("Create {}", self.entry.label)
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let context = context.get_mut::<GameSceneContext>();
        let graph = &mut context.scene.graph;
        self.node = match self.undone.take() {
            Some(undone) => graph.put_sub_graph_back(undone),
            None => self.entry.spawn(graph),
        };
        graph.link_nodes(self.node, self.parent.unwrap_or(*context.scene_content_root));
        graph[self.node].local_transform_mut().set_position(self.position);
        self.selection_before =
            select(context, Selection::new(GraphSelection::single_or_empty(self.node)));
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        let context = context.get_mut::<GameSceneContext>();
        select(context, self.selection_before.clone());
        self.undone = Some(context.scene.graph.take_reserve_sub_graph(self.node));
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        if let Some(undone) = self.undone.take() {
            context.get_mut::<GameSceneContext>().scene.graph.forget_sub_graph(undone);
        }
    }
}

/// Returns what was selected before.
fn select(context: &mut GameSceneContext, selection: Selection) -> Selection {
    let old_selection = replace(context.selection, selection);
    context.message_sender.send(Message::SelectionChanged { old_selection: old_selection.clone() });
    old_selection
}

/// Moves, turns, reshapes or renames nodes.
#[derive(Debug)]
pub struct Adjust {
    pub label: &'static str,
    pub changes: Vec<Change>,
}

/// What a node does not have at present. The position and the rotation are in its parent's space.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub node: Handle<Node>,
    pub position: Vector3<f32>,
    pub rotation: Option<UnitQuaternion<f32>>,
    pub shape: Option<Shape>,
    pub name: Option<String>,
    /// Of a beacon.
    pub goal_id: Option<String>,
    /// Of a rider.
    pub rig: Option<RigTuning>,
}

impl Change {
    fn exchange_with(&mut self, node: &mut Node) {
        let transform = node.local_transform_mut();
        let before = **transform.position();
        transform.set_position(replace(&mut self.position, before));
        if let Some(rotation) = &mut self.rotation {
            let before = **transform.rotation();
            transform.set_rotation(replace(rotation, before));
        }
        if let (Some(shape), Some(piece)) = (&mut self.shape, node.cast_mut::<Piece>()) {
            swap(&mut *piece.shape, shape);
        }
        if let (Some(id), Some(ParkFeature { feature: Feature::Beacon(beacon), .. })) =
            (&mut self.goal_id, node.cast_mut())
        {
            swap(&mut beacon.id, id);
        }
        if let (Some(rig), Some(rider)) = (&mut self.rig, node.cast_mut::<Rider>()) {
            swap(&mut rider.tuning.rig, rig);
        }
        if let Some(name) = &mut self.name {
            let before = node.name_owned();
            node.set_name(replace(name, before));
        }
    }
}

pub(crate) const FIT: &str = "Fit to character";

impl Adjust {
    /// Gives a rider's position nodes the proportions of its character. `Err` says why not.
    pub fn fit_to_character(graph: &Graph) -> Result<Self, String> {
        let rider = graph.linear_iter().find_map(|node| node.cast::<Rider>());
        let rider = rider.ok_or("Open a rider's prefab first.")?;
        let (places, rig) = rider.fitted(graph)?;
        let moved =
            |(node, place)| Change { node, position: to_vector(place), ..Change::default() };
        let (node, position) = (rider.handle(), **rider.local_transform().position());
        let tuned = Change { node, position, rig: Some(rig), ..Change::default() };
        Ok(Self { label: FIT, changes: places.into_iter().map(moved).chain([tuned]).collect() })
    }
}

impl CommandTrait for Adjust {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.label.to_owned()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let context = context.get_mut::<GameSceneContext>();
        for change in &mut self.changes {
            let node = &mut context.scene.graph[change.node];
            change.exchange_with(node);
        }
        // FyroxEd's paste selects the copies, and tells none of its panels.
        if self.changes.iter().any(|change| change.name.is_some()) {
            context
                .message_sender
                .send(Message::SelectionChanged { old_selection: Selection::new_empty() });
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// Gives nodes a tag, which is how decoration is marked.
#[derive(Debug)]
pub struct Tag(Vec<(Handle<Node>, String)>);

impl Tag {
    pub fn new(nodes: &[Handle<Node>], tag: &str) -> Self {
        Self(nodes.iter().map(|node| (*node, tag.to_owned())).collect())
    }
}

impl CommandTrait for Tag {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Mark as decoration or solid".to_owned()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        for (node, tag) in &mut self.0 {
            *tag = graph[*node].set_tag(std::mem::take(tag));
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// Saves one frame's mouth anchor, or clears it.
#[derive(Debug)]
pub struct SetAnchor {
    frog: Handle<Node>,
    /// The list that the frog does not have at present.
    anchors: Vec<MouthAnchor>,
}

impl SetAnchor {
    pub fn new(frog: &Frog, frame: u32, place: Option<DVec2>) -> Self {
        let others = frog.anchors.iter().copied().filter(|anchor| anchor.frame != frame);
        let mut anchors: Vec<_> =
            others.chain(place.map(|DVec2 { x, y }| MouthAnchor { frame, x, y })).collect();
        anchors.sort_by_key(|anchor| anchor.frame);
        Self { frog: frog.handle(), anchors }
    }
}

impl CommandTrait for SetAnchor {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Set mouth anchor".to_owned()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(frog) =
            graph.try_get_node_mut(self.frog).ok().and_then(|node| node.cast_mut::<Frog>())
        {
            swap(&mut frog.anchors, &mut self.anchors);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
