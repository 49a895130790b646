//! Play from here. FyroxEd passes the game no arguments but its build profile's, so the place is
//! added to those until the game has started.

use crate::{Open, library, snapshot};
use driftlight_game::skate::Park;
use driftlight_game::{SceneKind, blob, tongue};
use driftlight_sim::motion::heading_toward;
use driftlight_sim::skate::camera::View;
use driftlight_sim::terrain::Terrain;
use fyroxed_base::settings::build::BuildSettings;
use fyroxed_base::{Editor, Mode, message::Message, plugin::EditorPlugin};

const SPAWN: &str = "--spawn";
/// The height of the normal of the steepest ground to start on.
const STEEPEST: f64 = 0.5;

pub(crate) struct PlayHere;

impl EditorPlugin for PlayHere {
    /// The settings may have been saved with a place in them.
    fn on_start(&mut self, editor: &mut Editor) {
        forget_place(&mut editor.settings.build);
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        if !matches!(editor.mode, Mode::Build { .. }) {
            forget_place(&mut editor.settings.build);
        }
    }
}

pub(crate) fn play(editor: &mut Editor) -> Result<(), String> {
    let open = Open::in_editor(editor).ok_or("Open a level first.")?;
    let (view, kind) = (open.view(), SceneKind::of(open.graph));
    let flat = |scale: f32| {
        let pixels = view.position * f64::from(scale);
        vec![SPAWN.to_owned(), format!("{:.0},{:.0}", -pixels.x, pixels.y)]
    };
    let place = match (kind, snapshot(editor)) {
        (SceneKind::Blob, _) => flat(blob::PLANE.0),
        (SceneKind::Tongue, _) => flat(tongue::PLANE.0),
        (SceneKind::Park, Some((path, scene))) => {
            let park =
                Park::from_scene(&library(), &path, scene).map_err(|error| error.to_string())?;
            place_in(park.terrain(), view)
                .ok_or("Put some ground in the middle of the view first.")?
        }
        _ => return Err("Open a level first.".to_owned()),
    };
    if editor.scenes.current_scene_entry_ref().path.is_none() {
        return Err("Save the scene first.".to_owned());
    }
    give_place(&mut editor.settings.build, place);
    editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true });
    Ok(())
}

/// The arguments that start a rider in the middle of the view, facing the way that it looks.
pub fn place_in(terrain: &Terrain, view: View) -> Option<Vec<String>> {
    let ahead = view.target - view.position;
    let ground =
        terrain.ray(view.position, ahead * 2e3).filter(|hit| hit.surface.y > STEEPEST)?.point;
    Some(vec![
        SPAWN.to_owned(),
        format!("{:.3},{:.3},{:.3}", ground.x, ground.y, ground.z),
        format!("--heading={:.1}", heading_toward(ahead).to_degrees()),
    ])
}

pub fn give_place(settings: &mut BuildSettings, place: Vec<String>) {
    forget_place(settings);
    if let Some(profile) = settings.profiles.get_mut(settings.selected_profile) {
        let command = &mut profile.run_command;
        if !std::mem::replace(&mut command.skip_passthrough_marker, true) {
            command.args.push("--".to_owned());
        }
        command.args.extend(place);
    }
}

pub fn forget_place(settings: &mut BuildSettings) {
    for command in settings.profiles.iter_mut().map(|profile| &mut profile.run_command) {
        let Some(first) = command.args.iter().position(|argument| argument == SPAWN) else {
            continue;
        };
        command.args.truncate(first);
        command.skip_passthrough_marker =
            command.args.pop_if(|argument| argument == "--").is_none();
    }
}
