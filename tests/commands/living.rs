//! The engine's own nodes, as the window shows them.

use crate::screen::Screen;
use crate::{json, trace};
use driftlight_tests::stock::{Draft, at, block, platform, terrain};
use fyrox::core::color::Color;
use fyrox::core::color_gradient::{ColorGradient, GradientPoint};
use fyrox::scene::light::{BaseLightBuilder, point::PointLightBuilder, spot::SpotLightBuilder};
use fyrox::scene::particle_system::ParticleSystemBuilder;
use fyrox::scene::particle_system::emitter::{
    base::BaseEmitterBuilder, sphere::SphereEmitterBuilder,
};
use fyrox::scene::sprite::SpriteBuilder;
use image::{Rgb, RgbImage};

/// Nothing in the park's own palette is.
fn is_green(Rgb([red, green, blue]): &Rgb<u8>) -> bool {
    *green > red.max(blue).saturating_add(50)
}

/// How many pixels are green, and their mean column.
fn green(picture: &RgbImage) -> (u32, u32) {
    let found = picture.enumerate_pixels().filter(|(.., pixel)| is_green(pixel));
    let (count, sum) = found.fold((0, 0), |(count, sum), (x, ..)| (count + 1, sum + x));
    (count, sum / count.max(1))
}

#[test]
fn lights_sprites_particles_and_hats_are_seen_in_their_colours() {
    let (screen, left) = (Screen::new(), || at("Mine", [2.0, 1.0, -7.0]));
    let light = || BaseLightBuilder::new(left()).with_color(Color::GREEN);
    let mut colors = ColorGradient::new();
    colors.add_point(GradientPoint::new(0.0, Color::GREEN));
    let emitter = SphereEmitterBuilder::new(BaseEmitterBuilder::new().with_spawn_rate(200)).build();
    let particles = ParticleSystemBuilder::new(left()).with_emitters(vec![emitter]);
    let nodes = [
        (PointLightBuilder::new(light()).with_radius(3.0).build_node(), 1500),
        (SpotLightBuilder::new(light()).build_node(), 400),
        (SpriteBuilder::new(left()).with_color(Color::GREEN).with_size(1.5).build_node(), 700),
        (particles.with_color_over_lifetime_gradient(colors).build_node(), 300),
    ];
    let picture = |draft: Draft| {
        draft.save(&screen.desk.path("mine.rgs"));
        screen.picture("mine.rgs --ticks 30 --no-hud --size 480x270")
    };
    assert_eq!(green(&picture(Draft::park())).0, 0);
    for (number, (node, least)) in nodes.into_iter().enumerate() {
        let (count, column) = green(&picture(Draft::park().with(node)));
        assert!(count > least && column < 200, "node {number}: {count} pixels round {column}");
    }
    let hat = block(at("Hat", [0.0, 0.2, 0.0]), [0.3; 3], Color::GREEN);
    let (count, column) =
        green(&picture(Draft::of("data/riders/ember.rgs").with_under("Head", hat)));
    assert!(count > 100 && column.abs_diff(240) < 12, "the hat: {count} pixels round {column}");
}

#[test]
fn a_terrain_is_drawn_in_the_park_s_palette() {
    let screen = Screen::new();
    let hill = terrain(at("Hill", [-8.0, 0.0, -6.0]), |_, z| 0.8 * z);
    let [bare, hilly] = [Draft::park(), Draft::park().with(hill)].map(|draft| {
        draft.save(&screen.desk.path("mine.rgs"));
        screen.picture("mine.rgs --ticks 1 --no-hud --size 320x180").get_pixel(100, 10).0
    });
    assert!(bare[0] > bare[2] && hilly[2] > 180 && hilly[2] > hilly[0], "{bare:?}, then {hilly:?}");
}

#[test]
fn a_platform_is_drawn_where_it_has_moved_to_and_moves_in_the_window_as_in_sim() {
    let screen = Screen::new();
    Draft::park().with(platform([6.0, 1.0, 0.0])).save(&screen.desk.path("ferry.rgs"));
    let column = |ticks| {
        green(&screen.picture(&format!("ferry.rgs --spawn=2,0,-16 --ticks {ticks} --size 320x180")))
            .1
    };
    assert!(column(1) > 170 && column(180) < 150, "{}, then {}", column(1), column(180));

    screen.desk.write("ride.txt", "30 ollie=1\n50 ollie=0");
    let _game = screen.play("play ferry.rgs --size 320x180 --input ride.txt --trace trace.jsonl");
    let in_window = screen.wait_for("tick 119", |tick| tick["tick"] == 119);
    json(&screen.desk.run("sim ferry.rgs --input ride.txt --ticks 120 --trace sim.jsonl"));
    assert_eq!(in_window, trace(&screen.desk.path("sim.jsonl"))[119]);
    assert!(in_window["pos"][0].as_f64() > Some(2.5));
}
