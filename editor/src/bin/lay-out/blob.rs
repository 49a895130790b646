//! Blob's rooms, each of which brings in one idea. Places are pixels from the bottom left of 960 by 500.

use crate::Workshop;
use driftlight_editor::catalogue::fresh_name;
use driftlight_game::blob::{BlobPart, BlobRoom, PLANE, Palette};
use driftlight_sim::blob::part::{Part, TileRing, Tiles, Turret, Wall};
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::color::Color;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::transform::TransformBuilder;
use glam::Vec3;

struct Room<'a>(&'a mut Workshop);

impl<'a> Room<'a> {
    /// The colours are the backdrop, walls, body, ghost, paint and danger.
    fn new(
        shop: &'a mut Workshop,
        title: &str,
        advice: &str,
        colors: [u32; 6],
        start: [f32; 2],
    ) -> Self {
        let [backdrop, walls, body, ghost, paint, danger] =
            colors.map(|hex| Color::opaque((hex >> 16) as u8, (hex >> 8) as u8, hex as u8));
        let mut room = BlobRoom::default();
        room.set_name("Room");
        (room.title, room.advice, room.sandbox) =
            (title.to_owned(), advice.to_owned(), title == "Sandbox");
        room.palette = Palette { backdrop, walls, body, ghost, paint, danger };
        shop.graph.add_node(Node::new(room));
        let mut room = Self(shop);
        room.add(start, 0.0, Part::Start);
        room
    }

    fn add(&mut self, [x, y]: [f32; 2], degrees: f32, part: Part) {
        let name = fresh_name(&self.0.graph, part.as_ref());
        // The scene is the screen's mirror image, so turns go the other way.
        let transform = TransformBuilder::new()
            .with_local_position(
                PLANE.to_scene().transform_point3(Vec3::new(x, y, 0.0)).to_array().into(),
            )
            .with_local_rotation(UnitQuaternion::from_axis_angle(
                &Vector3::z_axis(),
                -degrees.to_radians(),
            ));
        let base =
            BaseBuilder::new().with_name(name).with_local_transform(transform.build()).build_base();
        self.0.graph.add_node(Node::new(BlobPart::new(base, part)));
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

pub fn first_strokes(shop: &mut Workshop) {
    let colors = [0xffeed2, 0x2b2160, 0xff4f45, 0x10b8ae, 0xff9f0f, 0x2b2160];
    let mut room = Room::new(shop, "First strokes", "Brush past every tile", colors, [80.0, 250.0]);
    room.tiles([235.0, 250.0], 8, 1);
    room.ring([480.0, 250.0], 26, 122.0);
    room.ring([480.0, 250.0], 8, 42.0);
    room.tiles([725.0, 250.0], 8, 1);
    room.tiles([860.0, 250.0], 1, 9);
}

pub fn corners(shop: &mut Workshop) {
    let colors = [0xc8f4e0, 0x0d4f5c, 0xff3f7a, 0x0aa39c, 0x7a55f0, 0x0d4f5c];
    let mut room =
        Room::new(shop, "Corners", "Lean on a wall and slide along it", colors, [70.0, 70.0]);
    room.wall([190.0, 175.0], 36.0, 360.0);
    room.wall([770.0, 325.0], 36.0, 360.0);
    room.add([480.0, 250.0], 45.0, Part::Wall(Wall { width: 190.0, height: 190.0 }));
    for (center, rows) in
        [([155.0, 220.0], 10), ([225.0, 220.0], 10), ([735.0, 280.0], 10), ([805.0, 280.0], 10)]
    {
        room.tiles(center, 1, rows);
    }
    for (x, y) in [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)] {
        room.add(
            [480.0 + 79.0 * x, 250.0 + 79.0 * y],
            -45.0 * x * y,
            Part::Tiles(Tiles { columns: 7, rows: 1 }),
        );
    }
}

pub fn drizzle(shop: &mut Workshop) {
    let colors = [0x2447c8, 0x111a52, 0xfff2dc, 0x4ff5d8, 0xffd21f, 0xff5a7a];
    let mut room =
        Room::new(shop, "Drizzle", "One hit and the room starts again", colors, [60.0, 60.0]);
    for column in 0..6 {
        let turret = Turret {
            period: 64,
            delay: column % 2 * 32,
            bullet_speed: 1.7,
            armoured: true,
            ..Turret::default()
        };
        room.add([205.0 + 110.0 * column as f32, 474.0], -90.0, Part::Turret(turret));
    }
    room.tiles([480.0, 340.0], 24, 1);
    room.tiles([480.0, 100.0], 24, 1);
    room.wall([315.0, 225.0], 100.0, 22.0);
    room.wall([645.0, 225.0], 100.0, 22.0);
    room.tiles([880.0, 220.0], 1, 8);
}

pub fn carousel(shop: &mut Workshop) {
    let colors = [0xffd84f, 0x4a1248, 0xe8205e, 0x0a9a9a, 0x7a3df0, 0x4a1248];
    let mut room = Room::new(shop, "Carousel", "Turn with the pattern", colors, [50.0, 250.0]);
    room.add([480.0, 250.0], 0.0, wheel(5, 38, 13.0, true));
    room.ring([480.0, 250.0], 40, 200.0);
    room.ring([480.0, 250.0], 22, 112.0);
    room.wall([105.0, 250.0], 24.0, 130.0);
    room.wall([855.0, 250.0], 24.0, 130.0);
    room.tiles([886.0, 250.0], 1, 5);
}

pub fn other_half(shop: &mut Workshop) {
    let colors = [0x3f2888, 0x150b36, 0xff6f61, 0x4ff5d8, 0xffd75e, 0xff5aa8];
    let mut room = Room::new(
        shop,
        "Other half",
        "Send the ghost through the walls to break the round turrets",
        colors,
        [70.0, 250.0],
    );
    for (x, y, aim) in [(290.0, 470.0, -90.0), (520.0, 30.0, 90.0), (750.0, 470.0, -90.0)] {
        room.add([x, y], aim, stream());
        let middle = if y > 250.0 { 425.0 } else { 75.0 };
        room.wall([x - 30.0, middle], 24.0, 160.0);
        room.wall([x + 30.0, middle], 24.0, 160.0);
    }
    room.tiles([170.0, 250.0], 2, 5);
    room.ring([405.0, 250.0], 12, 60.0);
    room.ring([635.0, 250.0], 12, 60.0);
    room.tiles([865.0, 250.0], 2, 9);
}

pub fn errand(shop: &mut Workshop) {
    let colors = [0xffd3dc, 0x7a1440, 0xf03a2a, 0x089a9a, 0xc72a86, 0x3a0a24];
    let mut room = Room::new(
        shop,
        "Errand",
        "Only the ghost can push the ball to its goal",
        colors,
        [60.0, 60.0],
    );
    room.wall([480.0, 390.0], 684.0, 24.0);
    room.wall([480.0, 110.0], 684.0, 24.0);
    room.wall([150.0, 250.0], 24.0, 304.0);
    room.wall([810.0, 250.0], 24.0, 304.0);
    room.wall([390.0, 315.0], 24.0, 150.0);
    room.wall([580.0, 185.0], 24.0, 150.0);
    room.add([260.0, 290.0], 0.0, Part::Ball);
    room.add([710.0, 200.0], 0.0, Part::Goal);
    room.tiles([480.0, 424.0], 20, 1);
    room.tiles([480.0, 76.0], 20, 1);
    room.tiles([844.0, 250.0], 1, 8);
}

pub fn all_together(shop: &mut Workshop) {
    let colors = [0x1a4252, 0x071319, 0xff7a4f, 0x4ff5d8, 0xffd75e, 0xff5aa8];
    let mut room = Room::new(
        shop,
        "All together",
        "Mind the body while the ghost is out",
        colors,
        [45.0, 250.0],
    );
    room.wall([95.0, 250.0], 22.0, 150.0);
    room.wall([60.0, 325.0], 92.0, 22.0);
    room.add([300.0, 250.0], 0.0, wheel(6, 42, 11.0, true));
    room.add([660.0, 250.0], 30.0, wheel(6, 42, -11.0, true));
    room.add([480.0, 460.0], -90.0, wheel(8, 70, 9.0, false));
    room.add([480.0, 40.0], 90.0, wheel(8, 70, -9.0, false));
    room.add([860.0, 474.0], -90.0, stream());
    room.ring([300.0, 250.0], 24, 122.0);
    room.ring([660.0, 250.0], 24, 122.0);
    room.tiles([915.0, 250.0], 2, 10);
    room.add([180.0, 440.0], 0.0, Part::Ball);
    room.add([480.0, 250.0], 0.0, Part::Goal);
}
