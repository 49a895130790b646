//! Bakes on threads beside the frames.

use super::{Atlas, Baked, Subject, Work, cache::Cache, light::Lighting, lit_by};
use fyrox::core::log::Log;
use std::sync::{Arc, atomic::Ordering::Relaxed, mpsc};
use std::time::Duration;
use web_time::Instant;

/// A level that takes longer to join takes too long to lay even cached light on, for a player to wait.
const QUICK: Duration = Duration::from_millis(600);

pub(super) struct BakeThread {
    results: mpsc::Receiver<Baked>,
    /// Whether the first result is still to come.
    pub is_preparing: bool,
    work: Arc<Work>,
}

impl BakeThread {
    pub fn start(subject: Subject, is_for_a_player: bool) -> Self {
        let ((sender, results), work) = (mpsc::channel(), Arc::new(Work::default()));
        let shared = work.clone();
        std::thread::spawn(move || {
            // Threads of its own, or each frame's edge filter would queue behind the bake.
            Log::verify(rayon::ThreadPoolBuilder::new().build().map(|threads| {
                let send = move |baked| _ = sender.send(baked);
                threads.install(|| bake(&subject, is_for_a_player, &shared, &send));
            }));
            shared.due.store(0, Relaxed);
        });
        Self { results, is_preparing: true, work }
    }

    pub fn next(&mut self, patience: Duration) -> Option<Baked> {
        let next = self.results.recv_timeout(patience * u32::from(self.is_preparing));
        self.is_preparing &= matches!(next, Err(mpsc::RecvTimeoutError::Timeout));
        next.ok()
    }

    pub fn progress(&self) -> Option<f32> {
        let [done, due] = [&self.work.done, &self.work.due].map(|count| count.load(Relaxed));
        (due > 0 || self.is_preparing).then(|| (done as f32 / due.max(1) as f32).min(0.99))
    }
}

impl Drop for BakeThread {
    fn drop(&mut self) {
        self.work.is_cancelled.store(true, Relaxed);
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
    if !work.is_cancelled.load(Relaxed) {
        send(Baked::of(subject, &atlas.batches, atlas.size, &atlas.texels));
        cache.inspect(|cache| cache.write(&atlas.light()));
    }
}
