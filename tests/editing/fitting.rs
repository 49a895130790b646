use crate::workbench::{PARK_TEMPLATE, RIDER, Workbench};
use driftlight_editor::check::check;
use driftlight_editor::fitting::{join_to_nearest, turn_a_quarter};
use driftlight_editor::follow_ups::Habits;
use driftlight_game::Options;
use driftlight_game::skate::Piece;
use driftlight_sim::terrain::shape::{Platform, QuarterPipe, Shape};
use driftlight_tests::edit;
use fyrox::core::algebra::UnitQuaternion;
use glam::Vec3;
use std::path::Path;

const SNAP: Habits = Habits { snaps: true, mirrors: true };
const FREE: Habits = Habits { snaps: false, mirrors: false };

#[track_caller]
fn assert_at(bench: &Workbench, name: &str, place: [f32; 3]) {
    let found = bench.position(name);
    assert!(found.abs_diff_eq(place.into(), 1e-3), "{name} is at {found}");
}

fn shape(bench: &Workbench, name: &str) -> Shape {
    (*bench.node(name).cast::<Piece>().expect("it is a piece").shape).clone()
}

fn turn(bench: &mut Workbench, name: &str, degrees: f32) {
    let turn = UnitQuaternion::from_euler_angles(0.0, degrees.to_radians(), 0.0);
    edit(&mut bench.scene, name, |node| _ = node.local_transform_mut().set_rotation(turn));
    bench.scene.graph.update_hierarchical_data();
}

fn join(bench: &mut Workbench, name: &str) {
    let command = join_to_nearest(&bench.scene.graph, bench.node(name).handle());
    bench.run(command.expect("an edge is near").expect("it is not yet joined"));
}

/// With a platform 8 m square and `height` high, whose near edge is at Z 0.
fn with_platform(height: f64) -> Workbench {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Platform", [0.0, 0.0, 4.0]);
    bench.change("Platform", |piece: &mut Piece| {
        *piece.shape = Shape::Platform(Platform { height, ..Platform::default() })
    });
    bench
}

#[test]
fn a_ramp_dropped_near_a_platform_turns_square_and_rises_to_its_deck() {
    for label in ["Bank", "Quarter pipe", "Stairs with handrail", "Roll in", "Kicker"] {
        let mut bench = with_platform(1.7);
        bench.create(label, [0.0, 0.0, -14.0]);
        let back = shape(&bench, label).joints()[4].middle().z;
        turn(&mut bench, label, 3.0);
        bench.undoably(|bench| bench.drag(label, [0.0, 0.0, -back - 0.5], SNAP));
        let top = shape(&bench, label).joints()[4].middle() + bench.position(label);
        assert!(top.abs_diff_eq(Vec3::new(0.0, 1.7, 0.0), 1e-3), "{label}: {top}");
        assert!(bench.node(label).look_vector().x.abs() < 1e-5, "{label}");
    }
}

#[test]
fn a_joint_costs_the_board_no_more_than_one_piece_would() {
    let speeds = |bench: &Workbench| {
        let options =
            Options { spawn: Some(vec![0.0, 0.0, -7.0]), speed: Some(8.5), ..Options::default() };
        let ticks = bench.play(&options, 110).ticks;
        let last = &ticks[109];
        [&last["pos"][1], &last["pos"][2], &last["vel"][2]]
            .map(|number| number.as_f64().expect("it is traced"))
    };
    let mut bench = with_platform(0.9);
    bench.create("Bank", [0.3, 0.0, -8.0]);
    bench.undoably(|bench| join(bench, "Bank"));
    let joined = speeds(&bench);
    bench.place("Platform", [50.0, 0.0, 0.0]);
    bench.change("Bank", |piece: &mut Piece| {
        if let Shape::Bank(bank) = &mut *piece.shape {
            bank.deck += 8.0;
        }
    });
    let whole = speeds(&bench);
    assert!(
        joined[1] > 1.0 && (0..3).all(|at| (joined[at] - whole[at]).abs() < 1e-3),
        "{joined:?} against {whole:?}"
    );
}

#[test]
fn ramps_side_by_side_take_one_curve_and_one_toe() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Quarter pipe", [0.0; 3]);
    let mut pipe = QuarterPipe::default();
    pipe.transition.radius = 3.4;
    let beside = pipe.width as f32 / 2.0 + 3.0;
    bench.change("Quarter pipe", |piece: &mut Piece| *piece.shape = Shape::QuarterPipe(pipe));
    bench.create("Spine", [12.0, 0.0, 0.0]);
    bench.undoably(|bench| bench.drag("Spine", [beside + 0.7, 0.0, 2.0], SNAP));
    let Shape::Spine(spine) = shape(&bench, "Spine") else { panic!("it is no longer a spine") };
    assert_eq!(spine.radius, 3.4);
    assert_at(&bench, "Spine", [beside, 0.0, -shape(&bench, "Spine").joints()[0].middle().z]);
}

#[test]
fn a_piece_far_from_any_edge_or_with_snapping_off_stays_where_it_is_dropped() {
    let mut bench = with_platform(1.2);
    bench.create("Ledge", [0.0, 0.0, -9.0]);
    bench.drag("Ledge", [7.3, 0.0, -6.1], SNAP);
    assert_at(&bench, "Ledge", [7.3, 0.0, -6.1]);
    bench.drag("Ledge", [4.9, 0.1, 4.0], FREE);
    assert_at(&bench, "Ledge", [4.9, 0.1, 4.0]);
}

#[test]
fn what_is_slid_along_the_ground_steps_onto_a_platform_and_down_into_a_bowl() {
    let mut bench = with_platform(1.2);
    bench.create("Sunken bowl", [0.0, 0.0, -9.0]);
    bench.create("Cone", [9.0, 0.0, 0.0]);
    bench.undoably(|bench| bench.drag("Cone", [0.0, 0.0, 4.0], SNAP));
    assert_at(&bench, "Cone", [0.0, 1.2, 4.0]);
    bench.drag("Cone", [0.0, 1.2, -9.0], SNAP);
    assert_at(&bench, "Cone", [0.0, -2.0, -9.0]);
    bench.drag("Cone", [0.0, 3.0, -9.0], SNAP);
    bench.drag("Cone", [0.0, 3.0, 4.0], SNAP);
    assert_at(&bench, "Cone", [0.0, 3.0, 4.0]);
}

#[test]
fn a_quarter_turn_is_about_the_middle_and_four_come_home() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Kicker", [2.0, 0.0, 3.0]);
    let half = shape(&bench, "Kicker").joints()[3].middle().z / 2.0;
    for place in [
        [2.0 - half, 0.0, 3.0 + half],
        [2.0, 0.0, 3.0 + 2.0 * half],
        [2.0 + half, 0.0, 3.0 + half],
        [2.0, 0.0, 3.0],
    ] {
        let command = turn_a_quarter(&bench.scene.graph, bench.node("Kicker").handle());
        bench.undoably(|bench| bench.run(command.expect("it turns")));
        assert_at(&bench, "Kicker", place);
    }
}

#[test]
fn a_bowl_a_spine_and_stairs_are_joined_with_no_slot_left() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Sunken bowl", [6.0, 0.0, -3.0]);
    bench.create("Spine", [5.5, 0.0, 7.5]);
    bench.create("Platform", [-8.0, 0.0, 7.0]);
    bench.create("Stairs with handrail", [-7.8, 0.0, -1.2]);
    let report =
        |bench: &Workbench| check(&bench.library, Path::new("a.rgs"), bench.purified()).text;
    assert!(report(&bench).contains("a slot 40 cm wide"), "{}", report(&bench));
    ["Spine", "Stairs with handrail"].into_iter().for_each(|name| join(&mut bench, name));
    assert_eq!(report(&bench), "a.rgs is playable");
    let edge = |name: &str, joint: usize| {
        shape(&bench, name).joints()[joint].middle() + bench.position(name)
    };
    assert!(edge("Spine", 0).abs_diff_eq(edge("Sunken bowl", 1), 1e-4));
    assert!(edge("Stairs with handrail", 4).abs_diff_eq(edge("Platform", 4), 1e-4));
    let again = join_to_nearest(&bench.scene.graph, bench.node("Spine").handle());
    assert!(matches!(again, Ok(None)), "{again:?}");
}

#[test]
fn joining_says_why_it_cannot() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Tree", [0.0; 3]);
    bench.create("Bank", [90.0, 0.0, 0.0]);
    for (name, cause) in [("Tree", "no straight, level edge"), ("Bank", "No edge near `Bank`")] {
        let refusal = join_to_nearest(&bench.scene.graph, bench.node(name).handle()).err();
        assert!(refusal.is_some_and(|text| text.contains(cause)), "{name}");
    }
}

#[test]
fn each_pasted_copy_is_beside_the_last_with_a_name_of_its_own_and_is_selected() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Spine", [9.0, 0.0, 0.0]);
    bench.copy(&["Spine"]);
    for (name, x) in [("Spine 2", 3.0), ("Spine 3", -3.0)] {
        bench.undoably(Workbench::paste);
        assert_at(&bench, name, [x, 0.0, 0.0]);
        assert_eq!(
            bench.selection.as_graph().map(|selection| selection.nodes()),
            Some(&[bench.node(name).handle()][..])
        );
    }
    bench.copy(&["Spine 2", "Spine 3"]);
    bench.undoably(Workbench::paste);
    assert_at(&bench, "Spine 4", [-9.0, 0.0, 0.0]);
    assert_at(&bench, "Spine 5", [-15.0, 0.0, 0.0]);
}

#[test]
fn a_pasted_copy_steps_past_a_piece_that_is_in_its_way() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Spine", [0.0, 0.0, 2.0]);
    bench.create("Stairs", [6.0, 0.0, 0.0]);
    bench.copy(&["Stairs"]);
    bench.undoably(Workbench::paste);
    assert_at(&bench, "Stairs 2", [-6.0, 0.0, 0.0]);
}

#[test]
fn a_pasted_beacon_has_an_id_of_its_own() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Beacon", [4.0, 0.0, 0.0]);
    bench.copy(&["Beacon"]);
    bench.undoably(Workbench::paste);
    let report = check(&bench.library, Path::new("a.rgs"), bench.purified());
    assert_eq!(report.text, "a.rgs is playable");
}

#[test]
fn so_have_the_beacons_of_a_pasted_group() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Tree", [6.0, 0.0, 0.0]);
    bench.create("Beacon", [4.0, 0.0, 0.0]);
    let [beacon, tree] = ["Beacon", "Tree"].map(|name| bench.node(name).handle());
    bench.scene.graph.link_nodes_keep_global_transform(beacon, tree);
    bench.copy(&["Tree"]);
    bench.undoably(Workbench::paste);
    let report = check(&bench.library, Path::new("a.rgs"), bench.purified());
    assert_eq!(report.text, "a.rgs is playable");
}

#[test]
fn nothing_joins_the_thin_air_beside_a_bowls_round_corner() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Sunken bowl", [0.0; 3]);
    bench.create("Spine", [0.0, 0.0, 9.1]);
    bench.create("Stairs", [-7.83, 0.0, 11.76]);
    turn(&mut bench, "Stairs", 180.0);
    join(&mut bench, "Stairs");
    assert!((bench.position("Stairs").x + 6.0).abs() < 1e-3, "{}", bench.position("Stairs"));
}

#[test]
fn a_riders_other_side_mirrors_a_move_unless_that_is_switched_off() {
    let mut bench = Workbench::open(RIDER);
    let (left, right) =
        (**bench.node("Shoulder L").local_transform().position(), bench.position("Shoulder R"));
    bench.undoably(|bench| bench.drag("Shoulder L", [left.x, left.y + 0.05, left.z + 0.1], SNAP));
    let mirrored = (right + Vec3::new(0.0, 0.05, -0.1)).into();
    assert_at(&bench, "Shoulder R", mirrored);
    bench.drag("Shoulder L", left.into(), FREE);
    assert_at(&bench, "Shoulder R", mirrored);
}
