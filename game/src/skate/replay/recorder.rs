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
    inputs: VecDeque<Input>,
    numbers: VecDeque<f32>,
    /// The tick at which each beacon came alight.
    lit: BTreeMap<usize, usize>,
    /// The nodes that were there at the first tick, but for those that the pose places.
    nodes: Vec<History>,
}

struct History {
    node: Handle<Node>,
    name: String,
    /// Never empty. The first may be older than any tick that is kept.
    changes: VecDeque<(usize, NodeState)>,
    has_changed: bool,
}

impl Recorder {
    pub fn note(
        &mut self,
        input: Input,
        snapshot: Snapshot,
        live: &LivePark,
        lit: &BTreeSet<usize>,
    ) {
        if self.inputs.len() == MOST_TICKS {
            self.inputs.pop_front();
            self.numbers.drain(..Snapshot::NUMBERS);
        }
        // All at once, or doubling would leave it holding up to twice as much.
        self.numbers.reserve_exact(MOST_TICKS * Snapshot::NUMBERS - self.numbers.len());
        let mut row = Vec::with_capacity(Snapshot::NUMBERS);
        snapshot.write(&mut row);
        self.numbers.extend(row);
        self.inputs.push_back(input);
        lit.iter().for_each(|beacon| _ = self.lit.entry(*beacon).or_insert(self.ticks));

        let graph = live.graph();
        if self.ticks == 0 {
            let nodes = graph.linear_iter().filter(|node| !live.rider.places(node.handle()));
            self.nodes = nodes.map(History::of).collect();
        }
        // A still node that changes stops being still in the same tick.
        for history in self.nodes.iter_mut().filter(|history| !live.solids.is_still(history.node)) {
            history.note(self.ticks, graph.try_get_node(history.node).ok());
        }
        self.ticks += 1;
    }

    pub fn replay(&self, source: Source, features: &[Placed]) -> Option<Replay> {
        let since_first = |tick: usize| tick.saturating_sub(self.ticks - self.inputs.len());
        let track = |history: &History| {
            let changes = history.changes.iter().map(|(tick, state)| (since_first(*tick), *state));
            NodeTrack::new(history.node.index(), history.name.clone(), changes)
        };
        (self.ticks > 0).then(|| Replay {
            source,
            lit: self
                .lit
                .iter()
                .map(|(beacon, tick)| (features[*beacon].name.clone(), since_first(*tick)))
                .collect(),
            inputs: script::write(self.inputs.iter().copied()),
            path: Track {
                width: Snapshot::NUMBERS,
                numbers: self.numbers.iter().copied().collect(),
            },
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
