//! Nothing in a scene is ignored without a word.

use crate::player::Home;
use driftlight_game::skate::Mover;
use driftlight_game::{Level, Options, Way};
use driftlight_tests::library;
use driftlight_tests::stock::{Draft, at, platform};
use fyrox::core::TypeUuidProvider;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::light::{BaseLightBuilder, point::PointLightBuilder};
use fyrox::scene::node::Node;
use fyrox::scene::{camera, collider, decal, dim2, joint, pivot, rigidbody, sound, sprite};
use std::path::Path;

fn base() -> BaseBuilder {
    at("Mine", [0.0, 3.0, 0.0])
}

#[test]
fn the_shipped_levels_and_riders_have_nothing_to_warn_of() {
    let library = library();
    let riders = library.riders().into_iter().map(|rider| ("park".to_owned(), Some(rider.into())));
    for (name, rider) in library.shipped().into_iter().map(|name| (name, None)).chain(riders) {
        let options = Options { rider, ..Options::default() };
        let level = Level::open_with(&library, Path::new(&name), &options, &Default::default());
        assert_eq!(level.expect("it opens").warnings(), [""; 0]);
    }
}

#[test]
fn a_node_that_does_nothing_is_named_and_the_level_still_plays() {
    let (park, room, climb, rider) =
        ("templates/park", "templates/blob", "templates/tongue", "riders/ember");
    let cases: [(&str, Node, &str); 11] = [
        (park, camera::CameraBuilder::new(base()).build_node(), "a Camera does nothing in a park"),
        (park, decal::DecalBuilder::new(base()).build_node(), "a Decal does nothing"),
        (park, joint::JointBuilder::new(base()).build_node(), "a Joint does nothing"),
        (park, dim2::rigidbody::RigidBodyBuilder::new(base()).build_node(), "a 2D RigidBody does"),
        (park, rigidbody::RigidBodyBuilder::new(base()).build_node(), "it has no collider"),
        (park, collider::ColliderBuilder::new(base()).with_sensor(true).build_node(), "a sensor"),
        (park, sound::SoundBuilder::new(base()).build_node(), "it has no sound to play"),
        (
            rider,
            collider::ColliderBuilder::new(base()).build_node(),
            "a Collider does nothing in a rider's",
        ),
        (room, sprite::SpriteBuilder::new(base()).build_node(), "a Sprite does nothing"),
        (climb, sound::SoundBuilder::new(base()).build_node(), "a Sound does nothing"),
        (
            room,
            pivot::PivotBuilder::new(base().with_script(Mover::default())).build_node(),
            "scripts run only in parks",
        ),
    ];
    for (scene, node, cause) in cases {
        let level = Draft::of(&format!("data/{scene}.rgs")).with(node).level();
        let warnings = level.warnings();
        assert!(
            matches!(&warnings[..], [only] if only.contains(&format!("draft.rgs: node `Mine`: {cause}"))),
            "{cause}: {warnings:?}"
        );
        assert_eq!(level.faults(), []);
    }
}

#[test]
fn an_unknown_or_unreadable_script_is_named_on_any_kind_of_node_in_the_game_too() {
    let scripted = || base().with_script(Mover::default());
    let nodes = [
        pivot::PivotBuilder::new(scripted()).build_node(),
        sprite::SpriteBuilder::new(scripted()).build_node(),
        PointLightBuilder::new(BaseLightBuilder::new(scripted())).build_node(),
        platform([1.0; 3]),
    ];
    for node in nodes {
        let (home, name) = (Home::new(), node.name_owned());
        let text = Draft::park().with(node).text();
        let unknown =
            text.replace(&Mover::type_uuid().to_string(), "11111111-2222-4333-8444-555555555555");
        for damaged in [unknown, text.replace("ScriptData[", "Lost[")] {
            home.write("mine.rgs", damaged);
            let mut player = home.play(home.path("mine.rgs"), Way::Free);
            player.wait(1);
            let told = player.app.notice().unwrap_or_default();
            assert!(
                told.contains(&format!("mine.rgs: node `{name}`: it has a script that")),
                "{name}: {told}"
            );
        }
    }
}

#[test]
fn a_mover_that_cannot_work_is_a_fault() {
    for (mover, cause) in [
        (Mover { speed: -1.0, ..Mover::default() }, "its Mover's `speed` is -1"),
        (Mover { turn: [f32::NAN; 3].into(), ..Mover::default() }, "not a number"),
    ] {
        let faults = Draft::park()
            .with(pivot::PivotBuilder::new(base().with_script(mover)).build_node())
            .level()
            .faults();
        assert!(matches!(&faults[..], [only] if only.cause.contains(cause)), "{faults:?}");
    }
}
