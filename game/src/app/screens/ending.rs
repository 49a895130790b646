//! The end of the career, over the last park at sunrise.

use super::{Action, App, Menu, Screen};
use crate::level::{Entry, Game};
use crate::skate::wardrobe::Price;

const WORDS: &str =
    "The engine turns, and morning comes to every roof. You brought the light back.";

pub(super) fn menu(app: &App) -> Menu<Action> {
    let (career, map) = (app.career(), Action::Open(Screen::Levels(Game::Skate)));
    let mut menu = Menu::new("Sunrise", WORDS, Some(map.clone()));
    menu.page.is_showcase = true;
    let sum = |count: &dyn Fn(&Entry) -> usize| career.parks().map(count).sum::<usize>();
    let golds = career.toward(Price::Golds(2 * career.stages().count()));
    let totals = [
        ("Beacons lit", [sum(&|park| career.lit(park)), sum(&|park| park.goals.len())]),
        ("Gaps found", [sum(&|park| career.gaps_found(park)), sum(&|park| park.gaps.len())]),
        ("Gold medals", golds),
    ];
    menu.page.facts =
        totals.map(|(label, [has, all])| (label.to_owned(), format!("{has} / {all}"))).into();
    menu.with("Map", "", map).with("Title", "", Action::Open(Screen::Title)).with(
        "Quit",
        "",
        Action::Quit,
    )
}
