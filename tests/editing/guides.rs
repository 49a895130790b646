use crate::workbench::{PARK_TEMPLATE, Workbench};
use driftlight_editor::guides::forecast::Forecast;
use driftlight_editor::guides::readout::size_in_words;
use driftlight_editor::play_here::{forget_place, give_place, place_in};
use driftlight_game::Options;
use driftlight_game::skate::Park;
use driftlight_sim::skate::camera::View;
use fyrox::core::algebra::Matrix4;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyroxed_base::settings::build::BuildSettings;
use glam::DVec3;
use std::path::Path;

fn forecast(bench: &Workbench, name: &str) -> Forecast {
    let mut scene = bench.purified();
    scene.graph.update_hierarchical_data();
    Forecast::of(&bench.library, scene, bench.node(name).handle(), true)
        .expect("the rider can ride")
}

#[test]
fn a_selected_kickers_arc_is_as_high_as_the_game_flies_and_an_ollie_is_higher() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Kicker", [0.0, 0.0, -6.0]);
    let flights = forecast(&bench, "Kicker").flights;
    let [plain, ollie] =
        [0, 1].map(|at| flights[at].0.path.iter().map(|place| place.y).fold(0.0, f64::max));
    let script = tempfile::NamedTempFile::new().expect("there is a temporary file");
    std::fs::write(&script, "0 push=1").expect("it is written");
    let speed = Some(driftlight_sim::skate::Tuning::default().board.push_speed);
    let ride = bench
        .play(&Options { speed, script: Some(script.path().into()), ..Options::default() }, 100);
    assert!(
        (ride.most("pos", 1) - plain).abs() < 0.05 && ollie > plain + 0.5,
        "{plain}, {ollie}, {}",
        ride.most("pos", 1)
    );
}

#[test]
fn a_selected_gap_says_whether_each_flight_clears_it() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Gap", [0.0; 3]);
    let forecast = forecast(&bench, "Gap");
    let words = [false, true].map(|has_ollie| forecast.in_words(has_ollie).unwrap_or_default());
    assert!(
        words[0].ends_with("misses the gap") && words[1].ends_with("clears the gap"),
        "{words:?}"
    );
}

#[test]
fn the_size_of_a_selection_counts_its_scale() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    let cube = SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::new_scaling(2.0)));
    let mesh = MeshBuilder::new(BaseBuilder::new().with_name("Box"))
        .with_surfaces(vec![SurfaceBuilder::new(cube).build()]);
    let node = mesh.build(&mut bench.scene.graph).to_base();
    bench.scale("Box", [1.0, 0.25, 3.0]);
    bench.scene.graph.update_hierarchical_data();
    assert_eq!(
        size_in_words(&bench.scene.graph, &[node]).as_deref(),
        Some("Box: 2.0 m wide, 6.0 m long, 0.5 m high")
    );
}

#[test]
fn play_from_here_gives_the_game_the_ground_in_view_and_leaves_the_settings_as_they_were() {
    let bench = Workbench::open(PARK_TEMPLATE);
    let park = Park::from_scene(
        &bench.library,
        Path::new("a.rgs"),
        bench.library.scene(Path::new(PARK_TEMPLATE)).expect("it loads"),
    )
    .expect("it is a park");
    let view = |ahead: DVec3| View {
        position: DVec3::new(1.0, 5.0, 2.0),
        target: DVec3::new(1.0, 5.0, 2.0) + ahead,
        field_of_view: 1.0,
    };
    assert_eq!(place_in(park.terrain(), view(DVec3::X)), None);
    let place =
        place_in(park.terrain(), view(DVec3::new(-1.0, -1.0, 0.0))).expect("ground is in view");
    let mut settings = BuildSettings::default();
    (0..2).for_each(|_| give_place(&mut settings, place.clone()));
    let arguments = settings.profiles[settings.selected_profile]
        .run_command
        .args
        .join(" ")
        .replace("-0.000", "0.000");
    assert_eq!(arguments, "run --package executor -- --spawn -4.000,0.000,2.000 --heading=-90.0");
    forget_place(&mut settings);
    assert_eq!(settings, BuildSettings::default());
}
