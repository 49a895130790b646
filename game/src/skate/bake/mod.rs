//! Makes what is still in a park ready to draw: joined, lit and sorted into tiles. It is done
//! beside the frames, and the light is kept on disk for the next time.

mod atlas;
mod cache;
mod chart;
mod grid;
mod light;
mod rays;
mod simplify;
mod subject;
mod tiles;
mod wear;

pub(super) use subject::{Kind, Subject};
pub(super) use tiles::{Slice, Tile};

use crate::platform::{IS_BROWSER, page};
use crate::render::material::plain_map;
use atlas::Atlas;
use cache::Cache;
use fyrox::core::log::Log;
use fyrox::resource::texture::{TexturePixelKind, TextureResource};
use glam::{UVec2, Vec3};
use light::Lighting;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use subject::Batch;
use web_time::Instant;

/// A level that takes longer to join takes too long to lay even cached light on, for a player to wait.
const QUICK: Duration = Duration::from_millis(600);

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
    results: mpsc::Receiver<Baked>,
    latest: Option<Arc<Baked>>,
    /// Whether the first result is still to come.
    is_preparing: bool,
    work: Arc<Work>,
    ordered: Option<Ordered>,
}

/// In a browser: what is waiting for a worker to put its light in the cache.
struct Ordered {
    subject: Subject,
    batches: Vec<Batch>,
    cache: Cache,
}

/// Counted in triangles of the light map and in vertices.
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
        let ((sender, results), work) = (mpsc::channel(), Arc::new(Work::default()));
        if IS_BROWSER {
            let (latest, ordered) = bake_by_order(subject, order, &work);
            return Self {
                results,
                latest: Some(latest.into()),
                is_preparing: false,
                work,
                ordered,
            };
        }
        let shared = work.clone();
        std::thread::spawn(move || {
            // Threads of its own, or each frame's edge filter would queue behind the bake.
            Log::verify(rayon::ThreadPoolBuilder::new().build().map(|threads| {
                let send = move |baked| _ = sender.send(baked);
                threads.install(|| bake(&subject, is_for_a_player, &shared, &send));
            }));
            shared.due.store(0, Relaxed);
        });
        Self { results, latest: None, is_preparing: true, work, ordered: None }
    }

    /// It waits only for the first, and no longer than `patience`.
    pub fn latest(&mut self, patience: Duration) -> Option<Arc<Baked>> {
        if IS_BROWSER {
            let come =
                self.ordered.take_if(|ordered| ordered.cache.is_filled() || !page::is_baking());
            let lit = come.and_then(|Ordered { subject, batches, cache }| {
                lit_by(&subject, &batches, &cache.read()?)
            });
            self.latest = lit.map(Arc::new).or(self.latest.take());
            return self.latest.clone();
        }
        let next = self.results.recv_timeout(patience * u32::from(self.is_preparing));
        self.is_preparing &= matches!(next, Err(mpsc::RecvTimeoutError::Timeout));
        self.latest = next.ok().map(Arc::new).or(self.latest.take());
        self.latest.clone()
    }

    pub fn is_preparing(&self) -> bool {
        self.is_preparing
    }

    /// From 0 to 1, while light is being worked out.
    pub fn progress(&self) -> Option<f32> {
        let [done, due] = [&self.work.done, &self.work.due].map(|count| count.load(Relaxed));
        let is_under_way =
            if IS_BROWSER { self.ordered.is_some() } else { due > 0 || self.is_preparing };
        is_under_way.then(|| (done as f32 / due.max(1) as f32).min(0.99))
    }
}

impl Drop for Bakery {
    fn drop(&mut self) {
        self.work.is_cancelled.store(true, Relaxed);
    }
}

impl Work {
    /// Returns whether to do it.
    fn take_up(&self, amount: usize) -> bool {
        self.done.fetch_add(amount, Relaxed);
        !self.is_cancelled.load(Relaxed)
    }
}

fn bake(subject: &Subject, is_for_a_player: bool, work: &Work, send: &dyn Fn(Baked)) {
    let (started, (batches, casters)) = (Instant::now(), subject.build());
    let cache = is_for_a_player.then(|| Cache::of(subject, &batches, &casters)).flatten();
    let cached = cache.as_ref().and_then(Cache::read);
    if is_for_a_player && (cached.is_none() || started.elapsed() > QUICK) {
        work.due.store(usize::MAX, Relaxed);
        send(Baked::unlit(subject, &batches));
    }
    if let Some(lit) = cached.and_then(|light| lit_by(subject, &batches, &light)) {
        return send(lit);
    }
    let atlas =
        Atlas::lay_out(&batches, subject.reach, Some(&Lighting::new(subject, casters, work)));
    drop(batches);
    if work.take_up(0) {
        send(Baked::of(subject, &atlas.batches, atlas.size, &atlas.texels));
        cache.inspect(|cache| cache.write(&atlas.light()));
    }
}

/// The page orders the light, and shows the park without it meanwhile. Its worker does the work.
fn bake_by_order(subject: Subject, order: &str, work: &Work) -> (Baked, Option<Ordered>) {
    let (batches, casters) = subject.build();
    let Some(cache) = Cache::of(&subject, &batches, &casters) else {
        return (Baked::unlit(&subject, &batches), None);
    };
    if let Some(lit) = cache.read().and_then(|light| lit_by(&subject, &batches, &light)) {
        return (lit, None);
    }
    if !page::order_light(order) {
        cache.write(
            &Atlas::lay_out(&batches, subject.reach, Some(&Lighting::new(&subject, casters, work)))
                .light(),
        );
    }
    (Baked::unlit(&subject, &batches), Some(Ordered { subject, batches, cache }))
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
            light_map: plain_map(size, TexturePixelKind::RGBA8, texels.as_flattened().to_vec()),
            lamps: subject.lamps.iter().map(|lamp| lamp.place + subject.anchor).collect(),
        }
    }
}
