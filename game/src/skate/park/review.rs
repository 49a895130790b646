//! What `check` finds in a park that plays, by riding it and by measuring its goals.

use super::Park;
use crate::error::{Fault, Review};
use crate::scene::convert::to_glam;
use crate::skate::Piece;
use driftlight_sim::skate::feature::{Feature, Goal, Placed};
use driftlight_sim::skate::survey::{Slot, gap_fault};
use driftlight_sim::terrain::Terrain;
use fyrox::scene::node::Node;
use glam::DVec3;

/// No more slots than this are listed one by one.
const MOST_SLOTS: usize = 12;

impl Park {
    pub(crate) fn review(&self) -> Review {
        let tuning = self.tuning().unwrap_or_default().board;
        let mut review = Review::default();
        for (placed, node) in self.features.iter().zip(&self.nodes[0]) {
            let Some(cause) = gap_fault(&self.terrain, &tuning, placed) else { continue };
            let is_its_goal = |other: &Placed| matches!(&other.feature, Feature::Beacon(beacon) if beacon.goal == Goal::Gap && beacon.gap == placed.name);
            let node = &self.scene.graph[*node];
            if self.features.iter().any(is_its_goal) {
                review.faults.push(Fault::at_node(
                    &self.path,
                    node,
                    format!("a goal asks for this gap, but {cause}"),
                ));
            } else {
                review.warnings.push(Fault::at_node(
                    &self.path,
                    node,
                    format!("nobody can clear it: {cause}"),
                ));
            }
        }
        let slots = Slot::all_in(&self.terrain, &tuning);
        review.warnings.extend(slots.iter().take(MOST_SLOTS).map(|slot| self.warning_of(slot)));
        let more = slots.len().saturating_sub(MOST_SLOTS);
        review.warnings.extend(
            (more > 0)
                .then(|| Fault::in_file(&self.path, format!("there are {more} more such slots"))),
        );
        review
    }

    fn warning_of(&self, slot: &Slot) -> Fault {
        let DVec3 { x, y, z } = slot.middle();
        let slot_words = format!(
            "a slot {:.0} cm wide at {x:.1}, {y:.1}, {z:.1} stops a board",
            100.0 * slot.width()
        );
        match slot.sides.map(|side| self.piece_at(side)) {
            [Some(one), Some(other)] if one.handle() != other.handle() => {
                let cause = format!(
                    "between it and `{}`, {slot_words}; join them with Driftlight > Join to nearest",
                    other.name()
                );
                Fault::at_node(&self.path, one, cause)
            }
            [Some(one), _] | [_, Some(one)] => {
                Fault::at_node(&self.path, one, format!("beside it, {slot_words}"))
            }
            [None, None] => Fault::in_file(&self.path, slot_words),
        }
    }

    fn piece_at(&self, place: DVec3) -> Option<&Node> {
        let graph = &self.scene.graph;
        let touches = |piece: &Piece| {
            let surface =
                piece.shape_in(graph).surface().transformed(to_glam(&piece.global_transform()));
            Terrain::new(surface.corners()).nearest(place, 0.02).is_some()
        };
        let is_there =
            |piece: &Piece| *piece.solid && piece.is_globally_enabled() && touches(piece);
        graph.linear_iter().find(|node| node.cast::<Piece>().is_some_and(is_there))
    }
}
