//! Blob's rooms, each of which brings in one idea. Places are pixels from the bottom left of 960 by 500.

mod clockwork;
mod first_coat;
mod two_hands;

use crate::{Layout, Workshop};
use driftlight_editor::catalogue::fresh_name;
use driftlight_game::blob::{BlobDevice, BlobPart, BlobRoom, PLANE, Palette};
use driftlight_sim::blob::device::{Device, Fading, Hunter, Mover, Stage, Switch};
use driftlight_sim::blob::part::{Part, TileRing, Tiles, Turret, Wall};
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::{Base, BaseBuilder};
use fyrox::scene::node::Node;
use fyrox::scene::transform::TransformBuilder;
use glam::Vec2;

/// Each chapter's rooms in playing order, with their names and their pars.
pub const CHAPTERS: [crate::Chapter; 3] = [
    ("First coat", first_coat::ROOMS),
    ("Clockwork", clockwork::ROOMS),
    ("Two hands", two_hands::ROOMS),
];

type Rooms = &'static [(&'static str, f64, Layout)];

const MIDDLE: [f32; 2] = [480.0, 250.0];

struct Room<'a> {
    shop: &'a mut Workshop,
    /// The device that things are being put under, and where it is.
    owner: (Handle<Node>, Vec2),
}

impl<'a> Room<'a> {
    /// The colours are the backdrop, walls, body, ghost, paint and danger.
    fn new(
        shop: &'a mut Workshop,
        title: &str,
        advice: &str,
        colors: [u32; 6],
        start: [f32; 2],
    ) -> Self {
        let [backdrop, walls, body, ghost, paint, danger] = colors.map(crate::kit::hex);
        let mut room = BlobRoom::default();
        room.set_name("Room");
        (room.title, room.advice, room.sandbox) =
            (title.to_owned(), advice.to_owned(), title == "Sandbox");
        room.palette = Palette { backdrop, walls, body, ghost, paint, danger };
        room.billing = shop.billing.clone();
        shop.graph.add_node(Node::new(room));
        let mut room = Self { owner: (shop.graph.get_root(), Vec2::ZERO), shop };
        room.add(start, 0.0, Part::Start);
        room
    }

    fn base(&self, kind: &str, place: [f32; 2], degrees: f32) -> Base {
        let offset =
            PLANE.to_scene().transform_point3((Vec2::from(place) - self.owner.1).extend(0.0));
        // The scene is the screen's mirror image, so turns go the other way.
        let transform = TransformBuilder::new()
            .with_local_position(offset.to_array().into())
            .with_local_rotation(UnitQuaternion::from_axis_angle(
                &Vector3::z_axis(),
                -degrees.to_radians(),
            ));
        BaseBuilder::new()
            .with_name(fresh_name(&self.shop.graph, kind))
            .with_local_transform(transform.build())
            .build_base()
    }

    fn put(&mut self, node: Node) -> Handle<Node> {
        let node = self.shop.graph.add_node(node);
        self.shop.graph.link_nodes(node, self.owner.0);
        node
    }

    fn add(&mut self, place: [f32; 2], degrees: f32, part: Part) {
        self.put(Node::new(BlobPart::new(self.base(part.as_ref(), place, degrees), part)));
    }

    /// `fill` adds what is under it, at places in the room.
    fn under(&mut self, place: [f32; 2], device: Device, fill: impl FnOnce(&mut Self)) {
        let node =
            self.put(Node::new(BlobDevice::new(self.base(device.as_ref(), place, 0.0), device)));
        let outer = std::mem::replace(&mut self.owner, (node, place.into()));
        fill(self);
        self.owner = outer;
    }

    /// Its node is outside the room, out of the way.
    fn stage(&mut self, [first, last]: [u32; 2], fill: impl FnOnce(&mut Self)) {
        self.under(
            [30.0 * first as f32, 530.0 + 20.0 * last.min(1) as f32],
            Device::Stage(Stage { first, last }),
            fill,
        );
    }

    fn hunter(&mut self, place: [f32; 2], speed: f64, delay: u32) {
        self.under(place, Device::Hunter(Hunter { speed, delay, ..Hunter::default() }), |_| {});
    }

    fn turning(&mut self, pivot: [f32; 2], turn: f64, fill: impl FnOnce(&mut Self)) {
        self.under(pivot, Device::Mover(Mover { up: 0.0, turn, ..Mover::default() }), fill);
    }

    fn sliding(
        &mut self,
        place: [f32; 2],
        [across, up]: [f64; 2],
        [period, delay]: [u32; 2],
        fill: impl FnOnce(&mut Self),
    ) {
        self.under(place, Device::Mover(Mover { across, up, period, delay, turn: 0.0 }), fill);
    }

    fn fading(&mut self, place: [f32; 2], ticks: u32, fill: impl FnOnce(&mut Self)) {
        self.under(place, Device::Fading(Fading { ticks }), fill);
    }

    /// Its pad goes round an ellipse of these radii.
    fn switch(
        &mut self,
        place: [f32; 2],
        [across, up]: [f64; 2],
        period: u32,
        fill: impl FnOnce(&mut Self),
    ) {
        self.under(place, Device::Switch(Switch { across, up, period, radius: 44.0 }), fill);
    }

    /// A tile at each.
    fn dots(&mut self, places: impl IntoIterator<Item = [f32; 2]>) {
        places.into_iter().for_each(|place| self.tiles(place, 1, 1));
    }

    fn in_order(&mut self, place: [f32; 2], places: impl IntoIterator<Item = [f32; 2]>) {
        self.under(place, Device::InOrder, |room| room.dots(places));
    }

    fn wall(&mut self, center: [f32; 2], width: f64, height: f64) {
        self.add(center, 0.0, Part::Wall(Wall { width, height }));
    }

    fn tiles(&mut self, center: [f32; 2], columns: u32, rows: u32) {
        self.add(center, 0.0, Part::Tiles(Tiles { columns, rows }));
    }

    fn ring(&mut self, center: [f32; 2], count: u32, radius: f64) {
        self.add(center, 0.0, Part::TileRing(TileRing { count, radius }));
    }
}

fn polar([x, y]: [f32; 2], radius: f32, degrees: f32) -> [f32; 2] {
    (Vec2::new(x, y) + Vec2::from_angle(degrees.to_radians()) * radius).round().into()
}

/// Bullets too close together to slip between.
fn stream() -> Part {
    Part::Turret(Turret { period: 7, bullet_speed: 2.4, ..Turret::default() })
}

fn wheel(bullets: u32, period: u32, spin: f64, armoured: bool) -> Part {
    Part::Turret(Turret {
        bullets,
        spread: 360.0 / f64::from(bullets),
        period,
        spin,
        bullet_speed: 1.1,
        armoured,
        delay: 0,
    })
}

pub fn sandbox(shop: &mut Workshop) {
    let colors = [0xffe8c8, 0x2b2160, 0xff5548, 0x10b8ae, 0xffae1f, 0x2b2160];
    Room::new(shop, "Sandbox", "Nothing to do but move", colors, [480.0, 250.0]);
}

pub fn template(shop: &mut Workshop) {
    let colors = [0xffe8c8, 0x2b2160, 0xff5548, 0x10b8ae, 0xffae1f, 0x2b2160];
    Room::new(shop, "New room", "", colors, [120.0, 250.0]).tiles([780.0, 250.0], 3, 3);
}
