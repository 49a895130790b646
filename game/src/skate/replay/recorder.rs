//! Keeps the last three minutes of a ride.

use super::nodes::{NodeState, NodeTrack};
use super::{Replay, Source};
use crate::saves::Track;
use crate::skate::park::LivePark;
use driftlight_sim::script;
use driftlight_sim::skate::feature::Placed;
use driftlight_sim::skate::{Input, Snapshot};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::node::Node;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const MOST_TICKS: usize = 10_800;

#[derive(Default)]
pub(in crate::skate) struct Recorder {
    /// Noted so far, forgotten or not.
    ticks: usize,
    /// By rider.
    inputs: Vec<VecDeque<Input>>,
    /// Of a row.
    width: usize,
    numbers: VecDeque<f32>,
    /// The tick at which each beacon came alight.
    lit: BTreeMap<usize, usize>,
    /// The nodes that were there at the first tick, but for those that the pose places.
    nodes: Vec<History>,
    /// By piece, as last noted; and each change, with its tick.
    owners: Vec<Option<usize>>,
    paint: Vec<(usize, usize, Option<usize>)>,
}

struct History {
    node: Handle<Node>,
    name: String,
    /// Never empty. The first may be older than any tick that is kept.
    changes: VecDeque<(usize, NodeState)>,
    has_changed: bool,
}

impl Recorder {
    /// Before the same tick's `note`.
    pub fn note_paint(&mut self, owners: &[Option<usize>]) {
        self.owners.resize(owners.len(), None);
        for (piece, (before, now)) in self.owners.iter_mut().zip(owners).enumerate() {
            self.paint.extend(
                (std::mem::replace(before, *now) != *now).then_some((self.ticks, piece, *now)),
            );
        }
    }

    /// Among friends, each rider comes with whether it is in the park.
    pub fn note(
        &mut self,
        riders: &[(Input, Snapshot, Option<bool>)],
        live: &LivePark,
        lit: &BTreeSet<usize>,
    ) {
        let mut row = Vec::with_capacity(self.width);
        self.inputs.resize_with(riders.len(), VecDeque::new);
        for ((input, snapshot, is_riding), inputs) in riders.iter().zip(&mut self.inputs) {
            snapshot.write(&mut row);
            row.extend(is_riding.map(f32::from));
            inputs.drain(..usize::from(self.ticks >= MOST_TICKS));
            inputs.push_back(*input);
        }
        self.width = row.len();
        self.numbers.drain(..self.width * usize::from(self.ticks >= MOST_TICKS));
        // All at once, or doubling would leave it holding up to twice as much.
        self.numbers.reserve_exact(MOST_TICKS * self.width - self.numbers.len());
        self.numbers.extend(row);
        lit.iter().for_each(|beacon| _ = self.lit.entry(*beacon).or_insert(self.ticks));

        let graph = live.graph();
        if self.ticks == 0 {
            let nodes = graph
                .linear_iter()
                .filter(|node| !live.riders.iter().any(|rider| rider.places(node.handle())));
            self.nodes = nodes.map(History::of).collect();
        }
        // A still node that changes stops being still in the same tick.
        for history in self.nodes.iter_mut().filter(|history| !live.solids.is_still(history.node)) {
            history.note(self.ticks, graph.try_get_node(history.node).ok());
        }
        self.ticks += 1;
    }

    pub fn replay(&self, source: Source, features: &[Placed]) -> Option<Replay> {
        let since_first = |tick: usize| tick.saturating_sub(self.ticks.saturating_sub(MOST_TICKS));
        let track = |history: &History| {
            let changes = history.changes.iter().map(|(tick, state)| (since_first(*tick), *state));
            NodeTrack::new(history.node.index(), history.name.clone(), changes)
        };
        let written = |inputs: &VecDeque<Input>| script::write(inputs.iter().copied());
        (self.ticks > 0).then(|| Replay {
            source,
            lit: self
                .lit
                .iter()
                .map(|(beacon, tick)| (features[*beacon].name.clone(), since_first(*tick)))
                .collect(),
            inputs: written(&self.inputs[0]),
            more_inputs: self.inputs[1..].iter().map(written).collect(),
            paint: self
                .paint
                .iter()
                .map(|(tick, piece, owner)| (since_first(*tick), *piece, *owner))
                .collect(),
            path: Track { width: self.width, numbers: self.numbers.iter().copied().collect() },
            nodes: self.nodes.iter().filter(|history| history.has_changed).map(track).collect(),
            warnings: Vec::new(),
        })
    }
}

impl History {
    fn of(node: &Node) -> Self {
        let state = NodeState::of(node);
        // The outing hides what has no part in it before the first tick.
        Self {
            node: node.handle(),
            name: node.name_owned(),
            changes: [(0, state)].into(),
            has_changed: !state.is_shown,
        }
    }

    fn note(&mut self, tick: usize, node: Option<&Node>) {
        let before = self.changes[self.changes.len() - 1].1;
        let state = node.map_or(before.hidden(), NodeState::of);
        if state != before {
            self.changes.push_back((tick, state));
            self.has_changed = true;
        }
        while self.changes.get(1).is_some_and(|(next, _)| next + MOST_TICKS <= tick + 1) {
            self.changes.pop_front();
        }
    }
}
