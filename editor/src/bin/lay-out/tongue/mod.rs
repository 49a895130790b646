//! Tongue's frog and levels. A level is drawn as text: `#` rock, `=` slick, `^v<>` spikes, `.` back
//! wall, `S` start, `C` checkpoint, `E` exit and `*` firefly.

pub mod tile_set;

use crate::Workshop;
use driftlight_editor::catalogue::fresh_name;
use driftlight_game::tongue::{Frog, MouthAnchor, PLANE, TongueLevel, TonguePart};
use driftlight_sim::tongue::{Part, TILE};
use fyrox::core::algebra::Vector2;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::tilemap::{TileMapBuilder, Tiles};
use fyrox::scene::transform::TransformBuilder;
use glam::{IVec2, Vec3};
use std::collections::HashMap;

const ANCHORS: [[f64; 2]; 11] = [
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
];

pub fn frog(shop: &mut Workshop) {
    let mut frog = Frog::default();
    frog.set_name("Frog");
    frog.sheet = Some(shop.resources.request("data/sprites/frog.png"));
    frog.anchors = (0..).zip(ANCHORS).map(|(frame, [x, y])| MouthAnchor { frame, x, y }).collect();
    shop.graph.add_node(Node::new(frog));
}

pub fn sandbox(shop: &mut Workshop) {
    level(shop, "Sandbox", "Nothing to win. Lick the ceiling.", include_str!("sandbox.txt"));
}

pub fn template(shop: &mut Workshop) {
    level(shop, "New level", "", include_str!("template.txt"));
}

pub fn first_lick(shop: &mut Workshop) {
    level(
        shop,
        "First lick",
        "Hold the tongue on rock to be pulled to it.",
        include_str!("first-lick.txt"),
    );
}

pub fn thorn_bridge(shop: &mut Workshop) {
    level(
        shop,
        "Thorn bridge",
        "Let go on the way, and keep your speed.",
        include_str!("thorn-bridge.txt"),
    );
}

pub fn ice_well(shop: &mut Workshop) {
    level(
        shop,
        "Ice well",
        "The tongue slips off ice. Jump while you hang.",
        include_str!("ice-well.txt"),
    );
}

pub fn slingshot(shop: &mut Workshop) {
    level(
        shop,
        "Slingshot",
        "Let go early to fly far. Fast hits bounce.",
        include_str!("slingshot.txt"),
    );
}

pub fn last_light(shop: &mut Workshop) {
    level(
        shop,
        "Last light",
        "Through the cave, and back over the top.",
        include_str!("last-light.txt"),
    );
}

fn level(shop: &mut Workshop, title: &str, advice: &str, drawing: &str) {
    let mut level = TongueLevel::default();
    level.set_name("Level");
    (level.title, level.advice, level.sandbox) =
        (title.to_owned(), advice.to_owned(), title == "Sandbox");
    level.props = Some(shop.resources.request("data/sprites/props.png"));
    level.backdrop = Some(shop.resources.request("data/sprites/dusk.png"));
    shop.graph.add_node(Node::new(level));

    let rows = (0..).zip(drawing.lines().rev());
    let cells: Vec<(IVec2, char)> = rows
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (IVec2::new(x, y), mark)))
        .collect();
    let marks: HashMap<IVec2, char> = cells.iter().copied().collect();
    let (mut front, mut back) = (Tiles::default(), Tiles::default());
    for (cell, mark) in cells {
        let beside = |way: IVec2| marks.get(&(cell + way)).copied().unwrap_or(' ');
        let place = Vector2::new(cell.x, cell.y);
        front.extend(tile_set::front(cell, mark, beside).map(|tile| (place, tile)));
        let is_indoors = mark == '.'
            || (!"#= ".contains(mark)
                && [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(beside).contains(&'.'));
        back.extend(is_indoors.then(|| (place, tile_set::back_wall(cell))));
        add_part(shop, cell, mark);
    }
    for (name, depth, tiles) in [("Back wall", 0.5, back), ("Tiles", 0.0, front)] {
        let map = TileMapBuilder::new(named(name, Vec3::Z * depth)).with_tiles(&tiles);
        map.with_tile_set(shop.resources.request(tile_set::PATH)).build(&mut shop.graph);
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
