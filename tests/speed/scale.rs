//! How ticks, loading and memory grow with a park: copies of the shipped one, side by side.

use criterion::{BatchSize, Criterion, SamplingMode, Throughput};
use driftlight_game::{Level, Options};
use driftlight_sim::Rules;
use driftlight_sim::motion::heading_toward;

use driftlight_sim::skate::rig::RestPose;
use driftlight_sim::skate::{Ride, Start, Tuning};
use driftlight_sim::terrain::Terrain;
use driftlight_tests::gltf::Gltf;
use driftlight_tests::{large, library, pilots, shipped_park};
use glam::Vec3;
use std::sync::Arc;

pub fn measure(criterion: &mut Criterion) {
    let library = library();
    let one = shipped_park(&library).ride(&Options::default()).expect("the park is playable");
    let (inputs, lead) = (pilots::lap(&shipped_park(&library)), one.board().lead());
    let ticks = inputs.len() as u64;
    let start =
        Start { position: one.board().position(), heading: heading_toward(lead), speed: 0.0 };
    let folder = tempfile::tempdir().expect("there is a temporary folder");

    for count in [100_000, 1_000_000] {
        let triangles = large::copies(one.terrain(), count);
        let path = folder.path().join("large.glb");
        let positions: Vec<[f32; 3]> =
            triangles.as_flattened().iter().map(Vec3::to_array).collect();
        std::fs::write(&path, Gltf::of(&positions).glb()).expect("it is written");
        let terrain = Arc::new(Terrain::new(triangles));
        let begin = || Ride::new(terrain.clone(), RestPose::default(), Tuning::default(), start, 0);
        let load = || {
            Level::open(&library, &path)
                .and_then(|level| level.start(&Options::default()))
                .expect("it is playable")
        };

        let mut group = criterion.benchmark_group(format!("{count} triangles"));
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(ticks));
        group.bench_function("tick", |bencher| {
            bencher.iter_batched(
                begin,
                |mut ride| (0..ticks).for_each(|tick| ride.step(&inputs[tick as usize])),
                BatchSize::PerIteration,
            )
        });
        group
            .throughput(Throughput::Elements(count as u64))
            .bench_function("load", |bencher| bencher.iter(load));
        group.finish();
        println!(
            "most memory held while loading {count} triangles: {:.1} MB",
            allocation_counter::measure(|| drop(load())).bytes_max as f64 / 1e6
        );
    }
}
