//! A ride, and its picture between any two ticks.

use super::feature::look;
use super::model::Model;
use super::rider::Character;
use super::sky::Sky;
use super::{bindings, overlay, palette, shadow};
use crate::controls::Devices;
use crate::draw::material::{BODY, OVERLAY, RIDER_SHADOW};
use crate::draw::{Drawing, Eye, Ink, Layer, Picture, SunView, new_surface, refill};
use crate::mode::{Hint, Mode, Moment};
use driftlight_sim::Rules;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::{Event, Input, Ride, camera::View, rig::Pose};
use fyrox::core::reflect::Reflect;
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::{DMat4, DVec3, Mat4};

/// The nearest and furthest things drawn, in metres.
const NEAR: f32 = 0.1;
const FAR: f32 = 3000.0;
/// A narrower window than this keeps its width of view and shows more above and below.
const NARROWEST: f32 = 1.2;

pub(crate) struct Stage {
    ride: Ride,
    rider: Character,
    before: (Pose, View),
    model: Model,
    /// Made for the first picture, so that `sim` never pays for it.
    scenery: Option<Scenery>,
}

struct Scenery {
    sky: Sky,
    sun: SunView,
    model: Vec<Drawing>,
    spark: SurfaceResource,
    body: SurfaceResource,
    shadow: SurfaceResource,
    overlay: SurfaceResource,
}

impl Stage {
    pub(super) fn new(ride: Ride, rider: Character, model: Model) -> Self {
        Self { before: (*ride.pose(), ride.view()), ride, rider, model, scenery: None }
    }
}

impl Mode for Stage {
    type Rules = Ride;
    const NAME: &'static str = "skate";
    const HINTS: &'static [Hint] = bindings::HINTS;

    fn rules(&self) -> &Ride {
        &self.ride
    }

    fn tuning(&self) -> &dyn Reflect {
        self.ride.tuning()
    }

    fn read(&mut self, devices: &mut Devices) -> Input {
        bindings::read(devices)
    }

    fn step(&mut self, input: &Input) {
        self.before = (*self.ride.pose(), self.ride.view());
        self.ride.step(input);
        if self.ride.events().contains(&Event::Respawn) {
            self.before = (*self.ride.pose(), self.ride.view());
        }
    }

    fn picture(&mut self, moment: Moment) -> Picture {
        let terrain = self.ride.terrain();
        let scenery = self.scenery.get_or_insert_with(|| {
            let empty = || new_surface(&Mesh::<Ink>::default());
            Scenery {
                sky: Sky::new(),
                sun: SunView::around(terrain.triangles().iter().flatten().copied()),
                model: std::mem::take(&mut self.model).drawings(),
                spark: new_surface(&look::mesh(&Default::default())),
                body: empty(),
                shadow: empty(),
                overlay: empty(),
            }
        });
        let pose = self.before.0.lerp(self.ride.pose(), moment.share);
        let view = self.before.1.lerp(&self.ride.view(), moment.share);

        refill(&scenery.body, &self.rider.mesh(&pose));
        refill(&scenery.shadow, &shadow::cast(terrain, &pose, &self.rider.rest));
        let mut drawings = vec![
            Drawing::new(&scenery.body, &BODY, Layer::Rider),
            Drawing::new(&scenery.shadow, &RIDER_SHADOW, Layer::Shadow),
        ];
        drawings.extend(scenery.sky.drawings(view.position.as_vec3()));
        drawings.extend(scenery.model.iter().cloned());
        drawings.extend(self.ride.features().iter().map(|placed| {
            Drawing::new(&scenery.spark, &BODY, Layer::Rider).at(look::transform(placed))
        }));
        scenery.sun.tell_materials(scenery.model.iter().map(|drawing| &drawing.material));
        if moment.overlay {
            refill(&scenery.overlay, &overlay::mesh(&pose, self.ride.board()));
            drawings.push(Drawing::new(&scenery.overlay, &OVERLAY, Layer::Overlay));
        }
        let eye = eye(view, moment.size.x as f32 / moment.size.y as f32);
        Picture { eye, backdrop: palette::INDIGO, drawings, sun: Some(scenery.sun), pixels: None }
    }
}

fn eye(view: View, aspect: f32) -> Eye {
    let half_height = (view.field_of_view as f32 / 2.0).tan() * (NARROWEST / aspect).max(1.0);
    let ahead = (view.target - view.position).normalize_or(DVec3::Z);
    let up = if ahead.y.abs() < 0.9999 { DVec3::Y } else { DVec3::Z };
    Eye {
        view: DMat4::look_to_rh(view.position, ahead, up).as_mat4(),
        projection: Mat4::perspective_rh_gl(2.0 * half_height.atan(), aspect, NEAR, FAR),
    }
}
