use driftlight_sim::Rules;
use driftlight_sim::script::Script;
use driftlight_sim::tongue::{
    Anchors, Climb, Event, FROG_SIZE, Footing, Frame, Input, Layout, Part, Surface, Tile, Tuning,
};
use glam::{DVec2, IVec2};
use proptest::prelude::*;
use std::sync::Arc;

/// The floor is at 0 and the ceiling at 144; the walls are at -160 and 160. `tile` may change any cell.
fn room(tile: impl Fn(IVec2, Option<Tile>) -> Option<Tile>) -> Layout {
    let cells = (-11..=10).flat_map(|x| (-1..=9).map(move |y| IVec2::new(x, y)));
    let is_border = |cell: IVec2| [-11, 10].contains(&cell.x) || [-1, 9].contains(&cell.y);
    let tiles =
        cells.filter_map(|cell| Some((cell, tile(cell, is_border(cell).then_some(Tile::Rock))?)));
    Layout { grid: tiles.collect(), ..Layout::default() }
}

pub fn plain_room() -> Layout {
    room(|_, tile| tile)
}

pub fn start(layout: Layout, position: [f64; 2], tuning: Tuning) -> Climb {
    let anchors =
        Frame::ALL.iter().map(|frame| Some(DVec2::new(10.0, 3.0 + f64::from(*frame as u8) / 2.0)));
    Climb::new(Arc::new(layout), Arc::new(Anchors(anchors.collect())), tuning, position.into())
}

/// The state after each tick.
pub fn play(mut climb: Climb, script: &str, ticks: u64) -> Vec<Climb> {
    let script = Script::<Input>::parse(script.as_bytes()).expect("the script parses");
    let mut step = |tick| {
        climb.step(&script.at(tick));
        climb.clone()
    };
    (0..ticks).map(&mut step).collect()
}

fn in_plain_room(position: [f64; 2], script: &str, ticks: u64) -> Vec<Climb> {
    play(start(plain_room(), position, Tuning::default()), script, ticks)
}

pub fn first(ticks: &[Climb], wanted: impl Fn(&Event) -> bool) -> Option<usize> {
    ticks.iter().position(|tick| tick.events().iter().any(&wanted))
}

pub fn peak(ticks: &[Climb]) -> f64 {
    ticks.iter().map(|tick| tick.frog().position.y).fold(f64::MIN, f64::max)
}

fn is_bounce(event: &Event) -> bool {
    matches!(event, Event::Bounce { .. })
}

#[test]
fn a_held_jump_is_as_high_as_it_is_tuned_and_a_tapped_one_is_lower() {
    let height = Tuning::default().frog.jump_height;
    assert!((peak(&in_plain_room([0.0, 0.0], "5 jump=1", 60)) - height).abs() < 0.1);
    assert!(peak(&in_plain_room([0.0, 0.0], "5 jump=1\n8 jump=0", 60)) < height / 2.0);
}

#[test]
fn a_jump_works_just_after_leaving_a_ledge_and_just_before_landing() {
    let ledge = || room(|cell, tile| tile.or((cell.x < 0 && cell.y < 4).then_some(Tile::Rock)));
    let run = |script: &str| play(start(ledge(), [-30.0, 64.0], Tuning::default()), script, 70);
    let plain = run("0 move_x=1");
    let off = 5 + plain[5..]
        .iter()
        .position(|tick| tick.frog().footing != Footing::Ground)
        .expect("it falls");
    let jumps = |tick: usize| {
        first(&run(&format!("0 move_x=1\n{tick} jump=1")), |event| *event == Event::Jump)
    };
    assert_eq!((jumps(off + 5), jumps(off + 9)), (Some(off + 5), None));

    let landing =
        first(&in_plain_room([0.0, 30.0], "", 40), |event| matches!(event, Event::Land { .. }))
            .expect("it lands");
    let jumps = |tick: usize| {
        first(&in_plain_room([0.0, 30.0], &format!("{tick} jump=1"), 40), |event| {
            *event == Event::Jump
        })
    };
    assert_eq!((jumps(landing - 5), jumps(landing - 10)), (Some(landing + 1), None));
}

#[test]
fn fast_hits_bounce_and_squash_and_slow_ones_do_not() {
    let drop = in_plain_room([0.0, 110.0], "", 120);
    let hit = first(&drop, is_bounce).expect("a long drop bounces");
    let Event::Bounce { speed, normal, .. } = drop[hit].events()[0] else {
        panic!("it is the only event")
    };
    assert_eq!((drop[hit].frog().velocity, normal), (DVec2::Y * speed * 0.6, DVec2::Y));
    assert!(drop[hit].sprite().scale().y < 0.7 && drop[hit].sprite().scale().x > 1.4);
    assert!(drop[hit..].iter().any(|tick| tick.sprite().scale().y > 1.1), "it stretches back");

    let fling = in_plain_room([20.0, 60.0], "0 aim_x=1 aim_y=0.1 grapple=1\n22 grapple=0", 60);
    let hit = first(&fling, is_bounce).expect("a fling at the wall bounces");
    assert!(fling[hit].frog().velocity.x < -150.0 && fling[hit].sprite().scale().x < 0.7);

    for script in ["5 jump=1", "0 move_x=1"] {
        assert_eq!(first(&in_plain_room([100.0, 0.0], script, 120), is_bounce), None, "{script}");
    }
}

#[test]
fn letting_go_keeps_the_pull_s_momentum() {
    let ticks = in_plain_room([-120.0, 0.0], "20 aim_x=0.3 aim_y=0.8 grapple=1\n40 grapple=0", 50);
    let (held, after) = (ticks[39].frog().velocity, ticks[45].frog().velocity);
    assert!(held.x > 50.0 && held.y > 100.0, "{held}");
    assert!(
        after.abs_diff_eq(held - DVec2::Y * Tuning::default().frog.gravity * 0.1, 1e-9),
        "{after}"
    );
}

#[test]
fn the_tongue_slips_off_slick_tiles_and_falls_short_of_far_ones() {
    let icy = room(|_, tile| tile.map(|_| Tile::Slick));
    let shots = [
        (icy, "0 aim_y=1 grapple=1", Surface::Slick),
        (plain_room(), "0 aim_x=-1 aim_y=0.3 grapple=1", Surface::Nothing),
    ];
    for (layout, script, meets) in shots {
        let ticks = play(start(layout, [20.0, 0.0], Tuning::default()), script, 60);
        assert!(
            first(&ticks, |event| matches!(event, Event::Strike(aim) if aim.meets == meets))
                .is_some()
        );
        assert!(ticks.iter().all(|tick| tick.tongue().hold().is_none()) && peak(&ticks) == 0.0);
        assert!(ticks[59].tongue().is_clamped(), "it comes back though the button is held");
    }
}

#[test]
fn the_marker_is_where_the_next_shot_holds_even_when_helped_round_to_it() {
    let patch = room(|cell, tile| tile.map(|_| if cell.x == 1 { Tile::Rock } else { Tile::Slick }));
    let ticks = play(start(patch, [-4.0, 0.0], Tuning::default()), "0 aim_y=1\n5 grapple=1", 6);
    assert_eq!(ticks[5].tongue().hold(), Some(ticks[4].aim().pos));
    assert!((16.0..32.0).contains(&ticks[4].aim().pos.x));
}

#[test]
fn the_mouth_follows_each_frame_s_anchor_and_is_mirrored() {
    for (script, x) in [("0 move_x=1", 10.0), ("0 move_x=-1", FROG_SIZE.x - 10.0)] {
        let ticks = in_plain_room([0.0, 0.0], script, 40);
        for tick in &ticks {
            let anchor = DVec2::new(x, 3.0 + f64::from(tick.sprite().frame as u8) / 2.0);
            assert!(tick.tongue().mouth().abs_diff_eq(tick.frog().position + anchor, 1e-9));
        }
        assert!(
            [Frame::Crouch, Frame::Reach]
                .iter()
                .all(|frame| ticks.iter().any(|tick| tick.sprite().frame == *frame))
        );
    }
}

#[test]
fn a_hanging_linkage_stretches_by_its_weight_over_its_stiffness() {
    let perch = room(|cell, tile| tile.or((cell == IVec2::new(-1, 4)).then_some(Tile::Rock)));
    // With no anchors the mouth keeps still as the frog breathes.
    let frog =
        Climb::new(Arc::new(perch), Arc::default(), Tuning::default(), DVec2::new(-3.0, 80.0));
    let ticks = play(frog, "", 205);
    let (tongue, tuning) = (ticks[204].tongue(), Tuning::default().tongue);
    let mut target = tongue.mouth();
    for link in tongue.links() {
        let spring = link.tuning(&tuning);
        let expected = spring.rest_length + tuning.gravity / spring.stiffness;
        assert!((target.y - link.end.y - expected).abs() < 0.15, "{link:?} from {target}");
        target = link.end;
    }
}

#[test]
fn a_shot_extends_quadratically_rings_elastically_and_scales_with_distance() {
    let tuning = Tuning::default().grapple;
    for height in [0.0, 70.0] {
        let ticks = in_plain_room([0.0, height], "0 aim_y=1 grapple=1", 3);
        let scale = (144.0 - height - 3.0) / tuning.natural_distance;
        let (tongue, seconds) = (ticks[2].tongue(), 3.0 / 60.0 / scale);
        assert!((tongue.draw_percent() - (seconds / tuning.extend_seconds).powi(2)).abs() < 1e-9);
        let eased = driftlight_sim::motion::curve::ease_out_elastic(seconds / tuning.wave_seconds);
        assert!((tongue.amplitude() - tuning.wave_height * scale * (1.0 - eased)).abs() < 1e-9);
    }
}

#[test]
fn a_released_tongue_is_drawn_in_by_its_springs_before_the_clamps_return() {
    let ticks = in_plain_room([0.0, 0.0], "0 aim_y=1 grapple=1\n12 grapple=0", 40);
    let reach =
        |tick: usize| ticks[tick].tongue().links()[5].end.distance(ticks[tick].tongue().mouth());
    let clamped = ticks.iter().position(|tick| tick.tongue().is_clamped()).expect("they return");
    assert_eq!(clamped, 12 + Tuning::default().tongue.unclamped_ticks as usize);
    assert!(reach(12) > 100.0 && reach(clamped - 1) < 45.0 && reach(clamped) <= 30.0);
}

#[test]
fn spikes_send_the_frog_back_to_its_checkpoint_with_its_fireflies() {
    let mut layout =
        room(|cell, tile| tile.or((cell == IVec2::new(6, 0)).then_some(Tile::Spikes(IVec2::Y))));
    layout.add(Part::Checkpoint, DVec2::new(50.0, 0.0));
    layout.add(Part::Firefly, DVec2::new(-100.0, 5.0));
    layout.add(Part::Firefly, DVec2::new(30.0, 5.0));
    let ticks = play(
        start(layout, [0.0, 0.0], Tuning::default()),
        "0 aim_x=-1 grapple=1\n10 grapple=0\n20 move_x=1",
        200,
    );
    let back = &ticks[first(&ticks, |event| *event == Event::Respawn).expect("it is hurt")];
    assert_eq!(back.frog().position, DVec2::new(44.0, 0.0));
    assert_eq!(back.progress().caught, [true, false], "running through one does not catch it");
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn nothing_tunnels_or_sinks_in_at_any_speed(
        moves in prop::collection::vec((-1.0..1.0, 0.0..6.3, any::<[bool; 2]>(), 1..15), 30),
        pull in 1500.0..20000.0,
    ) {
        // A wall one tile thick shuts the frog into the left half.
        let layout = room(|cell, tile| tile.or((cell.x == 0 || (cell.x * 7 + cell.y * 3) % 17 == 0).then_some(Tile::Rock)));
        let mut tuning = Tuning::default();
        (tuning.grapple.pull, tuning.grapple.pull_speed, tuning.frog.run_speed) = (pull, 5000.0, 1000.0);
        (tuning.frog.air_acceleration, tuning.frog.bounciness) = (pull, 0.95);
        let mut climb = start(layout, [-60.0, 0.0], tuning);
        for (run, angle, [jump, grapple], ticks) in moves {
            for _ in 0..ticks {
                climb.step(&Input { run, aim: DVec2::from_angle(angle), jump, grapple, respawn: false });
                let bounds = climb.frog().bounds();
                prop_assert!(climb.layout().grid.is_clear(&bounds) && bounds.high.x < 1e-6, "{bounds:?}");
                prop_assert!(climb.tongue().curve(climb.tuning()).iter().all(|point| point.is_finite()));
            }
        }
    }
}
