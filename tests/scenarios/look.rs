//! What the look must not change, and what it adds that needs no window.

use crate::player::Home;
use crate::{advance, vector};
use driftlight_game::input::KeyCode;
use driftlight_game::skate::{Decor, Dressing, Mover, Piece, Surfacing};
use driftlight_game::{Options, Way};
use driftlight_sim::terrain::shape::{Paving, Shape};
use driftlight_tests::stock::{Draft, at};
use fyrox::scene::node::Node;
use std::collections::BTreeSet;

#[test]
fn each_material_has_its_own_rolling_sound() {
    use Surfacing::*;
    let heard = [Concrete, Wood, Steel, Tile, Grass, Water].map(|material| {
        let shape = Shape::Paving(Paving { width: 6.0, length: 30.0 });
        let mut paving =
            Piece::new(at("Paving", [0.0; 3]).build_base(), shape, Piece::DEFAULT_PAINT);
        *paving.material = material;
        let mut player = Home::new().start_level(Draft::park().with(Node::new(paving)).level());
        player.hold(KeyCode::KeyW, 60);
        player.app.take_cues().loop_names().filter(|name| *name != "loop-wind").collect::<Vec<_>>()
    });
    assert_eq!(
        (heard[0].as_slice(), BTreeSet::from(heard.clone()).len()),
        (&["loop-stone"][..], 6),
        "{heard:?}"
    );
}

#[test]
fn a_piece_that_moves_takes_its_rolling_sound_with_it() {
    let heard = |script: Option<Mover>, material: Surfacing| {
        // It comes from 20 m off, and waits under the start.
        let base = match script {
            Some(mover) => at("Paving", [20.0, 0.0, 0.0]).with_script(mover),
            None => at("Paving", [0.0; 3]),
        };
        let shape = Shape::Paving(Paving { width: 6.0, length: 30.0 });
        let mut paving = Piece::new(base.build_base(), shape, Piece::DEFAULT_PAINT);
        *paving.material = material;
        let mut player = Home::new().start_level(Draft::park().with(Node::new(paving)).level());
        player.wait(330);
        player.hold(KeyCode::KeyW, 60);
        player.app.take_cues().loop_names().filter(|name| *name != "loop-wind").collect::<Vec<_>>()
    };
    let points = vec![[-20.0, 0.0, 0.0].into()];
    let arriving = Mover { points, speed: 20.0, pause: 4.0, ..Mover::default() };
    let wood = heard(None, Surfacing::Wood);
    assert_eq!(heard(Some(arriving), Surfacing::Wood), wood);
    assert_ne!(wood, ["loop-stone"]);
}

#[test]
fn dressing_stops_the_board_only_if_it_is_firm_and_marked_solid() {
    let reached = |decor: Decor, is_solid: bool| {
        let mut dressing = Dressing::new(at("Mine", [0.0, 0.0, -2.0]).build_base(), decor);
        *dressing.solid = is_solid;
        let mut run = Draft::park()
            .with(Node::new(dressing))
            .start(&Options { speed: Some(5.0), ..Options::default() });
        vector(&advance(&mut run, &mut Default::default(), 150)["pos"]).z
    };
    assert!(reached(Decor::Planter, true) < -2.0);
    for (decor, is_solid) in [
        (Decor::Planter, false),
        (Decor::Meadow, true),
        (Decor::Watcher, true),
        (Decor::Mural, true),
    ] {
        assert!(reached(decor, is_solid) > 0.0, "{decor:?}");
    }
}

#[test]
fn solid_on_dressing_that_cannot_be_is_warned_of() {
    let warnings = |is_ticked: bool| {
        let mut cloud = Dressing::new(at("Puff", [0.0, 9.0, 0.0]).build_base(), Decor::Cloud);
        *cloud.solid |= is_ticked;
        Draft::park().with(Node::new(cloud)).level().warnings().join("\n")
    };
    assert_eq!(warnings(false), "");
    assert!(["Puff", "Solid"].iter().all(|word| warnings(true).contains(word)));
}

#[test]
fn dressing_with_a_size_out_of_range_is_refused_by_name() {
    let mut dressing = Dressing::new(at("Lawn", [0.0; 3]).build_base(), Decor::Meadow);
    dressing.form.width = f64::NAN;
    let faults = Draft::park().with(Node::new(dressing)).level().faults();
    assert!(
        faults.len() == 1
            && ["Lawn", "width"].iter().all(|word| faults[0].to_string().contains(word)),
        "{faults:?}"
    );
}

#[test]
fn menus_leave_the_middle_of_the_window_to_the_rider() {
    let mut player = Home::new().play("park", Way::Run);
    player.tap(KeyCode::Escape);
    for page in ["", "Settings", "Assists"] {
        if !page.is_empty() {
            player.choose(page);
        }
        let texts = player.texts([1280, 720]);
        let over_rider = texts
            .iter()
            .find(|(_, area)| area.x() < 780.0 && area.x() + area.w() > 500.0 && area.y() < 640.0);
        assert!(texts.len() > 5 && over_rider.is_none(), "{page}: {over_rider:?}");
    }
}

#[test]
fn a_combo_lands_larger_than_it_stays_and_the_score_counts_up() {
    let mut player = Home::new().play("park", Way::Free);
    player.hold(KeyCode::KeyW, 60);
    player.tap(KeyCode::KeyJ);
    let banked = (0..200)
        .map(|_| player.wait(1))
        .find_map(|line| line["score"].as_u64().filter(|score| *score > 0))
        .expect("it lands");
    let [(landing, counting), (settled, counted)] = [0, 40].map(|ticks| {
        player.wait(ticks);
        let texts = player.texts([1280, 720]);
        let sum = texts.iter().find(|(text, _)| text.starts_with('+')).map(|(_, area)| area.h());
        (
            sum.expect("the sum is shown"),
            texts.iter().find_map(|(text, _)| text.parse::<u64>().ok()),
        )
    });
    assert!(
        landing > 1.4 * settled
            && counting.is_some_and(|score| score < banked)
            && counted == Some(banked),
        "{landing} {settled} {counting:?} {counted:?}"
    );
}
