//! What the items of our menus do.

use crate::anchors::Anchors;
use crate::catalogue::Entry;
use crate::commands::{Adjust, Create, Tag};
use crate::follow_ups::FollowUps;
use crate::guides::Guides;
use crate::preview::Preview;
use crate::survey::SurveyWindow;
use crate::templates::Template;
use crate::{Open, check, fitting, library, placing, play_here, snapshot, widgets};
use driftlight_game::convert::to_vector;
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::scene::{graph::Graph, node::Node};
use fyroxed_base::scene::{Selection, commands::ChangeSelectionCommand};
use fyroxed_base::world::selection::GraphSelection;
use fyroxed_base::{Editor, message::Message};
use std::path::Path;

const NO_SCENE: &str = "Open a scene first.";

pub(super) enum Action {
    Create(Entry),
    CreateChild(Entry),
    New(&'static Template),
    Join,
    Turn,
    AddPoint,
    Tag(&'static str),
    Check,
    Survey,
    PlayHere,
    Preview,
    FitToCharacter,
    Anchors,
    Flip(Switch),
}

#[derive(Clone, Copy)]
pub(super) enum Switch {
    Snapping,
    Mirroring,
    Marks,
    /// Of an hour, from 0 at night to 2 at sunrise.
    Light(f32),
}

impl Action {
    /// `Err` is what to tell the user.
    pub fn perform(&self, editor: &mut Editor) -> Result<(), String> {
        let sender = editor.message_sender.clone();
        match self {
            Self::Create(entry) => {
                let place =
                    placing::place_in_view(&Open::in_editor(editor).ok_or(NO_SCENE)?, entry);
                sender.do_command(Create::new(entry.clone(), to_vector(place)));
            }
            Self::CreateChild(entry) => {
                let (_, parent) = one_selected(editor).ok_or("Select its parent first.")?;
                sender.do_command(
                    Create::new(entry.clone(), Vector3::y() * entry.height()).under(parent),
                );
            }
            Self::New(template) => sender.send(Message::LoadScene(template.copy(Path::new(""))?)),
            Self::Join | Self::Turn => {
                let (graph, node) = one_selected(editor).ok_or("Select one piece first.")?;
                let command = match self {
                    Self::Join => fitting::join_to_nearest(graph, node)?,
                    _ => fitting::turn_a_quarter(graph, node),
                };
                command.into_iter().for_each(|command| sender.do_command(command));
            }
            Self::AddPoint => {
                let command =
                    one_selected(editor).and_then(|(graph, node)| Create::next_point(graph, node));
                sender.do_command(
                    command.ok_or("Select a rail, a snake run or a curved ramp first.")?,
                );
            }
            Self::Tag(tag) => {
                let selected = Open::in_editor(editor)
                    .map(|open| open.selected)
                    .filter(|nodes| !nodes.is_empty());
                sender.do_command(Tag::new(
                    selected.ok_or("Select a mesh, a model or a piece first.")?,
                    tag,
                ));
            }
            Self::Check => run_check(editor)?,
            Self::Survey => editor.plugins.get_mut::<SurveyWindow>().is_wanted = true,
            Self::PlayHere => play_here::play(editor)?,
            Self::Preview => editor.plugins.get_mut::<Preview>().is_wanted = true,
            Self::FitToCharacter => sender.do_command(Adjust::fit_to_character(
                Open::in_editor(editor).ok_or(NO_SCENE)?.graph,
            )?),
            Self::Anchors => editor.plugins.get_mut::<Anchors>().is_wanted = true,
            Self::Flip(switch) => {
                switch.flip(editor);
                sender.send(Message::ForceSync);
            }
        }
        Ok(())
    }
}

impl Switch {
    pub fn is_on(self, editor: &Editor) -> bool {
        let (habits, guides) =
            (editor.plugins.get::<FollowUps>().habits, editor.plugins.get::<Guides>());
        match self {
            Self::Snapping => habits.snaps,
            Self::Mirroring => habits.mirrors,
            Self::Marks => guides.shows_marks,
            Self::Light(hour) => guides.hour == Some(hour),
        }
    }

    fn flip(self, editor: &mut Editor) {
        let (on, plugins) = (!self.is_on(editor), &mut editor.plugins);
        match self {
            Self::Snapping => plugins.get_mut::<FollowUps>().habits.snaps = on,
            Self::Mirroring => plugins.get_mut::<FollowUps>().habits.mirrors = on,
            Self::Marks => plugins.get_mut::<Guides>().shows_marks = on,
            Self::Light(hour) => plugins.get_mut::<Guides>().hour = on.then_some(hour),
        }
    }
}

fn one_selected(editor: &Editor) -> Option<(&Graph, Handle<Node>)> {
    let open = Open::in_editor(editor)?;
    let [node] = *open.selected else { return None };
    Some((open.graph, node))
}

fn run_check(editor: &mut Editor) -> Result<(), String> {
    let (path, scene) = snapshot(editor).ok_or(NO_SCENE)?;
    let report = check::check(&library(), &path, scene);
    if !report.nodes.is_empty() {
        let selection = Selection::new(GraphSelection::from_list(report.nodes));
        editor.message_sender.do_command(ChangeSelectionCommand::new(selection));
    }
    widgets::tell(editor, report.text);
    Ok(())
}
