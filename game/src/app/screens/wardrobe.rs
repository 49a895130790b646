//! What the rider wears, beside a ride that shows it.

use super::{Action, App, Menu};
use crate::skate::wardrobe::{Price, REWARDS, Slot};

pub(super) fn menu(app: &App) -> Menu<Action> {
    let (career, back) = (app.career(), Action::Open(app.home()));
    let next = REWARDS.iter().find(|reward| !career.owns(reward)).map(|reward| {
        let [has, asked] = career.toward(reward.price);
        let things =
            if matches!(reward.price, Price::Golds(_)) { "gold medals" } else { "beacons" };
        format!("Next: {}, at {has} / {asked} {things}", reward.in_words())
    });
    let mut menu =
        Menu::new("Wardrobe", next.as_deref().unwrap_or("It is all yours"), Some(back.clone()));
    let mut wear = career.wear();
    for slot in Slot::ALL {
        let worn = Some(slot.of(&mut wear).as_str()).filter(|name| !name.is_empty());
        menu = menu.with_value(
            slot.label(),
            worn.unwrap_or("Standard"),
            [-1, 1].map(|step| Action::Change(slot, step)),
        );
    }
    menu.with("Back", "", back)
}
