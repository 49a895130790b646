//! Finishes FyroxEd's own commands: a dragged piece snaps, a rider's other side follows, and a
//! pasted copy steps aside. One undo takes back the command and what followed it.

use crate::catalogue::{free_name, fresh_goal_id};
use crate::commands::{Adjust, Change, FIT};
use crate::fitting::{self, parent_space, step_aside};
use crate::{Open, graph_mut};
use driftlight_game::convert::to_vector;
use driftlight_game::{SceneKind, skate::ParkFeature};
use driftlight_sim::skate::feature::Feature;
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};
use fyroxed_base::command::{Command, CommandGroup, CommandStack};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use glam::Vec3;

/// What FyroxEd calls a drag of one node with the move tool and with the rotate tool, and a paste.
const DRAGS: [&str; 2] = ["Command group: Move Node, ", "Command group: Rotate Node, "];
const PASTE: &str = "Paste";

#[derive(Clone, Copy)]
pub struct Habits {
    pub snaps: bool,
    pub mirrors: bool,
}

/// The selected nodes, each with its position before the command.
pub type Selected = [(Handle<Node>, Vector3<f32>)];

#[derive(Default)]
pub(crate) struct FollowUps {
    pub habits: Habits,
    selected: Vec<(Handle<Node>, Vector3<f32>)>,
    has_new_command: bool,
}

impl Default for Habits {
    fn default() -> Self {
        Self { snaps: true, mirrors: true }
    }
}

impl EditorPlugin for FollowUps {
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        match message {
            Message::DoCommand(_) => self.has_new_command = true,
            Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => {
                self.has_new_command = false
            }
            _ => {}
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        if std::mem::take(&mut self.has_new_command) {
            self.follow(editor);
        }
        self.selected = Open::in_editor(editor)
            .map(|open| as_they_stand(open.graph, open.selected))
            .unwrap_or_default();
    }
}

impl FollowUps {
    fn follow(&self, editor: &mut Editor) -> Option<()> {
        graph_mut(editor)?.update_hierarchical_data();
        let entry = editor.scenes.current_scene_entry_mut();
        let name = entry
            .controller
            .command_names(&mut entry.command_stack, &mut entry.selection, &mut editor.engine)
            .pop()?;
        let open = Open::in_editor(editor)?;
        let mut selected = as_they_stand(open.graph, open.selected);
        for (node, position) in selected.iter_mut().filter(|_| name != PASTE) {
            *position = self.selected.iter().find(|(earlier, _)| earlier == node)?.1;
        }
        let is_held_off = editor.engine.user_interfaces.first().keyboard_modifiers().control;
        let habits = Habits { snaps: self.habits.snaps && !is_held_off, ..self.habits };
        let adjustment = follow_up(open.graph, &name, &selected, habits)?;
        let (label, command) = (adjustment.label, Command::new(adjustment));

        let entry = editor.scenes.current_scene_entry_mut();
        entry.controller.do_command(
            &mut entry.command_stack,
            command,
            &mut entry.selection,
            &mut editor.engine,
        );
        merge_last_two(&mut entry.command_stack, label);
        editor.message_sender.send(Message::ForceSync);
        Some(())
    }
}

pub fn as_they_stand(graph: &Graph, nodes: &[Handle<Node>]) -> Vec<(Handle<Node>, Vector3<f32>)> {
    let nodes = nodes.iter().filter_map(|node| graph.try_get_node(*node).ok());
    nodes.map(|node| (node.handle(), position_of(node))).collect()
}

/// What follows a command of FyroxEd's that has just been done.
pub fn follow_up(
    graph: &Graph,
    command: &str,
    selected: &Selected,
    habits: Habits,
) -> Option<Adjust> {
    match (SceneKind::of(graph), selected) {
        _ if command == PASTE => set_aside(graph, selected),
        // A fit moves both sides itself.
        (SceneKind::Rider, _) if habits.mirrors && command != FIT => mirror(graph, selected),
        (SceneKind::Park, [(node, from)]) if habits.snaps && DRAGS.contains(&command) => {
            fitting::snap(graph, *node, *from)
        }
        _ => None,
    }
}

pub fn merge_last_two(stack: &mut CommandStack, name: &str) {
    let both = stack.commands.split_off(stack.commands.len().saturating_sub(2));
    stack.top = Some(stack.commands.len());
    stack.commands.push(Command::new(CommandGroup::from(both).with_custom_name(name)));
}

fn feature_of(node: &Node) -> Option<&Feature> {
    node.cast::<ParkFeature>().map(|node| &node.feature)
}

fn position_of(node: &Node) -> Vector3<f32> {
    **node.local_transform().position()
}

/// Each side keeps its own pose, and only the change is mirrored.
fn mirror(graph: &Graph, selected: &Selected) -> Option<Adjust> {
    let change = |(node, from): &(Handle<Node>, Vector3<f32>)| {
        let (name, step) = (graph[*node].name(), position_of(&graph[*node]) - from);
        let sides = [[" L", " R"], [" R", " L"]].into_iter();
        let other = sides
            .filter_map(|[own, other]| Some(format!("{}{other}", name.strip_suffix(own)?)))
            .next()?;
        let (node, other) = graph.find_by_name_from_root(&other)?;
        let position = position_of(other) + Vector3::new(step.x, step.y, -step.z);
        let is_free = selected.iter().all(|(held, _)| *held != node);
        (is_free && step.norm() > 0.0).then(|| Change { node, position, ..Change::default() })
    };
    let changes: Vec<Change> = selected.iter().filter_map(change).collect();
    (!changes.is_empty()).then_some(Adjust { label: "Move and mirror", changes })
}

/// The copies keep their places among themselves, and go as far as it takes to be clear of other pieces.
fn set_aside(graph: &Graph, copies: &Selected) -> Option<Adjust> {
    let (first, place) = *copies.first()?;
    let plain = Vec3::NEG_X * if SceneKind::of(graph) == SceneKind::Rider { 0.1 } else { 1.0 };
    let steps = copies.iter().filter_map(|(node, _)| step_aside(graph, &graph[*node]));
    let widest = steps.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(plain);
    let way = to_vector(parent_space(graph, first).inverse().transform_vector3(widest));
    let reaches = copies.iter().map(|(_, place)| place.dot(&way) / way.norm_squared());
    let stride =
        way * (1.0 + reaches.clone().fold(f32::MIN, f32::max) - reaches.fold(f32::MAX, f32::min));
    let siblings = || graph[graph[first].parent()].children().iter().map(|node| &graph[*node]);
    let is_taken = |offset: &Vector3<f32>| {
        let step =
            parent_space(graph, first).transform_vector3(Vec3::from_slice(offset.as_slice()));
        fitting::would_overlap(graph, first, step)
            || siblings().any(|other| {
                other.id() == graph[first].id()
                    && (position_of(other) - place - offset).norm() < 0.01
            })
    };
    let offset =
        (1..=u8::MAX).map(|count| stride * f32::from(count)).find(|offset| !is_taken(offset));
    let offset = offset.filter(|offset| offset.norm().is_finite()).unwrap_or_default();

    let mut changes: Vec<Change> = Vec::new();
    // Beacons need names and ids of their own, however deep in a copy they are.
    let beacons = copies.iter().flat_map(|(node, _)| graph.traverse_iter(*node).skip(1));
    let beacons = beacons.filter(|(_, node)| matches!(feature_of(node), Some(Feature::Beacon(_))));
    let moved = copies.iter().map(|(node, position)| (*node, position + offset));
    for (node, position) in moved.chain(beacons.map(|(node, beacon)| (node, position_of(beacon)))) {
        let name = graph[node].name();
        let numbered = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
        let is_taken = |name: &str| {
            graph.linear_iter().any(|other| other.handle() != node && other.name() == name)
                || changes.iter().any(|change| change.name.as_deref() == Some(name))
        };
        // A goal finds all its spots by one name.
        let is_spot = matches!(feature_of(&graph[node]), Some(Feature::Spot(_)));
        let fresh = if is_taken(name) && !is_spot {
            free_name(numbered.map_or(name, |(kind, _)| kind), is_taken)
        } else {
            name.to_owned()
        };
        changes.push(Change {
            node,
            position,
            name: Some(fresh),
            goal_id: Some(fresh_goal_id()),
            ..Change::default()
        });
    }
    Some(Adjust { label: "Paste beside", changes })
}
