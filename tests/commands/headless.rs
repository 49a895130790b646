use crate::{Desk, json, trace};
use std::process::Command;

#[test]
fn sim_prints_a_summary_writes_every_tick_and_leaves_nothing_else() {
    let desk = Desk::new();
    desk.write("ride.txt", "0 push=1");
    let summary =
        json(&desk.run(
            "sim park --input ride.txt --ticks 90 --trace ride.jsonl --set board.gravity=12.5",
        ));
    assert_eq!((&summary["mode"], &summary["ticks"]), (&"skate".into(), &90.into()));
    assert_eq!(summary["tuning"]["board.gravity"], 12.5);
    let ticks = trace(&desk.path("ride.jsonl"));
    assert_eq!((ticks.len(), &ticks[89]["tick"]), (90, &89.into()));
    assert!(ticks[89]["vel"][2].as_f64() > Some(5.0));
    assert_eq!((desk.files(), desk.home.path().read_dir().map(Iterator::count).ok()), (2, Some(0)));
}

#[test]
fn a_binary_copied_away_from_the_checkout_plays_its_embedded_data() -> std::io::Result<()> {
    let desk = Desk::new();
    // Copied by another process: a file that this one has open for writing cannot be run.
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_driftlight"))
            .arg(desk.path("game"))
            .status()?
            .success()
    );
    let mut copy = Command::new(desk.path("game"));
    copy.args(["sim", "park", "--speed=8"])
        .current_dir(desk.path(""))
        .env_remove("DRIFTLIGHT_DATA");
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/../data");
    let from_checkout = desk.command("sim park --speed=8").env("DRIFTLIGHT_DATA", data).output()?;
    assert_eq!(json(&copy.output()?)["hash"], json(&from_checkout)["hash"]);
    Ok(())
}

#[test]
fn check_exits_0_for_a_playable_level_and_1_for_one_that_only_loads() {
    let desk = Desk::new();
    assert_eq!(desk.run("check park").status.code(), Some(0));
    let park = include_str!("../../data/scenes/park.rgs");
    desk.write("bad.rgs", &park.replacen("Facets<u32:16>", "Facets<u32:0>", 1));
    let output = desk.run("check bad.rgs");
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8_lossy(&output.stdout).starts_with("bad.rgs: node `South quarter pipe`")
    );
}

#[test]
fn mistakes_exit_2_with_a_message_and_nothing_on_standard_output() {
    let desk = Desk::new();
    desk.write("typo.txt", "0 push=1\n5 olie=1");
    desk.write("ride.txt", "0 push=1");
    desk.write("model.bin", "vertices");
    for (line, words) in [
        ("sim prak", "park"),
        ("sim park.blend", ".glb"),
        ("sim gone.rgs", "gone.rgs"),
        ("sim park --input typo.txt", "typo.txt: line 2"),
        ("sim park --spawn=1,2", "--spawn"),
        ("sim park --speed=inf", "finite"),
        ("sim park --set board.gravity=-3", "from 1 to 60"),
        ("sim park --trace no/such/folder", "no/such/folder"),
        ("sim park --input ride.txt --trace ./ride.txt", "overwrite"),
        ("shot park --out picture.txt", ".png"),
        ("shot park --size 0x9 --out picture.png", "1280x720"),
        ("sim park --trace model.bin", "overwrite"),
        ("play park", "no display"),
        ("replay ride.txt", "ride.txt: it is not a driftlight-replay file"),
        ("sim blob-1 --way trial", "only applies to skating"),
    ] {
        let output = desk.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && message.contains(words),
            "{line}: {message}"
        );
    }
}
