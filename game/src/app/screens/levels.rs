//! A 2D game's levels, each with its par and its medal, beside how far each chapter has got.

use super::{Action, App, Menu};
use crate::level::{Entry, Game};
use crate::ui::{Badge, format_time};
use driftlight_sim::skate::career::Medal;
use driftlight_sim::skate::outing::Way;

pub(super) fn menu(app: &App, game: Game) -> Menu<Action> {
    let (back, levels) = (Action::Open(app.home()), Vec::from_iter(app.catalogue.levels_of(game)));
    let best = |level: &Entry| app.saves.records.best_time(&level.name);
    let mut menu = Menu::new(&game.label(), game.motto(), Some(back.clone()));
    for (number, chapter) in
        (1..).zip(levels.chunk_by(|a, b| a.billing.chapter == b.billing.chapter))
    {
        let title = &chapter[0].billing.chapter;
        for (place, level) in (1..).zip(chapter) {
            let par = (level.billing.par > 0.0).then(|| format!("Par {}", level.billing.par));
            let note =
                Vec::from_iter(best(level).map(format_time).into_iter().chain(par)).join("  ·  ");
            menu =
                menu.with(&level.title, &note, Action::Play(level.name.clone().into(), Way::Free));
            let badge = Badge {
                text: format!("{number}-{place}"),
                medal: level.billing.medal(best(level)),
            };
            menu.page
                .items
                .last_mut()
                .into_iter()
                .for_each(|item| item.badge = (!title.is_empty()).then(|| badge.clone()));
        }
        let done = chapter.iter().filter(|level| best(level).is_some()).count();
        let golden = chapter
            .iter()
            .filter(|level| level.billing.medal(best(level)) == Some(Medal::Gold))
            .count();
        let progress = format!("{done} / {} done  ·  {golden} gold", chapter.len());
        menu.page
            .facts
            .extend((!title.is_empty()).then(|| (format!("{number}  {title}"), progress)));
    }
    let is_here =
        |level: &&Entry| app.session().is_some_and(|session| session.record_name == level.name);
    let is_to_do = |level: &&Entry| level.billing.number > 0 && best(level).is_none();
    menu.page.selected =
        levels.iter().position(is_here).or(levels.iter().position(is_to_do)).unwrap_or(0);
    menu.page.is_roomy = true;
    menu.with("Back", "", back)
}
