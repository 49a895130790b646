//! What is to be baked: a copy of all that is still in a graph, which another thread can work on.

use super::rays::Caster;
use crate::render::anchor_near;
use crate::render::material::{Finish, Solid};
use crate::render::scenery::SceneryMesh;
use crate::scene::convert::to_glam;
use crate::skate::import::Model;
use crate::skate::look::{Climate, Palette, Recipe};
use crate::skate::nodes::{Hollows, sketch::recipe_of};
use crate::skate::park::{LivePark, Park, casts_shadow, is_solid};
use driftlight_sim::terrain::Terrain;
use fnv::FnvHashMap;
use glam::{DVec3, Mat4, Vec3};
use rayon::prelude::*;

/// How far beyond what is solid a camera gets, and so how far the light map goes, in metres.
const MARGIN: f32 = 12.0;
/// What is lower than this never hides the rider, in metres.
const LOW: f32 = 1.3;
/// Where over its foot a beacon shines from, and how far, in metres.
const BEACON: (f32, f32) = (2.6, 9.0);
/// Parts are built this many at a time, so that few are held twice over.
const AT_ONCE: usize = 256;

/// Places are measured from `anchor`.
pub(in crate::skate) struct Subject {
    pub(super) anchor: Vec3,
    /// The box that the light map covers.
    pub(super) reach: [Vec3; 2],
    pub(super) to_sun: Vec3,
    pub(super) lamps: Vec<Lamp>,
    pub(super) beacons: Vec<Lamp>,
    parts: Vec<Part>,
    palette: Palette,
    terrain: Terrain,
}

#[derive(Clone, Copy)]
pub(super) struct Lamp {
    pub place: Vec3,
    /// In metres.
    pub reach: f32,
}

/// What can be drawn in one call.
#[derive(Clone)]
pub(in crate::skate) struct Kind {
    pub finish: Finish,
    /// Whether the camera can pass behind it, so that it must thin out.
    pub fades: bool,
}

pub(super) struct Batch {
    pub kind: Kind,
    pub mesh: SceneryMesh,
}

struct Part {
    source: Source,
    is_solid: bool,
    casts_shadow: bool,
}

enum Source {
    Recipe(Recipe, Mat4),
    /// Where it stands in the world.
    Model(Model),
}

impl Part {
    fn of_model(model: &Model, transform: Mat4, is_solid: bool, casts_shadow: bool) -> [Self; 2] {
        let [solid, decoration] = model.placed(transform);
        [(solid, is_solid), (decoration, false)].map(|(model, is_solid)| Self {
            source: Source::Model(model),
            is_solid,
            casts_shadow,
        })
    }
}

impl Subject {
    pub fn of(park: &Park, live: &LivePark, terrain: &Terrain, climate: &Climate) -> Self {
        let (low, high) = terrain.bounds().unwrap_or_default();
        let (anchor, graph) = (anchor_near(low.midpoint(high)).as_vec3(), live.graph());
        let mut parts =
            Vec::from(Part::of_model(live.solids.imported(), Mat4::IDENTITY, true, true));
        let mut lamps = Vec::new();
        let hollows = Hollows::of(graph);
        let shown = graph
            .linear_iter()
            .filter(|node| node.is_globally_enabled() && node.global_visibility());
        for node in shown.filter(|node| live.solids.is_still(node.handle())) {
            let transform = to_glam(&node.global_transform());
            let (is_solid, casts_shadow) = (is_solid(graph, node), casts_shadow(graph, node));
            if let Some(recipe) = recipe_of(&hollows, node) {
                let transform = Mat4::from_translation(-anchor) * transform;
                let lamp =
                    |(place, reach)| Lamp { place: transform.transform_point3(place), reach };
                lamps.extend(recipe.lamps().into_iter().map(lamp));
                let casts_shadow = casts_shadow && recipe.casts_shadow();
                parts.push(Part {
                    source: Source::Recipe(recipe, transform),
                    casts_shadow,
                    is_solid,
                });
            } else {
                let model = Model::of_node(node).unwrap_or_default();
                parts.extend(Part::of_model(&model, transform, is_solid, casts_shadow));
            }
        }
        let beacon = |foot: DVec3| Lamp {
            place: foot.as_vec3() - anchor + Vec3::Y * BEACON.0,
            reach: BEACON.1,
        };
        Self {
            reach: [low.as_vec3() - anchor - MARGIN, high.as_vec3() - anchor + MARGIN],
            beacons: park.beacon_places().map(beacon).collect(),
            to_sun: climate.to_sun(),
            palette: climate.palette,
            terrain: terrain.clone(),
            anchor,
            lamps,
            parts,
        }
    }

    /// A mesh for each kind, and all that casts a shadow.
    pub(super) fn build(&self) -> (Vec<Batch>, Vec<Caster>) {
        let (mut batches, mut casters, mut places) =
            (Vec::<Batch>::new(), Vec::new(), FnvHashMap::default());
        for parts in self.parts.chunks(AT_ONCE) {
            let built: Vec<Vec<Batch>> =
                parts.par_iter().map(|part| self.batches_of(part)).collect();
            for (part, own) in parts.iter().zip(built) {
                for batch in own {
                    let Kind { ref finish, fades } = batch.kind;
                    let solid = finish.solid;
                    // Shadows know nothing of masks, so a leaf would cast that of its whole card.
                    let is_see_through =
                        solid == Solid::Sheer || (solid == Solid::Masked && !part.is_solid);
                    if part.casts_shadow && !is_see_through {
                        casters.extend(Caster::all_of(&batch.mesh, solid));
                    }
                    let key = (finish.key(), fades);
                    let place = *places.entry(key).or_insert(batches.len());
                    match batches.get_mut(place) {
                        Some(joined) => joined.mesh.append(&batch.mesh),
                        None => batches.push(batch),
                    }
                }
            }
        }
        (batches, casters)
    }

    fn batches_of(&self, part: &Part) -> Vec<Batch> {
        let batch = |finish: Finish, mesh: SceneryMesh| {
            let ([low, high], [first, last]) = (mesh.bounds(), self.reach);
            let is_near =
                low.cmplt(last - 0.6 * MARGIN).all() && high.cmpgt(first + 0.6 * MARGIN).all();
            let fades = !part.is_solid
                && is_near
                && high.y - low.y > LOW
                && !matches!(finish.solid, Solid::Tufts | Solid::Water | Solid::Sheer);
            Batch { kind: Kind { finish, fades }, mesh }
        };
        match &part.source {
            Source::Recipe(recipe, transform) => {
                let placed = |(solid, mut mesh): (Solid, SceneryMesh)| {
                    mesh.transform(*transform);
                    batch(solid.into(), mesh)
                };
                recipe.look(&self.palette).0.into_iter().map(placed).collect()
            }
            Source::Model(model) => {
                let sorted = |(finish, mut mesh): (Finish, SceneryMesh)| {
                    self.turn_floors_up(&mut mesh);
                    batch(finish, mesh)
                };
                model.meshes(self.anchor).into_iter().map(sorted).collect()
            }
        }
    }

    /// Only a triangle's front is lit, and many models have floors that face down.
    fn turn_floors_up(&self, mesh: &mut SceneryMesh) {
        let sky = DVec3::Y * f64::from(self.reach[1].y - self.reach[0].y);
        let is_upside_down = |index: &usize| {
            let [a, b, c] = mesh.corners(mesh.triangles[*index]);
            let middle = ((a + b + c) / 3.0).as_dvec3() + self.anchor.as_dvec3();
            (b - a).cross(c - a).normalize_or_zero().y < -0.1
                && self.terrain.ray(middle + DVec3::Y * 0.02, sky).is_none()
        };
        for index in
            (0..mesh.triangles.len()).into_par_iter().filter(is_upside_down).collect::<Vec<_>>()
        {
            mesh.triangles[index].swap(1, 2);
        }
    }
}
