//! Baked light, surfaces and smooth edges, as the window shows them.

use crate::json;
use crate::screen::Screen;
use driftlight_game::skate::{Atmosphere, Climate, Decor, Dressing, Piece, Surfacing};
use driftlight_sim::terrain::shape::{Lamp, Paving, Shape};
use driftlight_tests::stock::{Draft, at, block};
use driftlight_tests::{gltf::Gltf, large, xvfb::wait_for};
use fyrox::core::{algebra::UnitQuaternion, color::Color};
use fyrox::scene::{base::Base, node::Node, pivot::PivotBuilder};
use glam::UVec2;
use image::{RgbImage, imageops::crop_imm};
use std::path::PathBuf;
use strum::VariantNames;

/// Straight down on the start from 12 m. A metre is about 26 pixels, +Z is up and +X is left.
const FROM_ABOVE: &str = "--ticks 1 --no-hud --size 240x240 --camera 0,89,12";

impl Screen {
    fn draft(&self, draft: Draft, flags: &str) -> RgbImage {
        draft.save(&self.desk.path("mine.rgs"));
        self.picture(&format!("mine.rgs {flags}"))
    }
}

/// The mean of each channel over a square of 8 pixels.
fn color_at(picture: &RgbImage, [x, y]: [u32; 2]) -> [f64; 3] {
    let square = crop_imm(picture, x - 4, y - 4, 8, 8).to_image();
    [0, 1, 2]
        .map(|channel| square.pixels().map(|pixel| f64::from(pixel[channel])).sum::<f64>() / 64.0)
}

fn differing(a: &RgbImage, b: &RgbImage) -> usize {
    let differs = |(a, b): &(&image::Rgb<u8>, &image::Rgb<u8>)| {
        (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 5)
    };
    a.pixels().zip(b.pixels()).filter(differs).count()
}

fn with_sun(heading: f64) -> Draft {
    let climate = Climate { sun_heading: heading, sun_height: 45.0, ..Climate::default() };
    Draft::park().with(Node::new(Atmosphere::new(Base::default(), climate)))
}

#[test]
fn a_block_shades_the_side_away_from_the_level_s_own_sun_at_every_quality() {
    let screen = Screen::new();
    for (heading, quality, [shaded, sunlit]) in
        [(90.0, "low", [180, 60]), (-90.0, "medium", [60, 180]), (90.0, "high", [180, 60])]
    {
        let draft = with_sun(heading).with(block(
            at("Wall", [0.0, 1.5, -7.0]),
            [0.4, 3.0, 3.0],
            Color::WHITE,
        ));
        let picture = screen.draft(draft, &format!("{FROM_ABOVE} --quality {quality}"));
        let [shaded, sunlit] = [shaded, sunlit].map(|x| color_at(&picture, [x, 50]));
        assert!(
            shaded[1] < 0.8 * sunlit[1] && shaded[2] > shaded[1],
            "{quality}: {shaded:?} beside {sunlit:?}"
        );
    }
}

#[test]
fn unticking_cast_shadows_on_a_group_goes_for_all_below_it() {
    let group = PivotBuilder::new(at("Group", [0.0; 3]).with_cast_shadows(false)).build_node();
    let wall = block(at("Wall", [0.0, 1.5, -7.0]), [0.4, 3.0, 3.0], Color::WHITE);
    let picture =
        Screen::new().draft(with_sun(90.0).with(group).with_under("Group", wall), FROM_ABOVE);
    let [behind, before] = [180, 60].map(|x| color_at(&picture, [x, 50]));
    assert!(behind[1] > 0.9 * before[1], "{behind:?} beside {before:?}");
}

#[test]
fn a_model_whose_floor_faces_down_still_takes_shadows() {
    let screen = Screen::new();
    let square = |half: f32, [x, y, z]: [f32; 3]| {
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|[a, b]| [x + a * half, y, z + b * half])
    };
    let corners = [square(20.0, [0.0; 3]), square(1.5, [10.0, 5.0, 10.0])].concat();
    let model = Gltf::of(&corners).indexed(&[0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7]);
    std::fs::write(screen.desk.path("roof.glb"), model.glb()).expect("it is written");
    let picture = screen.picture(&format!("roof.glb --spawn=0,0,0 {FROM_ABOVE}"));
    let [shaded, sunlit] = [40, 200].map(|x| color_at(&picture, [x, 70]));
    assert!(shaded[1] < 0.8 * sunlit[1], "{shaded:?} beside {sunlit:?}");
}

#[test]
fn a_board_s_shadow_lies_along_it_and_right_under_it_whichever_way_it_points() {
    let screen = Screen::new();
    for heading in [0, 90, 225] {
        let side_on = "--ticks 1 --no-hud --size 320x320 --spawn=0,2.5,-10 --camera 90,45,7";
        let picture = screen.draft(Draft::park(), &format!("{side_on} --heading {heading}"));
        let dark = || picture.enumerate_pixels().filter(|(_, y, pixel)| *y > 240 && pixel[1] < 110);
        let [low, high] = dark().fold([UVec2::MAX, UVec2::MIN], |[low, high], (x, y, _)| {
            [low.min(UVec2::new(x, y)), high.max(UVec2::new(x, y))]
        });
        let [middle, size] = [low.saturating_add(high) / 2, high.saturating_sub(low)];
        assert!(
            middle.x.abs_diff(160) < 3 && size.x.abs_diff(36) < 5 && size.y.abs_diff(14) < 4,
            "heading {heading}: {size} pixels round {middle}"
        );
        let is_soft = |(x, y, pixel): &(u32, u32, &image::Rgb<u8>)| {
            *y > 240 && x.abs_diff(160) < 40 && (110..165).contains(&pixel[1])
        };
        let body = picture.enumerate_pixels().filter(is_soft).count();
        assert!(body > 200, "heading {heading}: the body shades {body} pixels");
    }
}

#[test]
fn decoration_thins_out_only_in_front_of_the_rider() {
    let screen = Screen::new();
    let is_green = |pixel: &image::Rgb<u8>| pixel[1] > pixel[0].saturating_add(30);
    let green_at = |picture: &RgbImage, x| {
        crop_imm(picture, x, 110, 20, 20).to_image().pixels().filter(|it| is_green(it)).count()
    };
    let hedge = |z| {
        block(
            at("Hedge", [0.0, 2.0, z]).with_tag("decoration".into()),
            [12.0, 4.0, 0.2],
            Color::GREEN,
        )
    };
    let draft = Draft::park().with(hedge(-12.0)).with(hedge(-8.0));
    let picture = screen.draft(draft, "--ticks 1 --no-hud --size 400x240 --camera 0,5,6");
    let [left, rider, beyond, right] = [10, 190, 225, 370].map(|x| green_at(&picture, x));
    assert!([left, beyond, right] == [400; 3] && rider < 200, "{left}, {rider}, {beyond}, {right}");
}

#[test]
fn a_lamp_casts_a_warm_pool() {
    let screen = Screen::new();
    let lamp = Piece::new(
        at("Lamp", [4.0, 0.0, -10.0]).build_base(),
        Shape::Lamp(Lamp::default()),
        Color::WHITE,
    );
    let dark = Climate { dawn: Climate::default().night, ..Climate::default() };
    let night = || Draft::park().with(Node::new(Atmosphere::new(Base::default(), dark.clone())));
    let [without, with] = [night(), night().with(Node::new(lamp))]
        .map(|draft| color_at(&screen.draft(draft, FROM_ABOVE), [70, 90]));
    assert!(with[0] - with[2] > without[0] - without[2] + 15.0, "{without:?}, then {with:?}");
}

#[test]
fn each_material_has_a_look_of_its_own() {
    use Surfacing::*;
    let screen = Screen::new();
    let pictures = [Concrete, Wood, Steel, Tile, Grass, Water].map(|material| {
        let mut paving = Piece::new(
            at("Paving", [0.0, 0.0, -10.0]).build_base(),
            Shape::Paving(Paving { width: 14.0, length: 14.0 }),
            Piece::DEFAULT_PAINT,
        );
        *paving.material = material;
        screen.draft(Draft::park().with(Node::new(paving)), FROM_ABOVE)
    });
    for (index, picture) in pictures.iter().enumerate() {
        assert!(
            pictures[..index].iter().all(|other| differing(picture, other) > 3000),
            "material {index}"
        );
    }
}

#[test]
fn all_of_the_dressing_kit_is_seen_and_what_is_alive_or_in_the_wind_moves() {
    let (screen, flags) =
        (Screen::new(), "--no-hud --size 240x180 --camera 0,12,16 --ticks 61 --from 1 --every 60");
    let halves = |sheet: RgbImage| [0, 244].map(|x| crop_imm(&sheet, x, 0, 240, 180).to_image());
    let [bare, later] = halves(screen.draft(Draft::park(), flags));
    for name in Decor::VARIANTS {
        let decor: Decor = name.parse().expect("it is one");
        let place = match decor {
            Decor::Meadow | Decor::Watcher => [1.0, 2.0, -22.0],
            // They are small, so their ring passes near the camera.
            Decor::Birds => [0.0, 4.0, -8.0],
            Decor::Waterfall => [5.0, 3.0, -5.0],
            _ => [5.0, 0.0, -5.0],
        };
        let mut facing_the_start = at(name, place).build_base();
        facing_the_start
            .local_transform_mut()
            .set_rotation(UnitQuaternion::from_euler_angles(0.0, 3.0, 0.0));
        let dressed = Draft::park().with(Node::new(Dressing::new(facing_the_start, decor)));
        let [first, second] = halves(screen.draft(dressed, flags));
        assert!(differing(&first, &bare) > 20, "{name} is not seen");
        let moves = matches!(decor, Decor::Meadow | Decor::Flag | Decor::Waterfall | Decor::Birds);
        assert!(
            !moves || differing(&first, &second) > differing(&bare, &later) + 10,
            "{name} is still"
        );
    }
}

#[test]
fn edges_are_smooth_from_medium_up() {
    let screen = Screen::new();
    let between = |quality: &str| {
        let draft =
            Draft::park().with(block(at("Slab", [-2.0, 0.3, -8.0]), [1.0, 0.6, 8.0], Color::BLACK));
        let picture =
            screen.draft(draft, &format!("--ticks 1 --no-hud --size 320x180 --quality {quality}"));
        crop_imm(&picture, 190, 100, 130, 80)
            .to_image()
            .pixels()
            .filter(|pixel| (50..110).contains(&pixel[2]))
            .count()
    };
    let counts = ["low", "medium", "high"].map(between);
    assert!(counts[1].min(counts[2]) > counts[0] + 25, "{counts:?}");
}

#[test]
fn the_window_shows_what_a_picture_does() {
    let (screen, flags) = (Screen::new(), "--no-hud --size 320x180 --quality medium");
    let draft =
        Draft::park().with(block(at("Slab", [-2.0, 1.0, -6.0]), [1.0, 2.0, 8.0], Color::BLACK));
    let picture = screen.draft(draft, &format!("--ticks 120 {flags}"));
    let _game = screen.play(&format!("play mine.rgs --trace trace.jsonl {flags}"));
    wait_for("the same picture", || {
        let window = crop_imm(&screen.server.screen(), 0, 0, 320, 180).to_image();
        (differing(&window, &picture) < 320 * 180 / 20).then_some(())
    });
}

#[test]
fn many_meshes_take_few_draw_calls() {
    let screen = Screen::new();
    large::meshes(900).save(&screen.desk.path("many.rgs"));
    let report = json(&screen.run("bench many.rgs --size 160x90 --ticks 5 --no-hud"));
    assert!(report["draw_calls"].as_u64().is_some_and(|calls| calls < 120), "{report}");
}

#[test]
fn light_is_cached_baked_again_for_an_edit_and_survives_a_damaged_cache() {
    let screen = Screen::new();
    let folder = screen.desk.home.path().join(".cache/driftlight/light");
    let cached = || -> Vec<PathBuf> {
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    };
    let is_whole = |file: &PathBuf| {
        let unpack = |packed: Vec<u8>| {
            std::io::copy(&mut flate2::read::GzDecoder::new(&packed[..]), &mut std::io::sink())
        };
        std::fs::read(file).and_then(unpack).is_ok_and(|length| length > 0)
    };
    let play_until_there_are = |count: usize| {
        _ = std::fs::remove_file(screen.desk.path("trace.jsonl"));
        let _game = screen.play("play mine.rgs --size 160x90 --trace trace.jsonl");
        screen.wait_for("a second of play", |tick| tick["tick"] == 60);
        wait_for("the cache", || {
            (cached().iter().filter(|file| is_whole(file)).count() == count).then_some(())
        });
    };
    screen.draft(with_sun(0.0), FROM_ABOVE);
    assert!(cached().is_empty(), "a picture wrote to the cache");
    play_until_there_are(1);
    std::fs::write(&cached()[0], "damaged").expect("it is written");
    play_until_there_are(1);
    with_sun(10.0).save(&screen.desk.path("mine.rgs"));
    play_until_there_are(2);
}

#[test]
fn a_narrow_strip_of_ground_is_lit() {
    let screen = Screen::new();
    let strip = [[-1.0, 0.0, -8.0], [-1.0, 0.0, 8.0], [1.0, 0.0, 8.0], [1.0, 0.0, -8.0]];
    let model = Gltf::of(&strip).indexed(&[0, 1, 2, 0, 2, 3]);
    std::fs::write(screen.desk.path("strip.glb"), model.glb()).expect("it is written");
    let picture = screen.picture("strip.glb --spawn=0,0,0 --ticks 1 --no-hud --size 320x180");
    let [ground, void] = [135, 10].map(|x| picture.get_pixel(x, 170)[1]);
    assert!(ground > void.saturating_add(30), "{ground} {void}");
}
