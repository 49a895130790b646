use crate::workbench::{PARK_TEMPLATE, Workbench};
use driftlight_editor::commands::{Create, Tag};
use driftlight_game::skate::{DECORATION, Piece};
use driftlight_sim::terrain::shape::Shape;
use driftlight_tests::rolling;
use fyrox::core::algebra::Matrix4;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::pivot::PivotBuilder;
use fyroxed_base::scene::commands::graph::AddNodeCommand;

/// How far along the rider gets, from the template's start at -10.
fn furthest(bench: &Workbench) -> f64 {
    bench.play(&rolling(8.0), 150).most("pos", 2)
}

#[test]
fn a_changed_radius_changes_the_ride_as_geometry_says() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Quarter pipe", [0.0, 0.0, -8.0]);
    for radius in [2.6, 8.0] {
        bench.change("Quarter pipe", |piece: &mut Piece| {
            if let Shape::QuarterPipe(pipe) = &mut *piece.shape {
                pipe.transition.radius = radius;
            }
        });
        let ride = bench.play(&rolling(8.0), 90);
        let on_curve = (radius * radius - (radius - ride.most("pos", 1)).powi(2)).sqrt() - 8.0;
        assert!(
            ride.most("pos", 1) > 1.5 && (ride.most("pos", 2) - on_curve).abs() < 0.06,
            "radius {radius}"
        );
    }
}

#[test]
fn a_piece_is_ridden_where_it_is_moved_scaled_and_mirrored_to() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Ledge", [0.0; 3]);
    assert!((furthest(&bench) + 3.8).abs() < 0.02);
    bench.place("Ledge", [0.0, 0.0, 2.0]);
    bench.scale("Ledge", [-1.0, 1.0, 2.0]);
    assert!((furthest(&bench) + 5.3).abs() < 0.02);
}

#[test]
fn a_rail_runs_through_its_point_nodes() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Rail", [4.0, 0.0, 0.0]);
    assert!(furthest(&bench) > 5.0);
    bench.place("Point 1", [-8.0, 0.3, 3.0]);
    bench.place("Point 2", [0.0, 0.3, 3.0]);
    assert!((furthest(&bench) - 2.66).abs() < 0.05);
}

#[test]
fn extending_a_rail_carries_it_on_from_its_end() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Rail", [0.0; 3]);
    bench.place("Point 1", [-5.0, 0.3, 0.0]);
    bench.place("Point 2", [-1.0, 0.3, 0.0]);
    assert!(Create::next_point(&bench.scene.graph, bench.node("Island").handle()).is_none());
    bench.run(
        Create::next_point(&bench.scene.graph, bench.node("Point 1").handle())
            .expect("it is on a rail"),
    );
    assert!(furthest(&bench) < 0.0);
    bench.undo();
    assert!(furthest(&bench) > 5.0);
}

#[test]
fn an_ordinary_mesh_is_solid_until_it_or_its_parent_is_marked_as_decoration() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.run(AddNodeCommand::new(
        PivotBuilder::new(BaseBuilder::new().with_name("Group")).build_node(),
        Default::default(),
        false,
    ));
    let cube = SurfaceBuilder::new(SurfaceResource::new_embedded(SurfaceData::make_cube(
        Matrix4::new_scaling(2.0),
    )));
    let group = bench.node("Group").handle();
    bench.run(AddNodeCommand::new(
        MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![cube.build()]).build_node(),
        group,
        false,
    ));
    assert!((furthest(&bench) + 1.3).abs() < 0.02);
    bench.run(Tag::new(&[group], DECORATION));
    assert!(furthest(&bench) > 5.0);
    bench.undo();
    assert!(furthest(&bench) < 0.0);
}

#[test]
fn a_collectable_is_collected_once_by_riding_through_it() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Collectable", [6.0, 1.0, 0.0]);
    bench.create("Collectable", [0.5, 1.0, 0.0]);
    let ride = bench.play(&rolling(8.0), 150);
    let events = ride.ticks.iter().filter_map(|tick| tick["events"].as_array()).flatten();
    assert_eq!(
        events
            .filter(|event| event["type"] == "collect")
            .map(|event| &event["feature"])
            .collect::<Vec<_>>(),
        [1]
    );
}
