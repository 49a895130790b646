//! The second chapter, in which the room moves and the paint does not last.

use super::{MIDDLE, Room, Rooms, polar, wheel};
use crate::Workshop;
use driftlight_sim::blob::part::{Part, Turret};

pub(super) const ROOMS: Rooms = &[
    ("blob-11", 35.0, pistons),
    ("blob-12", 55.0, windmills),
    ("blob-13", 25.0, wet_paint),
    ("blob-14", 15.0, orrery),
    ("blob-15", 45.0, the_clock),
];

fn pistons(shop: &mut Workshop) {
    let colors = [0xdfe6f2, 0x27304f, 0xf2503c, 0x10b8ae, 0x2f7df0, 0x27304f];
    let mut room = Room::new(
        shop,
        "Pistons",
        "A wall that moves will push you, and two will crush you",
        colors,
        [50.0, 120.0],
    );

    room.wall([420.0, 250.0], 840.0, 28.0);
    for piston in 0..4 {
        let x = 190.0 + 185.0 * piston as f32;
        // The lower ones beat in turn, and the upper ones as a wave.
        for (y, up, delay) in [(-100.0, 218.0, 110 * (piston % 2)), (600.0, -218.0, 55 * piston)] {
            room.sliding([x, y], [0.0, up], [220, delay], |room| room.wall([x, y], 96.0, 236.0));
        }
        for y in [170.0, 330.0] {
            room.tiles([x, y], 3, 1);
        }
        room.tiles([x + 92.0, 118.0], 1, 7);
        room.tiles([x + 92.0, 382.0], 1, 7);
    }
    room.tiles([910.0, 250.0], 1, 15);
    room.ring([70.0, 382.0], 8, 40.0);
}

fn windmills(shop: &mut Workshop) {
    let colors = [0xc9ecff, 0x143a66, 0xff4f5e, 0x0aa39c, 0xf5920a, 0x143a66];
    let mut room = Room::new(shop, "Windmills", "Follow the sails round", colors, [40.0, 40.0]);

    for (x, turn) in [(245.0, 32.0), (715.0, -32.0)] {
        room.turning([x, 250.0], turn, |room| {
            room.wall([x, 250.0], 420.0, 26.0);
            room.wall([x, 250.0], 26.0, 420.0);
        });
        room.ring([x, 250.0], 36, 180.0);
        room.ring([x, 250.0], 18, 95.0);
    }
    for (y, aim) in [(476.0, -90.0), (24.0, 90.0)] {
        room.add(
            [480.0, y],
            aim,
            Part::Turret(Turret {
                bullets: 3,
                spread: 40.0,
                period: 90,
                armoured: true,
                ..Turret::default()
            }),
        );
    }
}

fn wet_paint(shop: &mut Workshop) {
    let colors = [0xfff0f4, 0x4a1d5e, 0xe8336d, 0x10b8ae, 0x8a4df0, 0x4a1d5e];
    let mut room = Room::new(
        shop,
        "Wet paint",
        "Round tiles fade, until all of their set is wet at once",
        colors,
        [50.0, 250.0],
    );

    room.fading([170.0, 250.0], 190, |room| room.ring([170.0, 250.0], 16, 75.0));
    for y in [50.0, 450.0] {
        room.fading([480.0, y], 300, |room| {
            [200.0, 480.0, 760.0].into_iter().for_each(|x| room.tiles([x, y], 3, 1))
        });
        for x in [340.0, 620.0] {
            room.tiles([x, y + 0.3 * (250.0 - y)], 1, 4);
        }
    }
    room.fading(MIDDLE, 280, |room| {
        room.dots((0..6).map(|corner| polar(MIDDLE, 125.0, 30.0 + 60.0 * corner as f32)))
    });
    room.ring(MIDDLE, 12, 60.0);
    room.fading([800.0, 250.0], 330, |room| {
        room.ring([800.0, 250.0], 22, 110.0);
        room.ring([800.0, 250.0], 8, 45.0);
    });
}

fn orrery(shop: &mut Workshop) {
    let colors = [0x1d1442, 0x55479a, 0xff8a5c, 0x4ff5d8, 0x9ad8ff, 0xff5aa8];
    let mut room =
        Room::new(shop, "Orrery", "The tiles move too. Meet them coming.", colors, [40.0, 250.0]);

    room.add(MIDDLE, 0.0, wheel(4, 60, 14.0, true));
    room.turning(MIDDLE, -20.0, |room| {
        room.fading([480.0, 290.0], 300, |room| room.ring(MIDDLE, 16, 90.0))
    });
    room.turning(MIDDLE, 14.0, |room| {
        for planet in [0.0, 120.0, 240.0].map(|degrees| polar(MIDDLE, 180.0, degrees)) {
            room.turning(planet, -50.0, |room| room.ring(planet, 10, 46.0));
        }
    });
    for (x, y, up) in [(130.0, 90.0, 320.0), (830.0, 410.0, -320.0)] {
        room.sliding([x, y], [0.0, up], [480, 0], |room| {
            room.wall([x, y], 40.0, 40.0);
            room.fading([x, y + 30.0], 260, |room| room.ring([x, y], 14, 68.0));
        });
    }
    room.hunter([930.0, 30.0], 1.6, 240);
}

fn the_clock(shop: &mut Workshop) {
    let colors = [0xf6e7c1, 0x3d2412, 0xd8342c, 0x0a9a9a, 0x1f8a70, 0x3d2412];
    let mut room =
        Room::new(shop, "The clock", "Twelve hours, and then the works", colors, [480.0, 484.0]);

    room.stage([1, 2], |room| {
        for (length, turn) in [(200.0, -40.0), (130.0, -12.0)] {
            room.turning(MIDDLE, turn, |room| {
                room.wall([480.0, 235.0 + length / 2.0], 22.0, length.into())
            });
        }
    });
    room.in_order(
        [30.0, 470.0],
        (1..=12).map(|hour| polar(MIDDLE, 205.0, 90.0 - 30.0 * hour as f32)),
    );
    room.stage([2, 0], |room| {
        for (x, y, up) in [(140.0, 110.0, 280.0), (820.0, 390.0, -280.0)] {
            room.fading([x, 250.0], 330, |room| room.tiles([x, 250.0], 1, 11));
            room.stage([2, 2], |room| {
                room.sliding([x, y], [0.0, up], [300, 0], |room| room.wall([x, y], 110.0, 30.0))
            });
        }
        room.ring(MIDDLE, 28, 150.0);
    });
    room.stage([3, 0], |room| {
        for (x, turn) in [(250.0, 25.0), (710.0, -25.0)] {
            room.turning([x, 250.0], turn, |room| {
                room.ring([x, 250.0], 12, 62.0);
                room.stage([3, 3], |room| room.add([x, 250.0], 0.0, wheel(4, 50, 0.0, true)));
            });
        }
        room.stage([3, 3], |room| room.hunter(MIDDLE, 1.9, 120));
    });
    room.stage([4, 0], |room| {
        room.turning(MIDDLE, -30.0, |room| {
            room.add(MIDDLE, 0.0, wheel(6, 40, 0.0, true));
            room.fading([480.0, 290.0], 330, |room| room.ring(MIDDLE, 20, 100.0));
        });
        room.fading([480.0, 20.0], 900, |room| {
            [[40.0, 40.0], [920.0, 40.0], [920.0, 460.0], [40.0, 460.0]]
                .into_iter()
                .for_each(|corner| room.tiles(corner, 2, 2))
        });
    });
}
