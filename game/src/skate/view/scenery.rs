//! Draws what is still in a park, from its baked tiles.

use super::Contents;
use crate::render::material::{Extras, Finish, FinishKey, Solid};
use crate::render::{Drawing, Framing, Layer, Quality, engine_box};
use crate::skate::bake::{Baked, Bakery, Slice, Subject};
use crate::skate::look::Climate;
use fnv::{FnvHashMap, FnvHashSet};
use fyrox::material::MaterialResource;
use glam::{DVec3, Mat4, Vec3};
use std::sync::Arc;
use std::time::Duration;

/// In metres: a detail this large is not missed from a metre off, and haze doubles that from this far.
const UNNOTICED: f32 = 0.006;
const HAZY: f32 = 120.0;
/// In metres.
const TUFT_REACH: f32 = 26.0;
const NEAR: f32 = 10.0;
/// Beyond any camera's reach.
const OUT_OF_SIGHT: Vec3 = Vec3::new(0.0, -1e7, 0.0);
/// Most parks are ready within it, and so never flash up with no ground.
const FIRST_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Scenery {
    /// With its revision, once a script has changed what is still. Until then the park has it.
    own: Option<(u32, Bakery)>,
    /// It stays until a new bake has something to put in its place.
    shown: Option<Arc<Baked>>,
    materials: FnvHashMap<(FinishKey, Extras), MaterialResource>,
    /// The keys of the materials that have been drawn with.
    warmed: FnvHashSet<u64>,
    /// From 0 to 1, while light is being baked.
    pub progress: Option<f32>,
}

impl Scenery {
    pub fn baked(
        &mut self,
        contents: &Contents,
        climate: &Climate,
        framing: Framing,
    ) -> Option<Arc<Baked>> {
        let Contents { park, live, terrain, .. } = *contents;
        let start = || {
            Bakery::start(
                Subject::of(park, live, terrain, climate),
                framing.is_for_a_player,
                &park.light_order,
            )
        };
        let (revision, mut shared) = (live.solids.revision(), park.bakery.borrow_mut());
        // One at a time, or a script that changes a node in each tick would never see any finish.
        self.own.take_if(|(baked, bakery)| {
            revision == 0 || (*baked != revision && !bakery.is_preparing())
        });
        let bakery = match revision {
            0 => shared.get_or_insert_with(start),
            _ => &mut self.own.get_or_insert_with(|| (revision, start())).1,
        };
        let patience = match (framing.is_for_a_player, &self.shown, self.progress) {
            (false, ..) => Duration::MAX,
            (true, None, None) => FIRST_WAIT,
            (true, ..) => Duration::ZERO,
        };
        self.shown = bakery.latest(patience).or(self.shown.take());
        self.progress = bakery.progress();
        self.shown.clone()
    }

    /// Whether the last picture had no ground to show yet.
    pub fn is_awaited(&self) -> bool {
        self.shown.is_none() && self.progress.is_some()
    }

    pub fn add(
        &mut self,
        baked: &Baked,
        (eye, rider): (DVec3, DVec3),
        detail: f32,
        extras: Extras,
        drawings: &mut Vec<Drawing>,
    ) {
        let to_rider = eye.distance(rider) as f32;
        let (eye, mut seen) = (eye.as_vec3() - baked.anchor, Vec::<(&Slice, f32)>::new());
        let unnoticed = |away: f32| Some(UNNOTICED * away * (1.0 + away / HAZY) / detail.powi(2));
        baked.bulk.visit(eye, &unnoticed, &mut |slice, away| seen.push((slice, away)));
        let near_by = |away: f32| (away < tuft_reach(detail)).then_some(0.0);
        baked.tufts.visit(eye, &near_by, &mut |slice, away| seen.push((slice, away)));
        // Nearest first, so that what they hide is never shaded; but what is blended, from the back.
        let order = |(slice, away): &(&Slice, f32)| {
            if slice.solid == Solid::Sheer { -away } else { *away }
        };
        seen.sort_by(|a, b| order(a).total_cmp(&order(b)));
        let mut warming = Vec::new();
        drawings.extend(seen.into_iter().map(|(slice, away)| {
            let kind = &baked.kinds[slice.kind];
            let layer = match slice.solid {
                solid @ (Solid::Fine | Solid::Tufts | Solid::Sheer) => solid.layer(),
                _ if away < NEAR => Layer::Near,
                _ => Layer::Ground,
            };
            let finish = Finish { solid: slice.solid, ..kind.finish.clone() };
            let both = [false, kind.fades]
                .map(|fading| self.material(&finish, Extras { fading, ..extras }));
            // A shader is compiled when it is first drawn with. That is made to be now, not mid-run.
            let cold = both.iter().filter(|material| self.warmed.insert(material.key()));
            warming.extend(cold.map(|material| {
                Drawing::new(&slice.surface, material, layer)
                    .at(Mat4::from_translation(OUT_OF_SIGHT))
            }));
            // Only what is nearer than the rider can hide it.
            let may_fade = kind.fades && away < to_rider;
            let drawing = Drawing::new(&slice.surface, &both[usize::from(may_fade)], layer);
            Drawing {
                bounds: Some(engine_box(slice.bounds.map(|corner| corner + baked.anchor))),
                facets: Some(slice.facets.clone()),
                is_opaque: slice.solid.is_opaque() && !may_fade,
                ..drawing.at(Mat4::from_translation(baked.anchor))
            }
        }));
        drawings.append(&mut warming);
    }

    fn material(&mut self, finish: &Finish, extras: Extras) -> MaterialResource {
        let made = self.materials.entry((finish.key(), extras));
        made.or_insert_with(|| finish.material(extras)).clone()
    }
}

/// How far off blades and petals are drawn, in metres.
pub(super) fn tuft_reach(detail: f32) -> f32 {
    TUFT_REACH * detail
}

/// A view that is a `share` of the frame has fewer pixels to show it in.
pub(super) fn detail(quality: Quality, share: f32) -> f32 {
    share.sqrt()
        * match quality {
            Quality::Low => 0.7,
            Quality::Medium => 1.0,
            Quality::High => 2.2,
        }
}
