//! The first chapter, which is for the body alone.

use super::{MIDDLE, Room, Rooms, polar, wheel};
use crate::Workshop;
use driftlight_sim::blob::part::{Part, Tiles, Turret, Wall};

pub(super) const ROOMS: Rooms = &[
    ("blob-1", 10.0, first_strokes),
    ("blob-2", 20.0, corners),
    ("blob-8", 25.0, tag),
    ("blob-3", 10.0, drizzle),
    ("blob-9", 25.0, join_the_dots),
    ("blob-4", 20.0, carousel),
    ("blob-10", 40.0, the_flower),
];

fn first_strokes(shop: &mut Workshop) {
    let colors = [0xffeed2, 0x2b2160, 0xff4f45, 0x10b8ae, 0xff9f0f, 0x2b2160];
    let mut room = Room::new(shop, "First strokes", "Brush past every tile", colors, [80.0, 250.0]);
    room.tiles([235.0, 250.0], 8, 1);
    room.ring([480.0, 250.0], 26, 122.0);
    room.ring([480.0, 250.0], 8, 42.0);
    room.tiles([725.0, 250.0], 8, 1);
    room.tiles([860.0, 250.0], 1, 9);
}

fn corners(shop: &mut Workshop) {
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

fn tag(shop: &mut Workshop) {
    let colors = [0xffe0c2, 0x5a1a3a, 0xf0402e, 0x10b8ae, 0x2f9be8, 0x5a1a3a];
    let mut room =
        Room::new(shop, "Tag", "It never stops, so neither can you", colors, [60.0, 250.0]);

    for x in [260.0, 700.0] {
        room.ring([x, 250.0], 36, 175.0);
        room.ring([x, 250.0], 18, 88.0);
        room.add([x, 250.0], 45.0, Part::Wall(Wall { width: 70.0, height: 70.0 }));
    }
    room.tiles(MIDDLE, 1, 15);
    room.hunter([480.0, 470.0], 1.8, 90);
    room.hunter([920.0, 40.0], 2.2, 600);
}

fn drizzle(shop: &mut Workshop) {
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

fn join_the_dots(shop: &mut Workshop) {
    let colors = [0x16204f, 0x0a0f2c, 0xff7a6b, 0x4ff5d8, 0xffe07a, 0xff5aa8];
    let mut room =
        Room::new(shop, "Join the dots", "Each waits for the one before it", colors, [60.0, 60.0]);

    let star = (0..6).map(|point| {
        polar([240.0, 235.0], 205.0 - 30.0 * (point / 5) as f32, 234.0 + 144.0 * point as f32)
    });
    let spiral = (0..17)
        .map(|step| polar([700.0, 245.0], 225.0 - 12.0 * step as f32, 210.0 + 55.0 * step as f32));
    room.in_order([30.0, 470.0], star.chain(spiral));
    room.add([240.0, 235.0], 0.0, wheel(3, 70, 17.0, true));
}

fn carousel(shop: &mut Workshop) {
    let colors = [0xffd84f, 0x4a1248, 0xe8205e, 0x0a9a9a, 0x7a3df0, 0x4a1248];
    let mut room = Room::new(shop, "Carousel", "Turn with the pattern", colors, [50.0, 250.0]);
    room.add([480.0, 250.0], 0.0, wheel(5, 38, 13.0, true));
    room.ring([480.0, 250.0], 40, 200.0);
    room.ring([480.0, 250.0], 22, 112.0);
    room.wall([105.0, 250.0], 24.0, 130.0);
    room.wall([855.0, 250.0], 24.0, 130.0);
    room.tiles([886.0, 250.0], 1, 5);
}

fn the_flower(shop: &mut Workshop) {
    let colors = [0xeaf7d0, 0x1f4a35, 0xf0405e, 0x0aa39c, 0xff9f1c, 0x1f4a35];
    let mut room = Room::new(
        shop,
        "The flower",
        "It opens as you paint. A hit costs only this stage.",
        colors,
        [480.0, 40.0],
    );

    room.ring(MIDDLE, 16, 74.0);
    room.stage([2, 0], |room| {
        (0..6).for_each(|petal| room.ring(polar(MIDDLE, 154.0, 60.0 * petal as f32), 12, 50.0))
    });
    room.stage([2, 3], |room| room.add(MIDDLE, 30.0, wheel(3, 44, 16.0, true)));
    room.stage([3, 0], |room| {
        let leaf = [
            [250.0, 60.0],
            [110.0, 90.0],
            [50.0, 240.0],
            [90.0, 440.0],
            [210.0, 330.0],
            [150.0, 210.0],
        ];
        room.in_order([300.0, 20.0], leaf);
        room.in_order([660.0, 20.0], leaf.map(|[x, y]| [960.0 - x, y]));
    });
    room.stage([3, 3], |room| room.hunter([480.0, 480.0], 1.9, 120));
    room.stage([4, 0], |room| {
        room.ring(MIDDLE, 52, 232.0);
        room.add(MIDDLE, 0.0, wheel(6, 46, -11.0, true));
        room.hunter([30.0, 30.0], 1.7, 120);
        room.hunter([930.0, 470.0], 1.7, 120);
    });
}
