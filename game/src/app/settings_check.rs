//! Reports the names in the settings that the game does not know.

use crate::level::Game;
use crate::saves::Saves;
use crate::scene::Library;
use crate::skate::wardrobe::Slot;
use driftlight_sim::text::find_name;

/// The saves do not know which riders and actions there are.
pub(super) fn check_names(library: &Library, saves: &mut Saves) {
    let (settings, riders) = (&saves.settings, saves.settings.riders(library.riders()));
    let actions = || Game::ALL.into_iter().flat_map(|game| game.mode().actions);
    let unknown = settings.controls.ids().filter(|id| actions().all(|action| action.id != *id));
    let mut causes: Vec<String> = unknown
        .map(|id| {
            format!("`{id}` is not an action in this version of the game, and is kept as it is")
        })
        .collect();
    causes.extend(
        Game::ALL.into_iter().flat_map(|game| settings.controls.clashes(game.mode().actions)),
    );
    if settings.characters.contains(&settings.rider) && !riders.contains(&settings.rider) {
        causes.push(format!("the rider {} is missing, so Ember rides", settings.rider));
    } else if find_name(&riders, &settings.rider).is_none() {
        causes.push(format!(
            "`rider` is \"{}\", and is not used: the riders are {}",
            settings.rider,
            riders.join(", ")
        ));
    }
    for slot in Slot::ALL {
        let name = slot.of(&mut settings.wear.clone()).clone();
        if !name.is_empty() && slot.find(&name).is_none() {
            let known: Vec<&str> = slot.rewards().map(|reward| reward.name).collect();
            causes.push(format!(
                "`wear` has \"{name}\", which is not used: the choices are {}",
                known.join(", ")
            ));
        }
    }
    causes.iter().for_each(|cause| saves.complain_of_settings(cause));
}
