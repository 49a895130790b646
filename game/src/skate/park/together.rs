//! A park with several riders in it.

use super::{Park, Prefab};
use crate::error::Error;
use crate::mode::{Options, Seat};
use crate::skate::nodes::rider::Character;
use driftlight_sim::skate::party::Canvas;
use driftlight_sim::skate::{Ride, skater::Skater};
use fyrox::scene::Scene;
use std::path::PathBuf;
use std::sync::Arc;

impl Park {
    /// Adds the next seat. With no prefab, it has the level's rider. A path is only for messages.
    pub(crate) fn with_seat(mut self, prefab: Option<(PathBuf, Scene)>) -> Self {
        self.seated.push(prefab.map(|(path, prefab)| Prefab::read(&path, prefab)));
        self
    }

    pub(super) fn prefab(&self, seat: usize) -> &Prefab {
        self.seated.get(seat).and_then(Option::as_ref).unwrap_or(&self.rider)
    }

    pub(in crate::skate) fn characters(&self, seats: &[Seat]) -> Result<Vec<Character>, Error> {
        let character = |(index, seat): (usize, &Seat)| {
            let own = self.prefab(index).character.clone().map_err(Error::Unplayable)?;
            Ok(Character {
                rest: if seat.goofy { own.rest.mirrored() } else { own.rest },
                team: Some(seat.paint()),
                ..own
            })
        };
        seats.iter().enumerate().map(character).collect()
    }

    /// The first starts where it would alone, and the rest beside it.
    pub(in crate::skate) fn ride_together(
        &self,
        options: &Options,
        seats: &[Seat],
    ) -> Result<(Ride, Vec<Character>), Error> {
        let (alone, riders) = (self.ride(options)?, self.characters(seats)?);
        let starts = alone.skater().start().abreast(&self.terrain, seats.len());
        let mut skaters = Vec::new();
        for (((seat, rider), start), seed) in seats.iter().zip(&riders).zip(starts).zip(0..) {
            let mut tuning = rider.tuning.clone();
            options.tune(&mut tuning)?;
            tuning.tricks.sway *= f64::from(!seat.perfect_balance);
            tuning.tricks.bails = if seat.no_bails { 0 } else { tuning.tricks.bails };
            skaters.push(Skater::new(
                &self.terrain,
                rider.rest.clone(),
                tuning,
                start,
                options.seed.wrapping_add(seed),
            ));
        }
        let mut skaters = skaters.into_iter();
        let first =
            skaters.next().ok_or_else(|| Error::file(&self.path, "there is nobody to ride it"))?;
        Ok((skaters.fold(Ride::of(alone.world().again(), first), Ride::joined_by), riders))
    }

    /// It is made when it is first asked for.
    pub(in crate::skate) fn canvas(&self) -> Arc<Canvas> {
        self.canvas.get_or_init(|| self.solids.canvas(&self.scene.graph).into()).clone()
    }
}
