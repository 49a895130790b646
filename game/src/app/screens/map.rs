//! Every park and both 2D games, beside a map of how far the player has come.

use super::{Action, App, Menu, Screen};
use crate::app::career::Career;
use crate::level::{Entry, Game};
use crate::render::rgb;
use crate::ui::{Landmark, MapStop};

const LANDMARKS: [Landmark; 3] = [Landmark::Tree, Landmark::Tower, Landmark::Wheel];

pub(super) fn menu(app: &App) -> Menu<Action> {
    let (career, back) = (app.career(), Action::Open(app.home()));
    let mut menu = Menu::new("Map", &next_step(&career), Some(back.clone()));
    for (item, park) in career.parks().enumerate() {
        let note = if park.goals.is_empty() {
            String::new()
        } else {
            format!("{} / {}", career.lit(park), park.goals.len())
        };
        menu = match career.barred_by(park) {
            Some(before) => {
                let needed = career.standing(before).needed;
                let reason = format!(
                    "Light {needed} beacons in {} first, or open everything in Settings.",
                    before.title
                );
                menu.with(&park.title, "Locked", Action::Explain(reason))
            }
            None => menu.with(&park.title, &note, Action::Open(Screen::Ways(park.name.clone()))),
        };
        menu.page.map.extend(stop(&career, park, item));
    }
    for (game, color, landmark) in
        [(Game::Blob, 0xff7ab8, Landmark::Blob), (Game::Tongue, 0x74d8b0, Landmark::Frog)]
    {
        let levels = app.catalogue.levels_of(game).filter(|level| !level.name.ends_with("sandbox"));
        let lights: Vec<bool> =
            levels.map(|level| app.saves.records.best_time(&level.name).is_some()).collect();
        let note =
            format!("{} / {}", lights.iter().filter(|is_done| **is_done).count(), lights.len());
        let (item, title, color) = (menu.page.items.len(), game.label(), rgb(color));
        menu = menu.with(&title, &note, Action::Open(Screen::Levels(game)));
        menu.page.map.push(MapStop { item, title, color, landmark, lights, ..MapStop::default() });
    }
    if career.is_won() || app.saves.settings.everything_open {
        menu = menu.with("The ending", "", Action::Ending);
    }
    let is_current =
        |park: &Entry| career.current().is_some_and(|current| current.name == park.name);
    let is_here =
        |park: &Entry| app.session().is_some_and(|session| session.record_name == park.name);
    // A park that has just been opened comes before the one that the player is in.
    let here = career.parks().position(is_here).filter(|_| {
        app.saves.settings.everything_open
            || career.current().is_none_or(|park| career.lit(park) > 0)
    });
    menu.page.selected = here.or(career.parks().position(is_current)).unwrap_or(0);
    menu.with("Your models", "", Action::Open(Screen::OwnFiles))
        .with("Wardrobe", "", Action::Open(Screen::Wardrobe))
        .with("Back", "", back)
}

/// A park with no Park info is listed, and not drawn.
fn stop(career: &Career, park: &Entry, item: usize) -> Option<MapStop> {
    let landmark = park.stage().map(|stage| LANDMARKS[(stage as usize - 1) % LANDMARKS.len()]);
    Some(MapStop {
        item,
        title: park.title.clone(),
        color: park.details.as_ref()?.color,
        landmark: landmark.unwrap_or_default(),
        is_on_the_way: park.stage().is_some(),
        is_locked: career.barred_by(park).is_some(),
        lights: career.goals_met(park),
        medals: park.stage().map(|_| career.medals(park)),
    })
}

fn next_step(career: &Career) -> String {
    let Some(current) =
        career.current().filter(|_| !career.is_won() && !career.saves.settings.everything_open)
    else {
        return Game::Skate.motto().to_owned();
    };
    let (standing, mut later) =
        (career.standing(current), career.stages().skip_while(|park| park.name != current.name));
    let prize = later.nth(1).map_or("the ending", |next| &next.title);
    format!("Light {} more in {} to reach {prize}", standing.needed - standing.lit, current.title)
}
