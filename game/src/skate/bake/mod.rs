//! Makes what is still in a park ready to draw: joined, lit and sorted into tiles. It is done
//! beside the frames, and the light is kept on disk for the next time.

mod atlas;
mod cache;
mod chart;
mod grid;
mod light;
mod rays;
mod scuffs;
mod simplify;
mod subject;
mod thread;
mod tiles;
mod worker;

pub(super) use subject::{Kind, Subject};
pub(super) use tiles::{Slice, Tile};

use crate::platform::IS_BROWSER;
use crate::render::material::plain_map;
use atlas::Atlas;
use fyrox::resource::texture::{TexturePixelKind, TextureResource, TextureWrapMode};
use glam::{UVec2, Vec3};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use subject::Batch;
use thread::BakeThread;
use worker::Ordered;

/// Sun, sky, lamps and beacons, or a colour.
type Texel = [u8; 4];

pub(super) struct Baked {
    /// What the tiles are measured from.
    pub anchor: Vec3,
    pub kinds: Vec<Kind>,
    pub bulk: Tile,
    /// Blades and petals, which are drawn from near by or not at all.
    pub tufts: Tile,
    pub light_map: TextureResource,
    /// Where each lamp is.
    pub lamps: Vec<Vec3>,
}

/// A bake under way, or done. Dropping it stops the work.
pub(super) struct Bakery {
    latest: Option<Arc<Baked>>,
    baker: Baker,
}

enum Baker {
    Thread(BakeThread),
    /// In a browser, until a worker's light has come.
    Worker(Option<Box<Ordered>>),
}

/// Counted in cubes of the light map and in handfuls of vertices.
#[derive(Default)]
struct Work {
    done: AtomicUsize,
    due: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl Bakery {
    /// For a player, the scenery comes first without its light, unless that is quickly had.
    /// Otherwise it comes once, whole, and no file is touched.
    /// `order` would have a browser's worker open the same park.
    pub fn start(subject: Subject, is_for_a_player: bool, order: &str) -> Self {
        if IS_BROWSER {
            let (first, ordered) = Ordered::place(subject, order);
            return Self {
                latest: Some(first.into()),
                baker: Baker::Worker(ordered.map(Box::new)),
            };
        }
        Self { latest: None, baker: Baker::Thread(BakeThread::start(subject, is_for_a_player)) }
    }

    /// It waits only for the first, and no longer than `patience`.
    pub fn latest(&mut self, patience: Duration) -> Option<Arc<Baked>> {
        let next = match &mut self.baker {
            Baker::Thread(thread) => thread.next(patience),
            Baker::Worker(ordered) => {
                ordered.take_if(|ordered| ordered.is_over()).and_then(|ordered| ordered.collect())
            }
        };
        self.latest = next.map(Arc::new).or(self.latest.take());
        self.latest.clone()
    }

    pub fn is_preparing(&self) -> bool {
        matches!(&self.baker, Baker::Thread(thread) if thread.is_preparing)
    }

    /// From 0 to 1, while light is being worked out.
    pub fn progress(&self) -> Option<f32> {
        match &self.baker {
            Baker::Thread(thread) => thread.progress(),
            Baker::Worker(ordered) => ordered.as_ref().map(|_| 0.0),
        }
    }
}

impl Work {
    /// Returns whether to do it.
    fn take_up(&self, amount: usize) -> bool {
        self.done.fetch_add(amount, Relaxed);
        !self.is_cancelled.load(Relaxed)
    }
}

/// `None` if it is the light of something else.
fn lit_by(subject: &Subject, batches: &[Batch], light: &[Texel]) -> Option<Baked> {
    let mut atlas = Atlas::lay_out(batches, subject.reach, None);
    atlas.set_light(light).then(|| Baked::of(subject, &atlas.batches, atlas.size, &atlas.texels))
}

impl Baked {
    fn unlit(subject: &Subject, batches: &[Batch]) -> Self {
        Self::of(subject, batches, UVec2::ONE, &[[u8::MAX; 4]])
    }

    fn of(subject: &Subject, batches: &[Batch], size: UVec2, texels: &[Texel]) -> Self {
        Self {
            anchor: subject.anchor,
            kinds: batches.iter().map(|batch| batch.kind.clone()).collect(),
            bulk: Tile::of_bulk(batches),
            tufts: Tile::of_tufts(batches),
            light_map: plain_map(
                size,
                TexturePixelKind::RGBA8,
                TextureWrapMode::Repeat,
                texels.as_flattened().to_vec(),
            ),
            lamps: subject.lamps.iter().map(|lamp| lamp.place + subject.anchor).collect(),
        }
    }
}
