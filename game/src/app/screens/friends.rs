//! The screens of playing with friends: joining, choosing a game, pausing it and its results.

use super::{Action, App, Menu, Screen};
use crate::app::friends::Choice;
use crate::app::own_files::short_name;
use crate::mode::Taker;
use crate::skate::party::{in_words, ordinal, title_of};
use crate::skate::{PartyMode, routes};
use crate::ui::{StandingLine, format_points};
use driftlight_sim::skate::party::{Game, MOST_RIDERS, Mark};

pub(super) fn lobby(app: &App) -> Menu<Action> {
    let mut menu = Menu::new(
        "Friends",
        "Up to four can join. Pilots, and friends with no pad, are added once everyone is ready.",
        None,
    );
    menu.page.cards = app.lobby.cards();
    menu
}

pub(super) fn games(app: &App) -> Menu<Action> {
    let (lobby, [game, rule]) = (&app.lobby, title_of(app.lobby.game));
    let steps = |choice| [-1, 1].map(|step| Action::Choose(choice, step));
    let level = app
        .catalogue
        .park(&lobby.level)
        .map_or(short_name(&lobby.level), |park| park.title.clone());
    let mut menu = Menu::new("What shall we play?", rule, Some(Action::Lobby))
        .with_value("Game", game, steps(Choice::Game))
        .with_value("Park", &level, steps(Choice::Level));
    let count = |count: usize| if count == 0 { "None".to_owned() } else { count.to_string() };
    if lobby.game == Game::Horse && lobby.players.len() < MOST_RIDERS {
        menu = menu.with_value("Pass the pad to", &count(lobby.guests), steps(Choice::Guests));
    }
    if routes::for_an_opponent(&lobby.level, lobby.game, lobby.skill).is_some()
        && lobby.players.len() + lobby.guests < MOST_RIDERS
    {
        menu = menu.with_value("Pilots", &count(lobby.pilots), steps(Choice::Pilots));
    }
    if lobby.pilots > 0 {
        menu = menu.with_value("Their skill", &format!("{:?}", lobby.skill), steps(Choice::Skill));
    }
    let line = |seat: &crate::mode::Seat| StandingLine {
        color: seat.paint(),
        name: seat.name(),
        mark: seat
            .rider
            .as_ref()
            .map(|rider| short_name(&rider.to_string_lossy()))
            .unwrap_or_default(),
    };
    menu.page.table = lobby.gathering().seats.iter().map(line).collect();
    menu.with("Start", "", Action::StartParty).with("Back", "", Action::Lobby)
}

pub(super) fn pause(app: &App, party: &PartyMode) -> Menu<Action> {
    if let Some((rider, seat)) =
        app.stranded().and_then(|(stranded, _)| party.seats().find(|(rider, _)| *rider == stranded))
    {
        let menu = Menu::new(
            &format!("{}'s pad is gone", seat.name()),
            "Plug it in, and press a button on it",
            None,
        );
        return menu
            .with(&format!("Go on without {}", seat.name()), "", Action::Leave(rider))
            .with("Title", "", Action::Open(Screen::Title));
    }
    let [game, rule] = title_of(party.game());
    let mut menu = Menu::new(game, rule, Some(Action::Resume))
        .with("Resume", "", Action::Resume)
        .with("Start again", "", Action::Rematch);
    menu = with_changes(menu);
    for (rider, seat) in party.seats().filter(|(_, seat)| !matches!(seat.taker, Taker::Pilot(_))) {
        menu = menu.with(&format!("{} leaves", seat.name()), "", Action::Leave(rider));
    }
    menu.page.table = table(party);
    menu.with("Settings", "", Action::Open(Screen::Settings)).with(
        "Title",
        "",
        Action::Open(Screen::Title),
    )
}

pub(super) fn results(party: &PartyMode) -> Menu<Action> {
    let winners: Vec<String> = party
        .standings()
        .filter(|(standing, _)| standing.place == 1)
        .map(|(_, seat)| seat.name())
        .collect();
    let title =
        if let [winner] = &winners[..] { format!("{winner} wins") } else { "A tie".to_owned() };
    let mut menu =
        Menu::new(&title, title_of(party.game())[0], None).with("Rematch", "", Action::Rematch);
    // A late push is also "up", which would go round to the title.
    menu.wraps = false;
    menu.page.table = table(party);
    with_changes(menu).with("Title", "", Action::Open(Screen::Title))
}

fn with_changes(menu: Menu<Action>) -> Menu<Action> {
    menu.with("Another game", "", Action::Games).with("Change players", "", Action::Lobby).with(
        "Watch replay",
        "",
        Action::Watch,
    )
}

fn table(party: &PartyMode) -> Vec<StandingLine> {
    let lines = party.standings().map(|(standing, seat)| {
        let mark = match standing.mark {
            Mark::Pieces(_, points) => {
                format!("{}  ·  {}", in_words(standing.mark), format_points(points))
            }
            mark => in_words(mark),
        };
        StandingLine {
            color: seat.paint(),
            name: format!("{}  {}", ordinal(standing.place), seat.name()),
            mark,
        }
    });
    lines.collect()
}
