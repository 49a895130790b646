//! The benchmarks of `docs/performance.md`. Each runs beside its peer, on the same park and path.
//!
//! Throughput is in sweeps, moves, ticks or triangles, so one line can be divided by another.

mod peer;
mod scale;

use criterion::{Criterion, Throughput};
use driftlight_game::Options;
use driftlight_sim::Rules;
use driftlight_sim::motion::fabrik;

use driftlight_sim::skate::Ride;
use driftlight_sim::skate::board::{Board, RADIUS, Sweep};
use driftlight_tests::{library, pilots, shipped_park};
use glam::DVec3;
use peer::Peer;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::hint::black_box;
use std::time::Duration;

fn main() {
    let criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3));
    let mut criterion = criterion.configure_from_args();
    lap(&mut criterion);
    scale::measure(&mut criterion);
    fabrik_iterations();
    criterion.final_summary();
}

fn lap(criterion: &mut Criterion) {
    let park = shipped_park(&library());
    let begin = || park.ride(&Options::default()).expect("the park is playable");
    let inputs = pilots::lap(&park);
    let mut ride = begin();
    let mut boards = vec![ride.board().clone()];
    let mut intents = Vec::new();
    for input in &inputs {
        ride.step(input);
        boards.push(ride.board().clone());
        intents.push(ride.intent());
    }
    let (terrain, peer) = (ride.terrain(), Peer::new(ride.terrain()));

    let sweeps: Vec<Sweep> = boards.iter().flat_map(Board::sweeps).copied().collect();
    let mut group = criterion.benchmark_group("sweep");
    group.throughput(Throughput::Elements(sweeps.len() as u64));
    group.bench_function("ours", |bencher| {
        bencher.iter(|| {
            sweeps
                .iter()
                .filter_map(|sweep| terrain.sweep(sweep.from, sweep.to - sweep.from, RADIUS))
                .count()
        })
    });
    group.bench_function("parry cast_shapes", |bencher| {
        bencher.iter(|| sweeps.iter().filter(|sweep| peer.cast(sweep.from, sweep.to)).count())
    });
    group.finish();

    let mut group = criterion.benchmark_group("move");
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function("rapier move_shape", |bencher| {
        bencher.iter(|| {
            boards.windows(2).map(|pair| peer.walk(pair[0].center(), pair[1].center())).sum::<f32>()
        })
    });
    group.bench_function("our board", |bencher| {
        bencher.iter(|| {
            let (mut board, mut events) = (boards[0].clone(), Vec::with_capacity(64));
            for input in &intents {
                events.clear();
                board.step(terrain, &ride.tuning().board, input, &mut events);
            }
            board.center()
        });
    });
    let whole = |mut ride: Ride| inputs.iter().for_each(|input| black_box(&mut ride).step(input));
    group.bench_function("our whole tick", |bencher| {
        bencher.iter_batched(begin, whole, criterion::BatchSize::PerIteration)
    });
    group.finish();
    let fresh = begin();
    println!(
        "allocations in {} whole ticks: {}",
        inputs.len(),
        allocation_counter::measure(|| whole(fresh)).count_total
    );
}

/// From a straight chain of ten joints, to targets spread evenly through its reach.
fn fabrik_iterations() {
    const TARGETS: usize = 10_000;
    let (mut random, lengths) = (Xoshiro256PlusPlus::seed_from_u64(0), [0.1; 9]);
    let targets =
        std::iter::repeat_with(|| DVec3::from([(); 3].map(|()| random.random_range(-0.9..0.9))));
    let solve = |target| {
        fabrik::solve(
            &mut std::array::from_fn::<_, 10, _>(|joint| DVec3::Y * 0.1 * joint as f64),
            &lengths,
            target,
            None,
        )
    };
    let total: u32 = targets.filter(|target| target.length() < 0.9).take(TARGETS).map(solve).sum();
    println!(
        "FABRIK, 10 joints over 0.9 m, to within {} m: {:.1} iterations on average; the paper has 15.5",
        fabrik::TOLERANCE,
        f64::from(total) / TARGETS as f64
    );
}
