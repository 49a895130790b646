//! Bakes in a browser, which has no threads. The page orders the light from a worker, which opens the
//! same park and puts its light in the cache.

use super::{Atlas, Baked, Batch, Subject, Work, cache::Cache, light::Lighting, lit_by};
use crate::platform::page;

/// What is waiting for its light.
pub(super) struct Ordered {
    subject: Subject,
    batches: Vec<Batch>,
    cache: Cache,
}

impl Ordered {
    /// With what to show meanwhile. In the worker itself, this does the work.
    pub fn place(subject: Subject, order: &str) -> (Baked, Option<Self>) {
        let (batches, casters) = subject.build();
        let Some(cache) = Cache::of(&subject, &batches, &casters) else {
            return (Baked::unlit(&subject, &batches), None);
        };
        if let Some(lit) = cache.read().and_then(|light| lit_by(&subject, &batches, &light)) {
            return (lit, None);
        }
        if !page::order_light(order) {
            let work = Work::default();
            let lighting = Lighting::new(&subject, casters, &work);
            cache.write(&Atlas::lay_out(&batches, subject.reach, Some(&lighting)).light());
        }
        (Baked::unlit(&subject, &batches), Some(Self { subject, batches, cache }))
    }

    /// Whether the light has come, or never will.
    pub fn is_over(&self) -> bool {
        self.cache.is_filled() || !page::is_baking()
    }

    pub fn collect(self) -> Option<Baked> {
        lit_by(&self.subject, &self.batches, &self.cache.read()?)
    }
}
