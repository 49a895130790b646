//! Tongue's frog and levels. A level is drawn as text: `#` rock, `=` slick, `^v<>` spikes, `.` back
//! wall, `S` start, `C` checkpoint, `E` exit and `*` firefly. `things` has the other marks.

mod things;
pub mod tile_set;

use crate::{Chapter, Workshop};
use driftlight_editor::catalogue::fresh_name;
use driftlight_game::tongue::{
    Frog, MouthAnchor, Music, PLANE, TongueLevel, TonguePart, TongueThing,
};
use driftlight_sim::tongue::{Part, TILE};
use fyrox::core::algebra::Vector2;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::tilemap::{TileMapBuilder, Tiles};
use fyrox::scene::transform::TransformBuilder;
use glam::{IVec2, Vec3};
use std::collections::HashMap;

/// The names of its pictures in `data/sprites`, and its music.
#[derive(Clone, Copy)]
pub struct Place {
    pub tiles: &'static str,
    props: &'static str,
    backdrop: &'static str,
    music: Music,
}

const DUSK: Place = Place { tiles: "tiles", props: "props", backdrop: "dusk", music: Music::Dusk };
const HOLLOW: Place = Place {
    tiles: "hollow-tiles",
    props: "hollow-props",
    backdrop: "hollow",
    music: Music::Hollow,
};
const ROOST: Place =
    Place { tiles: "roost-tiles", props: "roost-props", backdrop: "roost", music: Music::Roost };
pub const PLACES: [Place; 3] = [DUSK, HOLLOW, ROOST];

pub const CHAPTERS: [Chapter; 3] = [
    (
        "Dusk cliffs",
        &[
            ("tongue-1", 10.0, |shop| {
                level(
                    shop,
                    DUSK,
                    ["First lick", "Hold the tongue on rock to be pulled to it."],
                    include_str!("first-lick.txt"),
                )
            }),
            ("tongue-2", 10.0, |shop| {
                level(
                    shop,
                    DUSK,
                    ["Thorn bridge", "Let go on the way, and keep your speed."],
                    include_str!("thorn-bridge.txt"),
                )
            }),
            ("tongue-3", 10.0, |shop| {
                level(
                    shop,
                    DUSK,
                    ["Ice well", "The tongue slips off ice. Jump while you hang."],
                    include_str!("ice-well.txt"),
                )
            }),
            ("tongue-4", 15.0, |shop| {
                level(
                    shop,
                    DUSK,
                    ["Slingshot", "Let go early to fly far. Fast hits bounce."],
                    include_str!("slingshot.txt"),
                )
            }),
            ("tongue-5", 20.0, |shop| {
                level(
                    shop,
                    DUSK,
                    ["Last light", "Through the cave, and back over the top."],
                    include_str!("last-light.txt"),
                )
            }),
        ],
    ),
    (
        "Glowcap Hollow",
        &[
            ("tongue-6", 35.0, |shop| {
                level(
                    shop,
                    HOLLOW,
                    ["Spring caps", "A mushroom throws you the way that it leans."],
                    include_str!("spring-caps.txt"),
                )
            }),
            ("tongue-7", 40.0, |shop| {
                level(
                    shop,
                    HOLLOW,
                    ["Loose clay", "Cracked clay holds, but not for long."],
                    include_str!("loose-clay.txt"),
                )
            }),
            ("tongue-8", 50.0, |shop| {
                level(
                    shop,
                    HOLLOW,
                    ["Heave", "Hold the tongue on a crate, and it comes to you."],
                    include_str!("heave.txt"),
                )
            }),
            ("tongue-9", 35.0, |shop| {
                level(
                    shop,
                    HOLLOW,
                    ["Wasp nest", "Watch a wasp go by, and then go."],
                    include_str!("wasp-nest.txt"),
                )
            }),
        ],
    ),
    (
        "Cloud Roost",
        &[
            ("tongue-10", 35.0, |shop| {
                level(
                    shop,
                    ROOST,
                    ["Ferries", "Stand on bronze, or hang from it."],
                    include_str!("ferries.txt"),
                )
            }),
            ("tongue-11", 40.0, |shop| {
                level(
                    shop,
                    ROOST,
                    ["Updraught", "Jump into the wind."],
                    include_str!("updraught.txt"),
                )
            }),
            ("tongue-12", 35.0, |shop| {
                level(
                    shop,
                    ROOST,
                    ["Moth lines", "A moth will carry you. Let go to be flung."],
                    include_str!("moth-lines.txt"),
                )
            }),
            ("tongue-13", 35.0, |shop| {
                level(
                    shop,
                    ROOST,
                    ["High road", "Wind, wings and stings."],
                    include_str!("high-road.txt"),
                )
            }),
            ("tongue-14", 30.0, |shop| {
                level(shop, ROOST, ["Nightfall", "Do not stop."], include_str!("nightfall.txt"))
            }),
        ],
    ),
];

impl Place {
    pub fn tile_set(&self) -> String {
        format!("data/sprites/{}.tileset", self.tiles)
    }
}

const ANCHORS: [[f64; 2]; 20] = [
    [10.5, 6.5],
    [10.5, 6.5],
    [10.5, 6.5],
    [10.5, 5.5],
    [10.5, 8.5],
    [11.5, 8.5],
    [11.5, 5.5],
    [10.5, 9.5],
    [10.5, 6.5],
    [10.5, 6.5],
    [10.5, 10.5],
    [10.5, 7.5],
    [10.5, 3.5],
    [12.5, 5.5],
    [9.5, 4.5],
    [2.5, 8.5],
    [10.5, 3.5],
    [7.5, 7.5],
    [10.5, 7.5],
    [10.5, 8.5],
];

pub fn frog(shop: &mut Workshop) {
    let mut frog = Frog::default();
    frog.set_name("Frog");
    frog.sheet = Some(shop.resources.request("data/sprites/frog.png"));
    frog.anchors = (0..).zip(ANCHORS).map(|(frame, [x, y])| MouthAnchor { frame, x, y }).collect();
    shop.graph.add_node(Node::new(frog));
}

pub fn sandbox(shop: &mut Workshop) {
    level(
        shop,
        DUSK,
        ["Sandbox", "Nothing to win. Lick the ceiling."],
        include_str!("sandbox.txt"),
    );
}

pub fn template(shop: &mut Workshop) {
    level(shop, DUSK, ["New level", ""], include_str!("template.txt"));
}

fn level(shop: &mut Workshop, place: Place, [title, advice]: [&str; 2], drawing: &str) {
    let mut level = TongueLevel::default();
    level.set_name("Level");
    (level.title, level.advice, level.sandbox) =
        (title.to_owned(), advice.to_owned(), title == "Sandbox");
    level.props = Some(shop.resources.request(format!("data/sprites/{}.png", place.props)));
    level.backdrop = Some(shop.resources.request(format!("data/sprites/{}.png", place.backdrop)));
    (level.music, level.billing) = (place.music, shop.billing.clone());
    shop.graph.add_node(Node::new(level));

    let rows = (0..).zip(drawing.lines().rev());
    let cells: Vec<(IVec2, char)> = rows
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (IVec2::new(x, y), mark)))
        .collect();
    let marks: HashMap<IVec2, char> = cells.iter().copied().collect();
    let (mut front, mut back) = (Tiles::default(), Tiles::default());
    for (cell, mark) in cells {
        let beside = |way: IVec2| marks.get(&(cell + way)).copied().unwrap_or(' ');
        let at = Vector2::new(cell.x, cell.y);
        front.extend(tile_set::front(cell, mark, beside).map(|tile| (at, tile)));
        let is_indoors = mark == '.'
            || (!"#= ".contains(mark)
                && [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(beside).contains(&'.'));
        back.extend(is_indoors.then(|| (at, tile_set::back_wall(cell))));
        add_part(shop, cell, mark);
    }
    for (pixels, thing) in things::find(&marks) {
        let base = named(
            &fresh_name(&shop.graph, thing.as_ref()),
            PLANE.to_scene().transform_point3(pixels.extend(0.0)),
        );
        shop.graph.add_node(Node::new(TongueThing::new(base.build_base(), thing)));
    }
    for (name, depth, tiles) in [("Back wall", 0.5, back), ("Tiles", 0.0, front)] {
        let map = TileMapBuilder::new(named(name, Vec3::Z * depth)).with_tiles(&tiles);
        map.with_tile_set(shop.resources.request(place.tile_set())).build(&mut shop.graph);
    }
}

fn add_part(shop: &mut Workshop, cell: IVec2, mark: char) {
    let (part, height) = match mark {
        'S' => (Part::Start, 0.0),
        'C' => (Part::Checkpoint, 0.0),
        'E' => (Part::Exit, 0.0),
        '*' => (Part::Firefly, 0.5),
        _ => return,
    };
    let pixels = (cell.as_vec2() + glam::Vec2::new(0.5, height)) * TILE as f32;
    let base = named(
        &fresh_name(&shop.graph, part.as_ref()),
        PLANE.to_scene().transform_point3(pixels.extend(0.0)),
    );
    shop.graph.add_node(Node::new(TonguePart::new(base.build_base(), part)));
}

fn named(name: &str, position: Vec3) -> BaseBuilder {
    let transform = TransformBuilder::new().with_local_position(position.to_array().into());
    BaseBuilder::new().with_name(name).with_local_transform(transform.build())
}
