//! Moves and draws the dressing that is alive: birds wheel, and watchers follow the rider and cheer.

use super::drop_shadows::Footprint;
use super::{Contents, RiderView};
use crate::render::material::Extras;
use crate::render::{Drawing, Ink, engine_box};
use crate::skate::Dressing;
use crate::skate::look::decor::creatures::{Gesture, flock};
use crate::skate::look::{Decor, Look, Recipe};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::{Snapshot, Touch};
use fnv::FnvHashMap;
use fyrox::core::{color::Color, pool::Handle};
use fyrox::scene::node::Node;
use glam::{Mat4, Quat, Vec3};

/// In metres: how far off a watcher is drawn, and how far it sees.
const FURTHEST: f32 = 55.0;
const SIGHT: f32 = 30.0;
const CHEER_TICKS: u32 = 150;
const WINCE_TICKS: u32 = 40;

/// How the watchers feel, as the ticks left of each feeling. It follows snapshots, so a replay has it too.
#[derive(Default)]
pub(in crate::skate) struct Mood {
    score: Option<u64>,
    cheering: u32,
    wincing: u32,
}

/// Each watcher's gestures, as they are first needed.
#[derive(Default)]
pub(super) struct Creatures(FnvHashMap<(Handle<Node>, Gesture), (Recipe, Vec<Drawing>)>);

impl Mood {
    pub fn step(&mut self, riders: &[Snapshot]) {
        let (score, has_fallen) = (
            riders.iter().map(|now| now.score).sum(),
            riders.iter().any(|now| now.touch == Touch::Body),
        );
        let has_scored = self.score.replace(score).is_some_and(|before| score > before);
        self.cheering = if has_scored { CHEER_TICKS } else { self.cheering.saturating_sub(1) };
        self.wincing = if has_fallen { WINCE_TICKS } else { self.wincing.saturating_sub(1) };
    }
}

impl Creatures {
    /// Birds go into `glow`, which is measured from `anchor`, tinted by the `light`.
    pub fn add_birds(contents: &Contents, light: Color, anchor: Vec3, glow: &mut Mesh<Ink>) {
        for (node, dressing) in alive(contents, Decor::Birds) {
            let first = glow.vertices.len();
            flock(
                glow,
                &dressing.form,
                dressing.paint.lerp(light, 0.6).into(),
                contents.seconds as f32,
            );
            let transform = Mat4::from_translation(-anchor) * (contents.place)(node);
            glow.vertices[first..]
                .iter_mut()
                .for_each(|vertex| vertex.position = transform.transform_point3(vertex.position));
        }
    }

    /// Returns where the nearer ones stand.
    pub fn add_watchers(
        &mut self,
        contents: &Contents,
        sight: &RiderView,
        mood: &Mood,
        drawings: &mut Vec<Drawing>,
    ) -> Vec<Footprint> {
        let mut footprints = Vec::new();
        let [eye, rider] =
            [sight.view.position, contents.focus(sight)].map(|place| place.as_vec3());
        for (node, dressing) in alive(contents, Decor::Watcher) {
            let (scale, own_turn, place) = (contents.place)(node).to_scale_rotation_translation();
            let height = dressing.form.height as f32 * scale.y.abs();
            if place.distance(eye) > FURTHEST * height {
                continue;
            }
            // No two move in step.
            let beat = contents.seconds as f32 * (2.6 + 0.3 * place.x.sin()) + place.z;
            let interest = ((SIGHT - place.distance(rider)) / 4.0).clamp(0.0, 1.0);
            let (gesture, hop) = match (interest > 0.5, mood.wincing > 0, mood.cheering > 0) {
                (true, true, _) => (Gesture::Wincing, 0.0),
                (true, _, true) if beat.rem_euclid(2.0) < 1.0 => (Gesture::CheeringLeft, 0.3),
                (true, _, true) => (Gesture::CheeringRight, 0.3),
                _ => (Gesture::Watching, 0.015),
            };
            let turn = own_turn.slerp(
                Quat::from_rotation_y((rider.x - place.x).atan2(rider.z - place.z)),
                interest,
            );
            let lifted = place + Vec3::Y * hop * height * (std::f32::consts::PI * beat).sin().abs();
            if interest > 0.0 {
                let soles = Vec3::new(0.17, 0.0, 0.12) * height;
                let over = Mat4::from_rotation_translation(turn, place + Vec3::Y * 0.05);
                footprints.push(Footprint::of([-soles, soles], over));
            }
            let (recipe, key) = (dressing.recipe(), (node.handle(), gesture));
            if self.0.get(&key).is_none_or(|(built, _)| *built != recipe) {
                let look = Look::of_watcher(&dressing.form, *dressing.paint, gesture);
                self.0.insert(key, (recipe, look.drawings(false, Extras::default())));
            }
            let (transform, bounds) = (
                Mat4::from_scale_rotation_translation(scale.abs(), turn, lifted),
                Some(engine_box([place - height, place + 1.4 * height])),
            );
            drawings.extend(
                self.0[&key]
                    .1
                    .iter()
                    .map(|drawing| Drawing { bounds, ..drawing.clone().at(transform) }),
            );
        }
        footprints
    }
}

fn alive<'a>(
    contents: &'a Contents,
    decor: Decor,
) -> impl Iterator<Item = (&'a Node, &'a Dressing)> {
    contents.shown_nodes().filter_map(move |node| {
        Some((node, node.cast::<Dressing>().filter(|it| it.form.decor == decor)?))
    })
}
