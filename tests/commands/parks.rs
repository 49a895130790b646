//! What park builders run.

use crate::{Desk, trace};
use driftlight_game::note_sources;
use driftlight_tests::{gltf::Gltf, library, stock::Draft};
use fyrox::core::{Uuid, futures::executor::block_on};
use fyrox::resource::model::{Model, ModelResourceExtension};
use std::fs;

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// In percent: flow, fall off, hit something and find nothing.
fn shares(desk: &Desk, level: &str) -> Vec<u32> {
    let output = desk.run(&format!("survey {level} --out map.png --lines 200"));
    assert!(output.status.success(), "{}", text(&output.stderr));
    let lines = text(&output.stdout);
    lines.lines().filter_map(|line| line.split_once('%')?.0.trim().parse().ok()).collect()
}

#[test]
fn a_survey_tells_a_park_from_a_bare_floor_and_a_small_one_and_maps_it_with_no_display() {
    let desk = Desk::new();
    for (name, half) in [("vast.glb", 2000.0), ("small.glb", 5.5)] {
        fs::write(desk.path(name), Gltf::floor(half, 0.0).glb()).expect("it is written");
    }
    let [vast, park, small] = ["vast.glb", "park", "small.glb"].map(|level| shares(&desk, level));
    assert!(
        vast[3] >= 97 && park.iter().all(|share| *share >= 10) && small == [0, 100, 0, 0],
        "{vast:?} {park:?} {small:?}"
    );
    let map = image::open(desk.path("map.png")).expect("it is a picture").into_rgb8();
    let crosses = map.pixels().filter(|pixel| pixel.0 == [0xff, 0x54, 0x70]).count();
    assert!(crosses > 500, "{crosses}");
}

#[test]
fn a_survey_refuses_what_it_cannot_map() {
    let desk = Desk::new();
    for (line, cause) in [
        ("survey blob-1 --out map.png", "blob-1: it is not a park"),
        ("survey park --out map.jpg", "map.jpg: pictures are saved as PNG"),
        ("survey park --out nowhere/map.png --lines 1", "nowhere/map.png"),
        ("survey park --out map.png --lines 0", "--lines"),
    ] {
        let output = desk.run(line);
        assert!(
            output.status.code() == Some(2) && text(&output.stderr).contains(cause),
            "{line}: {}",
            text(&output.stderr)
        );
    }
    assert_eq!(desk.files(), 0);
}

#[test]
fn a_park_sent_as_a_folder_finds_its_model_and_names_it_once_it_is_lost() -> std::io::Result<()> {
    let (desk, library, id) = (Desk::new(), library(), Uuid::new_v4());
    fs::create_dir_all(desk.path("mine/models"))?;
    let path = desk.path("mine/models/roof.glb");
    fs::write(&path, Gltf::floor(3.0, 5.0).glb())?;
    desk.write("mine/models/roof.glb.meta", &format!("(resource_id: \"{id}\")"));
    let (resources, mut draft) = (library.resources(), Draft::park());
    resources.state().resource_registry.lock().modify().register(id, path.clone());
    block_on(resources.request::<Model>(&path)).expect("it loads").instantiate(&mut draft.0);
    note_sources(&mut draft.0.graph, resources);
    draft.save(&desk.path("mine/park.rgs"));
    fs::rename(desk.path("mine"), desk.path("sent"))?;

    let output = desk.run("sim sent/park.rgs --spawn=0,6,0 --ticks 90 --trace ride.jsonl");
    assert!(output.status.success(), "{}", text(&output.stderr));
    let height = trace(&desk.path("ride.jsonl"))[89]["pos"][1].as_f64();
    assert!(height.is_some_and(|height| (height - 5.0).abs() < 0.01), "{height:?}");

    for (lost, cause) in [
        ("roof.glb", "models/roof.glb, which is missing"),
        ("roof.glb.meta", "put that file and roof.glb.meta beside the scene"),
    ] {
        fs::remove_file(desk.path("sent/models").join(lost))?;
        let output = desk.run("check sent/park.rgs");
        assert!(
            output.status.code() == Some(1) && text(&output.stdout).contains(cause),
            "{}",
            text(&output.stdout)
        );
    }
    Ok(())
}
