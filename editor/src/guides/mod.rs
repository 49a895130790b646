//! Shows how a park will ride: the selection's size and flights, what the board can use, and the
//! light of an hour. None of it is in the scene that is saved.

pub mod forecast;
pub mod readout;

use crate::{Open, graph_mut, library, snapshot};
use driftlight_game::skate::{Backdrop, Guide};
use driftlight_game::{Library, SceneKind};
use driftlight_sim::skate::survey::Flight;
use forecast::Forecast;
use fyrox::core::color::Color;
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::scene::node::Node;
use fyroxed_base::{Editor, plugin::EditorPlugin};
use glam::DVec3;
use readout::Readout;
use std::thread::JoinHandle;

const STAGE: &str = "Driftlight's guides";
/// Of a flight without an ollie, and with.
const FLIGHTS: [Color; 2] = [Color::opaque(0x2e, 0xc8, 0xff), Color::opaque(0xff, 0xd0, 0x20)];
/// Under a flight, so that it shows against pale ground.
const CASING: Color = Color::opaque(0x20, 0x14, 0x48);
const CRASH: Color = Color::opaque(0xff, 0x30, 0x40);
const GRINDS: (&str, Color) = ("Edges that grind", Color::opaque(0xff, 0x7a, 0x10));
const LIPS: (&str, Color) = ("Lips that return you", Color::opaque(0x20, 0xf0, 0x60));
const WALLS: (&str, Color) = ("Walls that ride", Color::opaque(0xff, 0x40, 0xe0));

#[derive(Default)]
pub(crate) struct Guides {
    pub shows_marks: bool,
    /// From 0 at night to 2 at sunrise. With none, the light is plain.
    pub hour: Option<f32>,
    is_stale: bool,
    library: Option<Library>,
    riding: Option<JoinHandle<Option<Forecast>>>,
    drawn: Vec<Guide>,
    flights_in_words: Vec<(String, Color)>,
    backdrop: Backdrop,
    readout: Readout,
}

impl EditorPlugin for Guides {
    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.is_stale = true;
    }

    fn on_scene_changed(&mut self, _: &mut Editor) {
        self.riding = None;
        self.take(Forecast::default());
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.riding.is_some() || self.is_stale
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(ridden) = self.riding.take_if(|riding| riding.is_finished()) {
            self.take(ridden.join().ok().flatten().unwrap_or_default());
        }
        let is_park = Open::in_editor(editor)
            .is_some_and(|open| SceneKind::of(open.graph) == SceneKind::Park);
        if self.riding.is_none() && std::mem::take(&mut self.is_stale) {
            self.riding = is_park.then(|| self.ride(editor)).flatten();
            if self.riding.is_none() {
                self.take(Forecast::default());
            }
        }
        self.draw(editor, is_park);
    }
}

impl Guides {
    /// A large park takes a second to ride, which the editor does not wait for.
    fn ride(&mut self, editor: &mut Editor) -> Option<JoinHandle<Option<Forecast>>> {
        let (open, with_marks) = (Open::in_editor(editor)?, self.shows_marks);
        let flown = match open.selected {
            [node] => open
                .graph
                .try_get_node(*node)
                .ok()
                .filter(|node| forecast::is_flown(open.graph, node)),
            _ => None,
        };
        let flown = flown.map(|node| node.handle()).or(with_marks.then(Default::default))?;
        let ((_, scene), library) =
            (snapshot(editor)?, self.library.get_or_insert_with(library).clone());
        Some(std::thread::spawn(move || Forecast::of(&library, scene, flown, with_marks)))
    }

    fn take(&mut self, forecast: Forecast) {
        let words = |has_ollie: bool| {
            Some((forecast.in_words(has_ollie)?, FLIGHTS[usize::from(has_ollie)]))
        };
        self.flights_in_words = [false, true].into_iter().filter_map(words).collect();
        let Forecast { marks, flights } = forecast;
        // A lip is often an edge that grinds too.
        let lips = marks.lips.into_iter().map(|line| line.map(|end| end + DVec3::Y * 0.2));
        self.drawn = vec![
            Guide::new(marks.grinds, 0.075, GRINDS.1),
            Guide::new(lips, 0.06, LIPS.1),
            Guide::new(marks.walls, 0.04, WALLS.1),
        ];
        self.drawn.extend(flights.iter().flat_map(|(flight, _)| arc(flight)));
    }

    fn draw(&mut self, editor: &mut Editor, is_park: bool) -> Option<()> {
        let size = Open::in_editor(editor)
            .filter(|_| is_park)
            .and_then(|open| readout::size_in_words(open.graph, open.selected));
        let key = [GRINDS, LIPS, WALLS].into_iter().filter(|_| is_park && self.shows_marks);
        let lines = key.map(|(words, color)| (words.to_owned(), color));
        let lines =
            lines.chain(size.map(|size| (size, Color::WHITE))).chain(self.flights_in_words.clone());
        self.readout.show(editor, lines.collect());

        let open = Open::in_editor(editor)?;
        let (view, root) = (open.view(), open.scene.editor_objects_root.to_base::<Node>());
        let graph = graph_mut(editor)?;
        let stage = graph.find_by_name(root, STAGE).map(|(stage, _)| stage).unwrap_or_else(|| {
            let stage = graph.add_node(Backdrop::stage());
            graph[stage].set_name(STAGE);
            graph.link_nodes(stage, root);
            stage
        });
        self.backdrop.show(graph, stage, self.hour.filter(|_| is_park), view, &self.drawn);
        Some(())
    }
}

/// Bold in the air and dotted on the ground, with a cross where it crashes.
fn arc(flight: &Flight) -> [Guide; 4] {
    let color = FLIGHTS[usize::from(flight.has_ollie)];
    let lines = || flight.path.windows(2).map(|pair| [pair[0], pair[1]]).enumerate();
    let air = lines().filter(|(tick, _)| flight.air.contains(tick));
    let ground = lines().filter(|(tick, _)| {
        !flight.air.contains(tick) && tick % 4 == 2 * usize::from(flight.has_ollie)
    });
    let end = flight.path.last().filter(|_| !flight.is_clean);
    let cross = end
        .into_iter()
        .flat_map(|end| DVec3::AXES.map(|axis| [end - axis * 0.35, end + axis * 0.35]));
    [
        Guide::new(
            air.clone().map(|(_, line)| line.map(|end| end - DVec3::Y * 0.08)),
            0.06,
            CASING,
        ),
        Guide::new(air.map(|(_, line)| line), 0.06, color),
        Guide::new(ground.map(|(_, line)| line), 0.06, color),
        Guide::new(cross, 0.07, CRASH).on_top(),
    ]
}
