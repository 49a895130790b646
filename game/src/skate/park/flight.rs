//! The pilot's ride through a live park, with no picture or sound.

use super::Park;
use crate::error::Error;
use crate::mode::Options;
use driftlight_sim::Rules;
use driftlight_sim::skate::Input;
use driftlight_sim::skate::outing::Outing;
use driftlight_sim::skate::pilot::Pilot;

impl Park {
    /// To the end of the pilot's route. `watcher` is shown each tick.
    pub fn fly(
        &self,
        mut pilot: Pilot,
        options: &Options,
        mut watcher: impl FnMut(Input, &Outing, &Pilot),
    ) -> Result<Outing, Error> {
        let mut outing = self.outing(options)?;
        let mut live = self.bring_to_life(&self.character(options)?, options.goofy);
        live.follow(&outing);
        while let Some(input) = pilot.steer(outing.ride().skater()) {
            live.lead(outing.ride_mut().world_mut());
            outing.step(&input);
            live.follow(&outing);
            watcher(input, &outing, &pilot);
            let watched = pilot.watch(outing.ride().skater(), outing.is_finished());
            watched.map_err(|lost| Error::file(&self.path, lost))?;
        }
        Ok(outing)
    }

    pub(in crate::skate) fn outing(&self, options: &Options) -> Result<Outing, Error> {
        Ok(Outing::new(self.ride(options)?, options.way).with_lit(self.beacons(&options.lit)))
    }
}
