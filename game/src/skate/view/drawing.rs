//! Puts a picture together: what all views share, and then a pane for each.

use super::billboards::Billboards;
use super::creatures::Creatures;
use super::features::Features;
use super::movers::Movers;
use super::paint::Paint;
use super::riders::Riders;
use super::scenery::{Scenery, tuft_reach};
use super::sky::Sky;
use super::{Contents, ParkView, RiderView, eye, kindling, lights, markers, scenery};
use crate::render::material::{Extras, GLOW, OVERLAY, with_alpha};
use crate::render::{
    Area, Drawing, Framing, Ink, Layer, Pane, Picture, Quality, anchor_near, new_surface, refill,
};
use crate::skate::bake::Baked;
use crate::skate::figure::Detail;
use crate::skate::look::Climate;
use crate::skate::{Atmosphere, palette};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::rig::Pose;
use fyrox::core::algebra::Vector4;
use fyrox::core::math::frustum::Frustum;
use fyrox::material::MaterialResource;
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::DVec3;
use lights::Light;
use std::sync::Arc;

/// In metres round the rider, through what is not solid.
const KEPT_CLEAR: f32 = 1.2;
/// A character that has this many pixels to a metre is drawn whole.
const CLOSE_UP: f32 = 320.0;
pub(super) struct Meshes {
    climate: Climate,
    /// Whether the shaders with lights are in use. They stay so, for a light that blinks.
    has_lights: bool,
    sky: Sky,
    pub scenery: Scenery,
    movers: Movers,
    creatures: Creatures,
    features: Features,
    riders: Riders,
    paint: Paint,
    /// For each view.
    facing: Vec<Facing>,
}

/// What is turned toward one camera, and so is filled afresh for each view.
struct Facing {
    billboards: Billboards,
    glows: SurfaceResource,
    markers: SurfaceResource,
}

/// What all the views of a picture have in common.
struct Shared<'a> {
    contents: &'a Contents<'a>,
    /// The whole picture is measured from here.
    anchor: DVec3,
    aspect: f32,
    detail: f32,
    extras: Extras,
    lights: Vec<Light>,
    baked: Option<Arc<Baked>>,
    /// The movers and the paint.
    drawings: Vec<Drawing>,
}

impl ParkView {
    /// There is at least one sight.
    pub fn picture(
        &mut self,
        contents: &Contents,
        sights: &[RiderView],
        framing: Framing,
    ) -> Picture {
        let mut meshes = self.meshes.take().unwrap_or_else(|| Meshes::new(contents));
        let areas = Area::split(sights.len(), framing.size);
        let size = areas[0].size * framing.size.as_vec2();
        // In pixels to a metre, a metre off.
        let sharpness = eye(sights[0].view, size.x / size.y).projection.y_axis.y * size.y / 2.0;
        let is_close = |sight: &RiderView| {
            sharpness > CLOSE_UP * sight.view.position.distance(contents.focus(sight)) as f32
        };
        let is_whole = framing.quality == Quality::High || sights.iter().any(is_close);

        let anchor = anchor_near(sights[0].view.position);
        let lights = lights::find(contents, anchor.as_vec3());
        meshes.has_lights |= !lights.is_empty();
        // A script may change the sky. The sun's place and the palette are baked, and stay.
        let Climate { sun_heading, sun_height, palette, .. } = meshes.climate;
        meshes.climate = Climate {
            sun_heading,
            sun_height,
            palette,
            ..Atmosphere::climate_of(contents.live.graph())
        };
        meshes.sky.paint(&meshes.climate, self.daylight.hour());
        // All take the same, so that what moves is drawn by shaders that the scenery has compiled.
        let extras = Extras {
            lights: meshes.has_lights,
            fading: false,
            multisampling: framing.may_multisample,
        };
        meshes.riders.pose(
            contents,
            anchor,
            extras,
            if is_whole { Detail::Whole } else { Detail::Simpler },
        );
        let mut shared = Shared {
            baked: meshes.scenery.baked(contents, &meshes.climate, framing),
            aspect: size.x / size.y,
            detail: scenery::detail(framing.quality, areas[0].size.element_product()),
            extras,
            drawings: Vec::new(),
            contents,
            anchor,
            lights,
        };
        meshes.movers.add(contents, palette, extras, &mut shared.drawings);
        meshes.paint.add(contents, &mut shared.drawings);
        meshes.facing.resize_with(sights.len(), Facing::new);
        let pane = |(index, (sight, area))| self.pane(&mut meshes, &shared, (index, sight), area);
        let mut panes: Vec<Pane> = sights.iter().zip(areas).enumerate().map(pane).collect();

        let materials = each_once(panes.iter().flat_map(|pane| &pane.thinning.0));
        self.daylight.shine_on(&meshes.climate, anchor, materials.iter());
        for material in &materials {
            let mut material = material.data_ref();
            material.set_property("seconds", contents.seconds as f32);
            material.set_property("pixel", sharpness.recip());
            material.set_property("tuftReach", tuft_reach(shared.detail));
            material.bind("lightMap", shared.baked.as_ref().map(|baked| baked.light_map.clone()));
            lights::shine_on(&shared.lights, &mut material);
        }
        let backdrop = meshes.climate.at(self.daylight.hour()).depths;
        self.meshes = Some(meshes);
        let (eye, only) = (panes[0].eye, panes.pop_if(|_| sights.len() == 1));
        let drawings = only.inspect(Pane::thin_out).map(|pane| pane.drawings).unwrap_or_default();
        Picture { eye, backdrop, drawings, has_jagged_edges: true, pixels: None, panes }
    }

    fn pane(
        &self,
        meshes: &mut Meshes,
        shared: &Shared,
        (index, sight): (usize, &RiderView),
        area: Area,
    ) -> Pane {
        let (&Shared { contents, anchor, aspect, .. }, view, lights) =
            (shared, sight.view, meshes.has_lights);
        let near_eye = eye(
            View { position: view.position - anchor, target: view.target - anchor, ..view },
            aspect,
        );
        let mut drawings = Vec::new();
        meshes.riders.add(contents, (sight.rider, view.position), anchor, &mut drawings);
        let anchored = drawings.len();
        drawings.extend(shared.drawings.iter().cloned());
        let watchers = meshes.creatures.add_watchers(contents, sight, &self.mood, &mut drawings);
        if let Some(baked) = &shared.baked {
            let sight_line = (view.position, contents.focus(sight));
            meshes.scenery.add(baked, sight_line, shared.detail, shared.extras, &mut drawings);
        }
        meshes.features.add(contents, sight, &self.daylight, lights, &mut drawings);
        let is_solid = |drawing: &&Drawing| {
            !matches!(drawing.layer, Layer::Shadow | Layer::Paint | Layer::Glow)
        };
        let materials =
            each_once(drawings.iter().filter(is_solid).map(|drawing| &drawing.material));

        let mut glow = self.glow(meshes, shared, view.position, &near_eye.frustum());
        meshes
            .movers
            .footprints
            .iter()
            .chain(&watchers)
            .for_each(|print| print.add(contents, anchor, &mut glow));
        let mut markers = Mesh::default();
        for (_, (rider, pose)) in
            contents.riders.iter().enumerate().filter(|(other, _)| *other != sight.rider)
        {
            if let Some((color, pose)) = rider.team.zip(*pose) {
                markers::add(
                    &mut markers,
                    near_eye,
                    (pose.head.position - anchor).as_vec3(),
                    color,
                );
            }
        }
        let facing = &mut meshes.facing[index];
        drawings.extend(meshes.sky.drawings(view));
        facing.billboards.add(contents, eye(view, aspect), &mut drawings);
        drawings[anchored..].iter_mut().for_each(|drawing| drawing.move_by(-anchor.as_vec3()));
        refill(&facing.glows, &glow);
        refill(&facing.markers, &markers);
        drawings.insert(0, Drawing::new(&facing.glows, &GLOW, Layer::Glow));
        drawings.push(Drawing::new(&facing.markers, &OVERLAY, Layer::Overlay));
        let kept_clear = (contents.focus(sight) - anchor).as_vec3().extend(KEPT_CLEAR);
        Pane {
            area,
            eye: near_eye,
            drawings,
            thinning: (materials, Vector4::from(kept_clear.to_array())),
        }
    }

    /// All that is see-through and made afresh, as it is seen from `eye`.
    fn glow(&self, meshes: &Meshes, shared: &Shared, eye: DVec3, frustum: &Frustum) -> Mesh<Ink> {
        let (&Shared { contents, anchor, .. }, climate) = (shared, &meshes.climate);
        let ghost = |ghost: Pose| {
            contents.riders[0]
                .0
                .silhouette(&ghost.moved_by(-anchor))
                .repainted(|_| with_alpha(palette::TEAL, 0.22).into())
        };
        let mut glow = contents.ghost.map_or_else(Mesh::default, ghost);
        Creatures::add_birds(
            contents,
            climate.at(self.daylight.hour()).light,
            anchor.as_vec3(),
            &mut glow,
        );
        let lamps = shared.baked.iter().flat_map(|baked| &baked.lamps).chain(&meshes.movers.lamps);
        lights::add_halos(
            lamps.map(|lamp| *lamp - anchor.as_vec3()),
            frustum,
            climate.palette.lamplight,
            eye - anchor,
            &mut glow,
        );
        lights::add_glows(&shared.lights, eye - anchor, &mut glow);
        kindling::add(&self.daylight, &mut glow, eye, anchor);
        self.effects.iter().for_each(|effects| effects.add(&mut glow, eye, anchor));
        glow
    }
}

impl Meshes {
    fn new(contents: &Contents) -> Self {
        Self {
            climate: Atmosphere::climate_of(contents.live.graph()),
            has_lights: false,
            sky: Sky::new(),
            scenery: Scenery::default(),
            movers: Movers::default(),
            creatures: Creatures::default(),
            features: Features::new(),
            riders: Riders::default(),
            paint: Paint::default(),
            facing: Vec::new(),
        }
    }
}

impl Facing {
    fn new() -> Self {
        let [glows, markers] = [(); 2].map(|()| new_surface(&Mesh::<Ink>::default()));
        Self { billboards: Billboards::default(), glows, markers }
    }
}

fn each_once<'a>(materials: impl Iterator<Item = &'a MaterialResource>) -> Vec<MaterialResource> {
    let mut materials: Vec<_> = materials.collect();
    materials.sort_by_key(|material| material.key());
    materials.dedup();
    materials.into_iter().cloned().collect()
}
