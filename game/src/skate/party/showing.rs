//! What is seen and heard of a game among friends.

use super::PartyMode;
use crate::mode::{Mode, Seat, Taker};
use crate::render::{Framing, Picture};
use crate::scene::convert::to_vector;
use crate::skate::sounds;
use crate::skate::view::{Contents, RiderView};
use crate::sound::{Cues, Sound};
use driftlight_sim::TICK;
use driftlight_sim::skate::Snapshot;
use driftlight_sim::skate::camera::Vantage;

/// The pilot is heard only this many metres from someone who is playing.
const EARSHOT: f64 = 12.0;

impl PartyMode {
    /// What one rider has heard in the last tick.
    pub fn heard_by(&self, rider: usize, cues: &mut Cues) {
        let Some(skater) = self.skaters().get(rider) else { return };
        if self.party.is_riding(rider) && self.ticks > 0 {
            let ground = self.floors.borrow_mut().under(skater.board(), &self.live);
            sounds::listen(
                skater,
                ground,
                self.members[rider].trick_before,
                self.options.script.is_some(),
                cues,
            );
        }
    }

    /// Those who have a view. The pilot has one only for its turn in HORSE.
    pub(super) fn watchers(&self) -> Vec<usize> {
        let has_a_view = |(rider, seat): &(usize, &Seat)| {
            self.party.is_riding(*rider)
                && (self.party.horse().is_some() || !matches!(seat.taker, Taker::Pilot(_)))
        };
        let watchers: Vec<usize> =
            self.seats().filter(has_a_view).map(|(rider, _)| rider).collect();
        if watchers.is_empty() { vec![0] } else { watchers }
    }

    pub(super) fn views(&mut self, framing: Framing) -> Picture {
        let outing = self.party.outing();
        let now: Vec<Snapshot> = self
            .members
            .iter()
            .map(|member| member.snapshots[0].lerp(&member.snapshots[1], framing.share))
            .collect();
        let sight = |rider: usize| {
            let (member, mut view) = (&self.members[rider], now[rider].view);
            view.target += self.view.shake(rider) * f64::from(!member.seat.no_shake);
            let posed = |vantage: Vantage| vantage.view(&now[rider].pose, member.ahead);
            let (gates, marker) =
                (outing.gates_of(rider).take(2).collect(), outing.marker_of(rider));
            RiderView { rider, view: self.options.vantage.map_or(view, posed), gates, marker }
        };
        let riders = self.members.iter().zip(&now).enumerate();
        let contents = Contents {
            park: &self.park,
            live: &self.live,
            terrain: outing.ride().terrain(),
            place: &|node| self.placements.between(node, framing.share),
            riders: &riders
                .map(|(rider, (member, now))| {
                    (&member.rider, self.party.is_riding(rider).then_some(now.pose))
                })
                .collect::<Vec<_>>(),
            owners: &self.owners(),
            spots: &[],
            ghost: None,
            seconds: (self.ticks as f64 + framing.share) * TICK,
        };
        let sights: Vec<RiderView> = self.watchers().into_iter().map(sight).collect();
        self.view.picture(&contents, &sights, framing)
    }

    pub(super) fn sound(&self, cues: &mut Cues) {
        cues.music = Some(self.music());
        let (watchers, place) =
            (self.watchers(), |rider: usize| self.skaters()[rider].board().position());
        let is_heard = |rider: &usize| {
            watchers.iter().any(|watcher| place(*watcher).distance(place(*rider)) < EARSHOT)
        };
        (0..self.members.len()).filter(is_heard).for_each(|rider| self.heard_by(rider, cues));
        // The mixer has one voice for each loop, and takes the first.
        cues.loops.sort_by(|a, b| b.1.total_cmp(&a.1));
        match self.party.countdown() {
            Some(seconds) if ((seconds / TICK).round() as u32 + 1).is_multiple_of(60) => {
                cues.play_at(Sound::PickUp, 1.0, 0.75)
            }
            None if self.ticks == 1 => cues.play_at(Sound::PickUp, 1.0, 1.5),
            _ => {}
        }
        let view = self.skaters()[watchers[0]].view();
        let [eye, target] = [view.position, view.target].map(|place| to_vector(place.as_vec3()));
        cues.placed = self.live.sounds.heard(self.live.graph(), eye, target);
    }
}
