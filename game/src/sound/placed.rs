//! A scene's Sound nodes. Its engine has no device, so they keep time by the tick, and the mixer
//! plays what they say.

use driftlight_sim::TICK;
use fyrox::core::algebra::{Isometry3, Point3, Vector3};
use fyrox::core::pool::Handle;
use fyrox::scene::sound::{Sound, Status};
use fyrox::scene::{graph::Graph, node::Node};
use fyrox_sound::buffer::SoundBufferResource;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Debug)]
pub(crate) struct PlacedSound {
    /// Tells one playing of a sound from every other.
    pub playing: u64,
    pub buffer: SoundBufferResource,
    /// How much of it has been played.
    pub seconds: f64,
    /// From a listener who faces +Z with +X on the right, as the mixer's does.
    pub position: Vector3<f32>,
    pub gain: f32,
    pub pitch: f64,
    pub panning: f32,
    pub is_looping: bool,
    pub spatial_blend: f32,
    pub radius: f32,
    pub rolloff: f32,
    pub max_distance: f32,
}

/// For each node that is playing or paused: which playing it is, and the seconds played.
#[derive(Default)]
pub(crate) struct SoundNodes(BTreeMap<Handle<Node>, (u64, f64)>);

impl SoundNodes {
    /// One tick. A sound that has reached its end is stopped, as scripts expect.
    pub fn step(&mut self, graph: &mut Graph) {
        static BEGUN: AtomicU64 = AtomicU64::new(0);
        let mut before = std::mem::take(&mut self.0);
        for (handle, node) in graph.pair_iter_mut().filter(|(_, node)| node.is_globally_enabled()) {
            let Some(sound) =
                node.cast_mut::<Sound>().filter(|sound| sound.status() != Status::Stopped)
            else {
                continue;
            };
            let Some(length) = length_of(sound) else { continue };
            let begin = || (BEGUN.fetch_add(1, Ordering::Relaxed), sound.playback_time().into());
            let (playing, mut seconds) = before.remove(&handle).unwrap_or_else(begin);
            seconds += TICK * sound.pitch().abs() * f64::from(sound.status() == Status::Playing);
            if seconds < length || sound.is_looping() {
                self.0.insert(handle, (playing, seconds % length));
            } else {
                sound.stop();
            }
        }
    }

    /// As heard from `eye`, facing `target`.
    pub fn heard(
        &self,
        graph: &Graph,
        eye: Vector3<f32>,
        target: Vector3<f32>,
    ) -> Vec<PlacedSound> {
        let listener = Isometry3::face_towards(&eye.into(), &target.into(), &Vector3::y());
        let placed = |(handle, &(playing, seconds)): (&Handle<Node>, &(u64, f64))| {
            let sound =
                fyrox::graph::SceneGraph::try_get_node(graph, *handle).ok()?.cast::<Sound>()?;
            Some(PlacedSound {
                playing,
                buffer: sound.buffer().filter(|_| sound.status() == Status::Playing)?,
                seconds,
                position: listener
                    .inverse_transform_point(&Point3::from(sound.global_position()))
                    .coords
                    .component_mul(&Vector3::new(-1.0, 1.0, 1.0)),
                gain: sound.gain(),
                pitch: sound.pitch(),
                panning: sound.panning(),
                is_looping: sound.is_looping(),
                spatial_blend: sound.spatial_blend(),
                radius: sound.radius(),
                rolloff: sound.rolloff_factor(),
                max_distance: sound.max_distance(),
            })
        };
        self.0.iter().filter_map(placed).collect()
    }
}

/// In seconds. `None` if there is nothing to play.
fn length_of(sound: &Sound) -> Option<f64> {
    let buffer = sound.buffer()?;
    let seconds = buffer.data_ref().as_loaded_ref()?.duration().as_secs_f64();
    (seconds > 0.0).then_some(seconds)
}
