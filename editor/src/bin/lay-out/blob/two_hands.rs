//! The last chapter, which is for the body and the ghost together.

use super::{MIDDLE, Room, Rooms, stream, wheel};
use crate::Workshop;
use driftlight_sim::blob::device::{Device, Hunter};
use driftlight_sim::blob::part::Part;

pub(super) const ROOMS: Rooms = &[
    ("blob-5", 15.0, other_half),
    ("blob-6", 10.0, errand),
    ("blob-16", 25.0, doorman),
    ("blob-17", 30.0, lamplighter),
    ("blob-18", 25.0, sheepdog),
    ("blob-7", 20.0, all_together),
    ("blob-19", 45.0, the_heart),
];

fn other_half(shop: &mut Workshop) {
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

fn errand(shop: &mut Workshop) {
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

fn doorman(shop: &mut Workshop) {
    let colors = [0xe6defa, 0x33206e, 0xff4f6a, 0x08a39c, 0xf59a0f, 0x33206e];
    let mut room = Room::new(
        shop,
        "Doorman",
        "A door is open while the ghost is on its pad",
        colors,
        [50.0, 250.0],
    );

    for (x, door, pad) in [
        (240.0, 410.0, [130.0, 60.0]),
        (480.0, 90.0, [600.0, 440.0]),
        (720.0, 410.0, [360.0, 60.0]),
    ] {
        room.wall([x, if door > 250.0 { 175.0 } else { 325.0 }], 28.0, 350.0);
        room.wall([x, if door > 250.0 { 485.0 } else { 15.0 }], 28.0, 30.0);
        room.switch(pad, [0.0; 2], 600, |room| room.wall([x, door], 20.0, 120.0));
    }
    room.ring([125.0, 270.0], 14, 68.0);
    room.ring([360.0, 300.0], 16, 78.0);
    room.tiles([360.0, 160.0], 7, 1);
    room.ring([600.0, 200.0], 16, 78.0);
    room.tiles([600.0, 340.0], 7, 1);
    room.ring([845.0, 350.0], 14, 68.0);
    room.ring([845.0, 140.0], 14, 68.0);
    room.hunter([930.0, 30.0], 1.6, 120);
}

fn lamplighter(shop: &mut Workshop) {
    let colors = [0x102a3a, 0x06121a, 0xff7a5c, 0x4ff5d8, 0xffd75e, 0xff5aa8];
    let mut room = Room::new(
        shop,
        "Lamplighter",
        "Keep the ghost on the moving pad while you paint",
        colors,
        [480.0, 250.0],
    );

    room.switch([700.0, 250.0], [0.0, 150.0], 620, |room| {
        room.ring([220.0, 250.0], 34, 165.0);
        room.ring([220.0, 250.0], 12, 60.0);
    });
    room.stage([2, 0], |room| {
        room.switch([220.0, 250.0], [112.0, 112.0], 520, |room| {
            room.ring([740.0, 250.0], 34, 165.0);
            room.tiles([740.0, 250.0], 9, 1);
        });
    });
    room.stage([3, 0], |room| {
        room.switch(MIDDLE, [300.0, 60.0], 900, |room| {
            [40.0, 460.0].into_iter().for_each(|y| room.tiles([480.0, y], 24, 1))
        });
        room.add(MIDDLE, 0.0, wheel(4, 80, 15.0, true));
    });
}

fn sheepdog(shop: &mut Workshop) {
    let colors = [0xd6f2c4, 0x23421f, 0xf0483a, 0x089a9a, 0x9a45e0, 0x23421f];
    let mut room = Room::new(
        shop,
        "Sheepdog",
        "These are faster than you. The ghost can stun them.",
        colors,
        [480.0, 250.0],
    );

    for (place, delay) in [([30.0, 470.0], 120), ([930.0, 30.0], 420)] {
        room.under(
            place,
            Device::Hunter(Hunter { speed: 4.2, agility: 0.12, delay, stun_ticks: 300 }),
            |_| {},
        );
    }
    for x in [170.0, 480.0, 790.0] {
        room.ring([x, 250.0], 24, 115.0);
        room.tiles([x, 440.0], 7, 1);
        room.tiles([x, 60.0], 7, 1);
    }
}

fn all_together(shop: &mut Workshop) {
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

fn the_heart(shop: &mut Workshop) {
    let colors = [0x33102e, 0x6a2a5e, 0xfff0e0, 0x4ff5d8, 0xff5a7a, 0xffc94d];
    let mut room =
        Room::new(shop, "The heart", "Everything you know, with both hands", colors, [60.0, 250.0]);

    let heart = |size: f32, count: u32| {
        (0..count).map(move |step| {
            let (sine, cosine) =
                (std::f32::consts::TAU * (step as f32 + 0.5) / count as f32).sin_cos();
            [
                480.0 + 1.15 * size * sine * (0.35 + 0.65 * sine * sine),
                230.0 + size * (0.8 * cosine + 0.62 * sine.abs() - 0.25),
            ]
            .map(f32::round)
        })
    };
    room.dots(heart(95.0, 20));
    room.stage([1, 1], |room| {
        for (place, aim) in [([300.0, 476.0], -90.0), ([660.0, 24.0], 90.0)] {
            room.add(place, aim, stream());
        }
        room.add([480.0, 240.0], 0.0, wheel(5, 50, 12.0, false));
    });
    room.stage([2, 0], |room| {
        room.switch([480.0, 240.0], [380.0, 200.0], 1100, |room| {
            room.in_order([30.0, 470.0], heart(215.0, 30))
        })
    });
    room.stage([2, 2], |room| {
        room.turning([480.0, 240.0], 20.0, |room| room.wall([480.0, 240.0], 120.0, 22.0))
    });
    room.stage([3, 0], |room| {
        for x in [110.0, 850.0] {
            room.fading([x, 250.0], 260, |room| room.ring([x, 250.0], 14, 66.0));
            room.stage([3, 3], |room| {
                room.switch([960.0 - x, 60.0], [0.0; 2], 600, |room| {
                    room.wall([x + 0.28 * (480.0 - x), 250.0], 20.0, 500.0)
                });
            });
        }
    });
    room.stage([3, 3], |room| room.hunter([480.0, 240.0], 1.7, 150));
    room.stage([4, 0], |room| {
        room.dots(heart(155.0, 32));
        for corner in [[60.0, 440.0], [900.0, 440.0], [900.0, 60.0], [60.0, 60.0]] {
            room.ring(corner, 8, 38.0);
            room.add(corner, 0.0, wheel(5, 64, 13.0, false));
        }
        room.add([480.0, 240.0], 0.0, wheel(6, 48, 10.0, true));
        room.hunter([480.0, 490.0], 2.2, 180);
        room.hunter([480.0, 10.0], 2.2, 360);
    });
}
