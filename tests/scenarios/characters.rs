//! Rigged models as the rider.

use crate::player::Home;
use crate::{advance, vector};
use driftlight_game::input::{Devices, KeyCode::*};
use driftlight_game::{Error, Level, Options, Run, Way};
use driftlight_sim::skate::humanoid::{self, Fit, Flesh, Humanoid, ROLES, Skeleton, VRM_NAMES};
use driftlight_sim::skate::{Input, Ride, Start, Tuning};
use driftlight_sim::{Rules, terrain::Terrain};
use driftlight_tests::character::{ANKLE, Character, Naming};
use driftlight_tests::{gltf::Gltf, library};
use glam::{DVec3, Mat4, Vec3};
use serde_json::{Value, json};
use std::f32::consts::{FRAC_PI_2, PI};
use std::path::Path;

const TRICKS: &str = "0 push=1\n100 push=0 ollie=1\n120 ollie=0\n123 flip=1\n128 flip=0\n190 steer=1\n220 steer=0 ollie=1\n240 ollie=0\n244 grab=1\n262 grab=0";

/// Short in the leg and the arm, with a big head.
fn toddler() -> Character {
    Character { leg: 0.36, arm: 0.3, head_radius: 0.36, ..Character::default() }
}

fn start(home: &Home, rider: &str, goofy: bool) -> Result<Run, Error> {
    home.write("tricks.txt", TRICKS);
    home.write("floor.glb", Gltf::floor(200.0, 0.0).glb());
    let (rider, script) = (Some(home.path(rider)), Some(home.path("tricks.txt")));
    let options = Options { rider, script, goofy, ..Options::default() };
    Level::open_with(&library(), &home.path("floor.glb"), &options, &Default::default())?
        .start(&options)
}

fn first_tick(home: &Home, model: &Gltf) -> Result<Value, Error> {
    home.write("hero.glb", model.glb());
    Ok(advance(&mut start(home, "hero.glb", false)?, &mut Devices::default(), 1))
}

/// It has the build of the plain character, which it could not if any bone were mistaken.
#[track_caller]
fn assert_is_found(home: &Home, model: &Gltf, what: impl std::fmt::Debug) {
    let found = first_tick(home, model).unwrap_or_else(|error| panic!("{what:?}: {error}"));
    let plain = first_tick(&Home::new(), &Character::default().gltf()).expect("it rides");
    for role in ROLES {
        let apart = vector(&found["bones"][role]).distance(vector(&plain["bones"][role]));
        assert!(apart < 0.002, "{what:?}: {role} is {apart} m off");
    }
}

#[test]
fn bones_are_found_by_each_convention_and_by_shape_however_they_are_rigged() {
    use Naming::*;
    let (home, usual) = (Home::new(), Character::default());
    let z_up = Mat4::from_rotation_x(FRAC_PI_2) * Mat4::from_scale(Vec3::splat(100.0));
    for naming in [Mixamo, Rigify, Unreal, Godot, KayKit, Numbers] {
        for character in [
            Character { naming, ..usual },
            Character { naming, has_twist_bones: true, has_fingers: true, ..usual },
            Character { naming, has_controls: true, has_collar_bones: false, ..usual },
            Character { naming, arm_droop: 0.8, space: z_up, ..usual },
            Character { naming, space: Mat4::from_rotation_y(PI), has_twist_bones: true, ..usual },
        ] {
            assert_is_found(&home, &character.gltf(), character);
        }
    }
}

#[test]
fn nodes_that_were_saved_in_a_pose_do_not_change_the_build() {
    let mut model = Character::default().gltf();
    for node in [1, 7, 11] {
        let own: [f32; 16] = serde_json::from_value(model.json["nodes"][node]["matrix"].clone())
            .expect("it is a matrix");
        model.json["nodes"][node]["matrix"] =
            json!((Mat4::from_cols_array(&own) * Mat4::from_rotation_x(1.0)).to_cols_array());
    }
    assert_is_found(&Home::new(), &model, "posed");
}

/// Its names say that its arms are its legs.
fn misnamed() -> (Gltf, Vec<usize>) {
    let (bones, mut model) = (Character::default().bones(), Character::default().gltf());
    let nodes: Vec<usize> =
        ROLES.iter().filter_map(|role| bones.iter().position(|bone| bone.role == *role)).collect();
    for (leg, arm) in nodes[2..8].iter().zip(&nodes[8..]) {
        model.json["nodes"][leg]["name"] = bones[*arm].name.clone().into();
        model.json["nodes"][arm]["name"] = bones[*leg].name.clone().into();
    }
    (model, nodes)
}

#[test]
fn a_vrms_map_of_either_version_outranks_the_names() {
    let (model, nodes) = misnamed();
    let pairs = || VRM_NAMES.into_iter().zip(&nodes);
    let listed: Value = pairs().map(|(bone, node)| json!({"bone": bone, "node": node})).collect();
    let mapped: Value = pairs().map(|(bone, node)| (bone, json!({"node": node}))).collect();
    for (extension, bones) in [("VRM", listed), ("VRMC_vrm", mapped)] {
        let vrm = model
            .clone()
            .with("/extensions", json!({extension: {"humanoid": {"humanBones": bones}}}));
        let home = Home::new();
        assert_is_found(&home, &vrm, extension);
        home.write("Hero.VRM", vrm.glb());
        assert!(start(&home, "Hero.VRM", false).is_ok());
    }
}

#[test]
fn a_file_beside_the_model_corrects_its_bones_and_its_height_or_is_refused_by_name() {
    let (home, (model, nodes)) = (Home::new(), misnamed());
    let bones: Value = ROLES
        .into_iter()
        .zip(nodes)
        .map(|(role, node)| (role, model.json["nodes"][node]["name"].clone()))
        .collect();
    home.write("hero.rider.json", format!("\u{feff}// Mine\r\n{{\"bones\": {bones},}}"));
    assert_is_found(&home, &model, "corrected");
    let head_at = |height: f64| {
        home.write("hero.rider.json", json!({"height": height}).to_string());
        vector(&first_tick(&home, &Character::default().gltf()).expect("it rides")["bones"]["head"])
            .y
            - 0.115
    };
    assert!((head_at(2.0) / head_at(1.0) - 2.0).abs() < 0.1);
    for (text, cause) in [
        (r#"{"bones": {"knee_l": "Nee"}}"#, "no node named `Nee`"),
        (r#"{"bones": {"tail": "Body"}}"#, "`tail` is not one of pelvis, head"),
        (r#"{"hieght": 1}"#, "hieght"),
        (r#"{"height": 170}"#, "from 0.8 to 2.5"),
        (r#"{"bones": "#, "line 1"),
    ] {
        home.write("hero.rider.json", text);
        let error = first_tick(&home, &model).expect_err(text).to_string();
        assert!(error.contains("hero.rider.json") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_correction_may_name_only_the_knees_and_is_refused_if_it_tears_a_limb() {
    let (home, character) =
        (Home::new(), Character { naming: Naming::Numbers, ..Character::default() });
    let bones = character.bones();
    let name = |role: &str| &bones.iter().find(|bone| bone.role == role).expect("it has one").name;
    let correct = |pairs: &[[&str; 2]]| {
        let bones: Value = pairs.iter().map(|[role, bone]| (*role, name(bone).clone())).collect();
        home.write("hero.rider.json", json!({"bones": bones}).to_string());
    };
    for pairs in [
        &[["knee_l", "knee_l"]][..],
        &[["knee_r", "knee_l"]],
        &[["knee_l", "knee_l"], ["knee_r", "knee_r"]],
    ] {
        correct(pairs);
        assert_is_found(&home, &character.gltf(), pairs);
    }
    for (pairs, cause) in [
        (&[["head", "hand_l"]][..], "(head) is part of the limb of"),
        (&[["hip_l", "hip_l"], ["knee_l", "knee_r"]], "(knee_l) is part of the limb of"),
    ] {
        correct(pairs);
        let error = first_tick(&home, &character.gltf()).expect_err(cause).to_string();
        assert!(error.contains("hero.rider.json") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_model_that_cannot_skate_is_refused_with_what_was_looked_for() {
    let home = Home::new();
    let stiff = |naming| Character { naming, has_knees: false, ..Character::default() }.gltf();
    for (model, causes) in [
        (Gltf::floor(1.0, 0.0), ["no skeleton", "no skin and no VRM map"]),
        (stiff(Naming::Mixamo), ["no knees", "shin.L"]),
        (stiff(Naming::Numbers), ["no knees", "hero.rider.json. Its bones are Armature, Bone.001"]),
    ] {
        let error = first_tick(&home, &model).expect_err(causes[0]).to_string();
        assert!(
            error.contains("hero.glb") && causes.iter().all(|cause| error.contains(cause)),
            "{error}"
        );
    }
    let error = start(&home, "hero.fbx", false).err().expect("it is refused").to_string();
    assert!(error.contains("hero.fbx") && error.contains("File > Export > glTF 2.0"), "{error}");
}

#[test]
fn each_build_keeps_its_proportions_with_its_bones_on_the_joints_and_its_feet_on_their_goals() {
    let (home, lanky) = (Home::new(), Character { leg: 1.2, arm: 0.8, ..Character::default() });
    for (character, goofy) in
        [(Character::default(), true), (toddler(), false), (toddler(), true), (lanky, false)]
    {
        home.write("hero.glb", character.gltf().glb());
        let mut run = start(&home, "hero.glb", goofy).expect("it rides");
        for _ in 0..320 {
            let tick = advance(&mut run, &mut Devices::default(), 1);
            let at = |group: &str, role: &str| vector(&tick[group][role]);
            let worst =
                ROLES[2..].iter().map(|role| at("bones", role).distance(at("joints", role)));
            let slipped =
                ["foot_l", "foot_r"].map(|foot| at("joints", foot).distance(at("goals", foot)));
            assert!(worst.chain(slipped).all(|apart| apart < 0.005), "{character:?}: {tick}");
            let [thigh, arm] = [["hip_l", "knee_l"], ["shoulder_r", "elbow_r"]]
                .map(|[from, to]| at("bones", from).distance(at("bones", to)));
            assert!((thigh / arm - f64::from(character.leg / character.arm)).abs() < 0.01);
        }
    }
}

#[test]
fn the_shortest_legs_crouch_with_the_hips_over_the_feet_and_reach_every_flick() {
    let home = Home::new();
    home.write("hero.glb", Character { leg: 0.24, ..toddler() }.gltf().glb());
    let mut run = start(&home, "hero.glb", false).expect("it rides");
    for count in 1..320 {
        let tick = advance(&mut run, &mut Devices::default(), 1);
        let at = |group: &str, role: &str| vector(&tick[group][role]);
        for [hip, foot] in [["hip_l", "foot_l"], ["hip_r", "foot_r"]] {
            assert!(at("joints", foot).distance(at("goals", foot)) < 0.005, "{tick}");
            let is_crouched = (110..120).contains(&count) || (230..240).contains(&count);
            assert!(!is_crouched || at("joints", hip).y > at("joints", foot).y + 0.03, "{tick}");
        }
    }
}

fn fit_of(character: &Character) -> Fit {
    let bone = |bone: &driftlight_tests::character::Bone| {
        let flesh = bone.tube.map_or(Flesh::NONE, |([from, to], radius)| Flesh {
            weight: 1.0,
            low: (from.min(to) - radius).as_dvec3(),
            high: (from.max(to) + radius).as_dvec3(),
        });
        humanoid::Bone {
            name: bone.name.clone(),
            parent: bone.parent,
            place: bone.place.as_dvec3(),
            is_joint: true,
            flesh,
        }
    };
    let skeleton =
        Skeleton { bones: character.bones().iter().map(bone).collect(), front: DVec3::Z };
    Fit::new(&skeleton, Humanoid::find(&skeleton, [None; 14], [None; 14]).expect("it is one"), None)
}

#[test]
fn soles_lie_on_the_deck_hands_close_on_it_and_no_bone_twists_from_its_parent() {
    for build in [Character::default(), toddler()] {
        let character = Character { has_fingers: true, has_twist_bones: true, ..build };
        let (fit, bones) = (fit_of(&character), character.bones());
        let floor =
            [[-99.0, -99.0], [-99.0, 999.0], [999.0, -99.0]].map(|[x, z]| Vec3::new(x, 0.0, z));
        let start = Start { speed: 5.0, ..Start::default() };
        let mut tuning = Tuning::default();
        fit.tune(&mut tuning.rig);
        let mut ride = Ride::new(Terrain::new([floor]).into(), fit.rest.clone(), tuning, start, 0);
        let mut closest = [f64::MAX; 2];
        for tick in 0..100 {
            ride.step(&Input {
                ollie: (30..55).contains(&tick),
                grab: tick > 58,
                ..Input::default()
            });
            let (deck, moves) = (ride.pose().deck, fit.bones_in(ride.pose(), &fit.rest));
            let on_deck = |bone: usize, point: Vec3| {
                let point = (moves[bone] * fit.to_own).transform_point3(point.as_dvec3());
                deck.rotation.inverse() * (point - deck.position)
            };
            for (index, bone) in bones.iter().enumerate() {
                let (Some(parent), Some(([from, to], _))) = (bone.parent, bone.tube) else {
                    continue;
                };
                if bone.role.starts_with("foot") && tick < 30 {
                    let heights =
                        [from, to].map(|end| on_deck(index, end - Vec3::Y * ANKLE / 2.0).y);
                    assert!(heights.iter().all(|height| height.abs() < 0.006), "{heights:?}");
                }
                if bone.role.starts_with("fingertip") {
                    let (tip, which) = (on_deck(index, to), usize::from(tick > 58));
                    closest[which] = closest[which].min(tip.distance(DVec3::new(
                        tip.x.clamp(-0.12, 0.12),
                        -0.04,
                        tip.z,
                    )));
                }
                let [own, above] =
                    [index, parent].map(|bone| moves[bone].to_scale_rotation_translation().1);
                let (turn, along) = (above.inverse() * own, (to - from).as_dvec3().normalize());
                let twist = 2.0 * (turn.xyz().dot(along) / turn.w).atan().abs();
                let is_a_ball = ["shoulder", "hip", "pelvis", "foot"]
                    .iter()
                    .any(|role| bone.role.starts_with(role));
                assert!(is_a_ball || twist < 1.3, "{} twists {twist} at tick {tick}", bone.role);
            }
        }
        assert!(closest[1] < 0.06 && closest[1] < closest[0], "{closest:?}");
    }
}

#[test]
fn a_dropped_character_joins_the_menu_sets_records_and_is_remembered_until_it_is_lost() {
    let home = Home::new();
    home.write("my hero.glb", toddler().gltf().glb());
    let mut player = home.play("park", Way::Run);
    player.drop_file(&home.path("my hero.glb"));
    assert!(player.wait(1)["bones"].is_object());
    assert_eq!(player.notices(), ["My hero has joined the riders."]);

    let mut player = home.title();
    assert_eq!(player.select("Rider").choice()[2], "My hero");
    assert!(player.wait(1)["bones"].is_object());
    assert_eq!(player.tap(ArrowRight).choice()[2], "Boulder");
    assert_eq!(player.tap(ArrowLeft).choice()[2], "My hero");

    home.write("my hero.rider.json", r#"{"hide": ["Cape"]}"#);
    let mut player = home.play("park", Way::Free);
    assert!(player.wait(1)["bones"].is_null());
    assert!(
        player.notices()[0].ends_with("no node named `Cape`. Until that is mended, Ember rides")
    );

    std::fs::remove_file(home.path("my hero.glb")).expect("it is removed");
    let mut player = home.play("park", Way::Free);
    assert!(player.wait(1)["bones"].is_null());
    assert!(player.notices()[0].contains("my hero.glb is missing, so Ember rides"));
}

#[test]
fn a_replay_has_its_character_and_without_it_has_ember_and_says_so() {
    let home = Home::new();
    home.write("hero.glb", toddler().gltf().glb());
    let mut player = home.start(
        Path::new("park"),
        Options { rider: Some(home.path("hero.glb")), ..Options::default() },
    );
    player.hold(KeyW, 30);
    player.tap(Escape).choose("Watch replay").tap(Escape).choose("Save replay");
    let notices = || home.title().drop_file(&home.path("replays/park-1.replay")).notices();
    assert_eq!(notices(), [""; 0]);
    std::fs::remove_file(home.path("hero.glb")).expect("it is removed");
    assert_eq!(notices(), ["park: the replay's rider, hero.glb, is missing, so Ember rides"]);
}
