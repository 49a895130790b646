//! What a Fyrox user adds to a park works in the game.

use crate::player::Home;
use crate::{advance, vector};
use KeyCode::*;
use driftlight_game::input::KeyCode;
use driftlight_game::skate::{Mover, ParkFeature};
use driftlight_game::sound::Mixer;
use driftlight_game::{Level, Options, Run, Way};
use driftlight_sim::skate::feature::Feature;
use driftlight_tests::library;
use driftlight_tests::rolling;
use driftlight_tests::stock::{Draft, at, block, platform, terrain};
use fyrox::core::algebra::Vector3;
use fyrox::core::math::curve::{Curve, CurveKey, CurveKeyKind};
use fyrox::core::{color::Color, pool::Handle};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::generic_animation::track::TrackBinding;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::animation::prelude::*;
use fyrox::scene::collider::{ColliderBuilder, ColliderShape};
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::rigidbody::{RigidBodyBuilder, RigidBodyType};
use fyrox::scene::sound::{DataSource, SoundBuffer, SoundBufferResource, SoundBuilder, Status};
use fyrox::script::{ScriptContext, ScriptTrait};
use glam::DVec3;
use serde_json::Value;
use std::path::Path;

fn place(run: &Run, name: &str) -> DVec3 {
    let (_, node) = run.graph().and_then(|graph| graph.find_by_name_from_root(name)).expect(name);
    glam::Vec3::from(<[f32; 3]>::from(node.global_position())).as_dvec3()
}

fn wait(run: &mut Run, ticks: u32) -> Value {
    advance(run, &mut Default::default(), ticks)
}

/// A metre cube of a rigid body, with no mesh.
fn with_body(draft: Draft, body: RigidBodyBuilder) -> Draft {
    let shape = ColliderBuilder::new(at("Shape", [0.0; 3]))
        .with_shape(ColliderShape::cuboid(0.5, 0.5, 0.5));
    draft.with(body.build_node()).with_under("Body", shape.build_node())
}

#[test]
fn the_rider_s_nodes_follow_the_pose_and_a_mesh_on_the_head_is_a_hat() {
    for goofy in [false, true] {
        let (home, hat) = (Home::new(), block(at("Hat", [-0.1, 0.2, 0.0]), [0.9; 3], Color::RED));
        Draft::of("data/riders/ember.rgs").with_under("Head", hat).save(&home.path("hatted.rgs"));
        home.write("ride.txt", "0 push=1 steer=0.2\n60 ollie=1\n80 ollie=0\n85 flip=1");
        let options = Options { script: Some(home.path("ride.txt")), goofy, ..Options::default() };
        let start = |options: &Options| {
            let level =
                Level::open_with(&library(), Path::new("park"), options, &Default::default());
            level.and_then(|level| level.start(options)).expect("it starts")
        };
        let mut bare = start(&options);
        let mut run = start(&Options { rider: Some(home.path("hatted.rgs")), ..options });
        let peak = place(&run, "Hat") - place(&run, "Head");
        assert!(peak.y > 0.19 && peak.z > 0.05, "the hat faces the way that the head does: {peak}");
        for _ in 0..12 {
            let line = wait(&mut run, 10);
            assert_eq!(line, wait(&mut bare, 10), "a hat is not solid");
            let nodes = [
                ("Head", "head"),
                ("Knee Magnet L", "knee_l"),
                ("Foot R", "foot_r"),
                ("Hand L", "hand_l"),
            ];
            for (node, joint) in nodes {
                assert!(
                    place(&run, node).distance(vector(&line["joints"][joint])) < 1e-3,
                    "{node}"
                );
            }
            assert!(
                (place(&run, "Hat").distance(place(&run, "Head")) - peak.length()).abs() < 1e-3
            );
        }
    }
}

#[test]
fn a_mover_goes_round_its_points_and_carries_the_rider_repeatably() {
    let home = Home::new();
    Draft::park().with(platform([0.0, 3.0, 0.0])).save(&home.path("lift.rgs"));
    let start = || {
        Level::open(&library(), &home.path("lift.rgs"))
            .and_then(|level| level.start(&Options::default()))
    };
    let mut run = start().expect("it starts");
    for height in [1.5, 3.0, 1.5, 0.0, 1.5] {
        let line = wait(&mut run, 60);
        assert!(
            (vector(&line["pos"]).y - height - 0.02).abs() < 0.06 && line["state"] == "ground",
            "{line}"
        );
    }
    let hash =
        || start().expect("it starts").simulate(300, &mut std::io::sink()).expect("it runs").hash;
    assert_eq!(hash(), hash());
}

#[test]
fn a_mover_turns_its_node_with_everything_below_it() {
    let turning = Mover { points: Vec::new(), turn: Vector3::y() * 90.0, ..Mover::default() };
    let spark = ParkFeature::new(at("Spark", [-2.0, 1.0, 0.0]).build_base(), Feature::Collectable);

    let draft = Draft::park()
        .with(PivotBuilder::new(at("Axle", [0.0, 0.0, -12.0]).with_script(turning)).build_node())
        .with_under("Axle", Node::new(spark));
    let mut run = draft.start(&Options::default());
    let collected = (0..60).position(|_| wait(&mut run, 1)["events"][0]["type"] == "collect");
    assert!(matches!(collected, Some(30..45)), "the spark comes round to the rider: {collected:?}");
    wait(&mut run, 59 - collected.unwrap_or(0) as u32);
    assert!(place(&run, "Spark").distance(DVec3::new(0.0, 1.0, -10.0)) < 0.01);
}

/// A designer's own script, which after a second raises one node that it is not on and removes another.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "0e5a7c13-62d8-4b94-8f30-a9c1d47e6b25")]
struct Director {
    raised: Handle<Node>,
    removed: Handle<Node>,
}

impl ScriptTrait for Director {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        if (1.0..2.0).contains(&context.elapsed_time) {
            graph[self.raised]
                .local_transform_mut()
                .offset(Vector3::new(0.5, 1.0, 0.0) * context.dt);
        } else if context.elapsed_time > 2.5 && graph.is_valid_handle(self.removed) {
            graph.remove_node(self.removed);
        }
        Ok(())
    }
}

#[test]
fn any_script_runs_and_may_move_or_remove_what_was_still() {
    let mut draft = Draft::park();
    let slab = draft.add(block(at("Slab", [0.0, -0.08, -10.0]), [3.0, 0.2, 3.0], Color::RED));
    let director = Director { raised: slab, removed: slab };
    let mut run = draft
        .with(PivotBuilder::new(at("Director", [0.0; 3]).with_script(director)).build_node())
        .start(&Options::default());
    assert!(vector(&wait(&mut run, 140)["pos"]).distance(DVec3::new(0.5, 1.02, -10.0)) < 0.03);
    assert!(vector(&wait(&mut run, 60)["pos"]).y.abs() < 1e-3, "no copy of it is left behind");
}

#[test]
fn an_animation_player_plays() {
    let mut draft = Draft::park();
    let lift = draft.add(block(at("Lift", [0.0, -0.08, -10.0]), [3.0, 0.2, 3.0], Color::RED));
    let mut frames = TrackDataContainer::new(TrackValueKind::Vector3);
    for (curve, [from, to]) in
        frames.curves_mut().iter_mut().zip([[0.0, 0.0], [-0.08, 1.92], [-10.0, -8.0]])
    {
        *curve = Curve::from(vec![
            CurveKey::new(0.0, from, CurveKeyKind::Linear),
            CurveKey::new(2.0, to, CurveKeyKind::Linear),
        ]);
    }
    let (mut animation, mut animations) = (Animation::default(), AnimationContainer::new());
    animation.add_track_with_binding(
        TrackBinding::new(lift),
        Track::new(frames, ValueBinding::Position),
    );
    animation.set_time_slice(0.0..2.0);
    animations.add(animation);
    let player = AnimationPlayerBuilder::new(at("Player", [0.0; 3])).with_animations(animations);
    let line = wait(&mut draft.with(player.build_node()).start(&Options::default()), 60);
    // The engine poses an animation before it moves its time on.
    let played = 59.0 / 60.0;
    assert!(
        vector(&line["pos"]).distance(DVec3::new(0.0, 0.02 + played, played - 10.0)) < 1e-3,
        "{line}"
    );
    assert!(vector(&line["vel"]).distance(DVec3::new(0.0, 1.0, 1.0)) < 1e-2);
}

#[test]
fn a_restart_starts_the_scene_again_too() {
    let home = Home::new();
    Draft::park().with(platform([9.0, 0.0, 0.0])).save(&home.path("ferry.rgs"));
    let mut player = home.play(home.path("ferry.rgs"), Way::Run);
    let first = player.wait(90);
    player.tap(KeyR).wait(1);
    assert!(vector(&first["pos"]).x > 2.0);
    assert_eq!(player.wait(90)["joints"], first["joints"]);
}

#[test]
fn a_replay_shows_what_moved_backward_as_well_as_forward_and_from_its_file() {
    let home = Home::new();
    Draft::park().with(platform([9.0, 0.0, 0.0])).save(&home.path("ferry.rgs"));
    let mut player = home.play(home.path("ferry.rgs"), Way::Free);
    player.wait(200);
    player.tap(Escape).choose("Watch replay").tap(Escape).choose("Save replay > Resume");
    let mut from_file = home.title();
    from_file.app.open_file(home.path("replays/ferry-1.replay"));
    for player in [&mut player, &mut from_file] {
        for (key, ticks) in [(KeyX, 100), (KeyA, 10)] {
            let row = player.hold(key, ticks)["at"].as_f64().expect("it is a replay");
            let (platform, rider) =
                (place(player.app.run(), "Platform"), place(player.app.run(), "Board"));
            assert!(
                (platform.x - 1.5 * (row + 1.0) / 60.0).abs() < 1e-3
                    && (rider.x - platform.x).abs() < 0.01,
                "{platform} at {row}"
            );
        }
    }
}

#[test]
fn a_terrain_is_ridden_across_its_chunks() {
    let height = |x: f32, z: f32| 1.0 + 0.3 * (z / 3.0).sin() + 0.01 * x;
    let draft = Draft::park().with(terrain(at("Hill", [-8.0, 0.0, -8.0]), height));
    let mut run = draft.start(&Options {
        spawn: Some(vec![-1.0, 1.4, -7.0]),
        heading: Some(10.0),
        ..rolling(5.0)
    });
    let mut wheels = vector(&wait(&mut run, 20)["pos"]);
    for _ in 0..120 {
        wheels = vector(&wait(&mut run, 1)["pos"]);
        assert!(
            (wheels.y - f64::from(height(wheels.x as f32 + 8.0, wheels.z as f32 + 8.0))).abs()
                < 0.01,
            "{wheels}"
        );
    }
    assert!(wheels.x > 0.0 && wheels.z > 0.0, "{wheels}");
}

#[test]
fn a_still_body_is_solid_a_kinematic_one_pushes_and_a_loose_one_scatters() {
    let ride = |kind, velocity: f32, speed| {
        let body = RigidBodyBuilder::new(at("Body", [0.0, 0.5, -6.0])).with_body_type(kind);
        let mut run = with_body(Draft::park(), body.with_lin_vel(Vector3::z() * velocity))
            .start(&rolling(speed));
        let lines: Vec<Value> = (0..120).map(|_| wait(&mut run, 1)).collect();
        let is_hit = lines.iter().any(|line| line["events"][0]["type"] == "scatter");
        (
            vector(&lines[119]["pos"]).z,
            place(&run, "Body").distance(DVec3::new(0.0, 0.5, -6.0)),
            is_hit,
        )
    };
    let (rider, moved, is_hit) = ride(RigidBodyType::Static, 0.0, 6.0);
    // The stumble sends the rider back a little.
    assert!((-7.5..-6.8).contains(&rider) && moved == 0.0 && !is_hit, "{rider}");
    let (rider, moved, _) = ride(RigidBodyType::KinematicVelocityBased, -2.5, 0.0);
    assert!(rider < -11.79 && (moved - 5.0).abs() < 0.01, "{rider}, {moved}");
    let (rider, moved, is_hit) = ride(RigidBodyType::Dynamic, 0.0, 6.0);
    assert!(rider > 0.0 && moved > 2.0 && is_hit, "{rider}, {moved}");
}

#[test]
fn a_sound_is_heard_from_its_side_until_it_ends() {
    let home = Home::new();
    let samples = (0..22_050).map(|sample| (sample as f32 / 9.0).sin()).collect();
    let tone = SoundBuffer::raw_generic(DataSource::Raw {
        sample_rate: 44_100,
        channel_count: 1,
        samples,
    });
    let tone = SoundBufferResource::new_embedded(tone.expect("it is a sound"));
    let sound = SoundBuilder::new(at("Tone", [5.0, 1.0, -13.0]))
        .with_buffer(Some(tone))
        .with_status(Status::Playing);
    let mut player = home.start_level(Draft::park().with(sound.build_node()).level());
    let (mut mixer, mut loudness) = (Mixer::default(), Vec::new());
    for _ in 0..2 {
        player.wait(20);
        mixer.play(&player.app.take_cues(), 1.0, 0.0, 0.0);
        let mut samples = [0.0; 2048];
        mixer.output()(&mut samples);
        loudness.push([0, 1].map(|side| {
            samples.iter().skip(side).step_by(2).fold(0.0, |most: f32, sample| most.max(*sample))
        }));
    }
    assert!(
        matches!(loudness[..], [[left, right], [0.0, 0.0]] if left > 0.3 && right < left / 2.0),
        "{loudness:?}"
    );
}
