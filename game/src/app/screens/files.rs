//! Choosing a model, a character, a scene or a replay, for desktops where a file cannot be dropped on the window.

use super::{Action, App, Menu, Screen};
use crate::platform::{IS_BROWSER, is_folder, list_folder};
use std::path::Path;

/// Each extension, and what such a file is.
const KINDS: [(&str, &str); 5] = [
    ("glb", "Model"),
    ("gltf", "Model"),
    ("vrm", "Character"),
    ("rgs", "Scene"),
    ("replay", "Replay"),
];

pub(super) fn menu(app: &App, folder: &Path) -> Menu<Action> {
    let (listing, back) = (list_folder(folder), Action::Open(app.home()));
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let go_to = |folder: &Path| Action::Open(Screen::Files(folder.to_owned()));
    let detail = match &listing {
        Ok(_) => folder.display().to_string(),
        Err(cause) => format!("{}: {cause}", folder.display()),
    };
    let (mut menu, listing) =
        (Menu::new("Open a file", &detail, Some(back.clone())), listing.unwrap_or_default());
    menu.page.is_wide = true;
    if IS_BROWSER {
        menu = menu.with("From this computer", "Or drop it on the page", Action::AskForAFile);
    } else if let Some(parent) = folder.parent() {
        menu = menu.with("Up a folder", "", go_to(parent));
    }
    for file in &listing.files {
        let is_of = |extension: &str| {
            file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
        };
        if let Some((_, kind)) = KINDS.iter().find(|(extension, _)| is_of(extension)) {
            menu = menu.with(&abridged(&name(file)), kind, Action::OpenFile(file.clone()));
        }
    }
    for inner in &listing.folders {
        menu = menu.with(&name(inner), "Folder", go_to(inner));
    }
    for (label, place) in
        [("Your replays", app.saves.replay_folder()), ("Your home folder", std::env::home_dir())]
    {
        if let Some(place) = place.filter(|place| is_folder(place) && place != folder) {
            menu = menu.with(label, "", go_to(&place));
        }
    }
    menu.with("Back", "", back)
}

/// Versions of a file differ at the ends of their names, so it is the middle that is left out.
pub(super) fn abridged(name: &str) -> String {
    const HALF: usize = 22;
    let letters: Vec<char> = name.chars().collect();
    if letters.len() <= 2 * HALF + 1 {
        return name.to_owned();
    }
    letters[..HALF].iter().chain(&['…']).chain(&letters[letters.len() - HALF..]).collect()
}
