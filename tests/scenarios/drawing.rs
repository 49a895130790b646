//! What is worked out beside the renderer: which triangles are seen, and smooth edges.

use driftlight_game::{EdgeFilter, Eye, Facets, SceneryMesh, SceneryVertex};
use fyrox::core::math::TriangleDefinition;
use glam::{Mat4, Vec3};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Small triangles all round the origin, in clumps of fifty, as a bush or a lamp is.
fn scattered(random: &mut Xoshiro256PlusPlus, traits: [u8; 4]) -> SceneryMesh {
    let mut within = |reach: f32| Vec3::from([(); 3].map(|()| random.random_range(-reach..reach)));
    let mut mesh = SceneryMesh::default();
    for _ in 0..120 {
        let middle = within(30.0);
        mesh.vertices.extend((0..150).map(|_| SceneryVertex {
            position: (middle + within(1.5)).into(),
            traits,
            ..SceneryVertex::default()
        }));
    }
    let count = mesh.vertices.len() as u32 / 3;
    mesh.triangles = (0..count).map(|triangle| [0, 1, 2].map(|at| 3 * triangle + at)).collect();
    mesh
}

#[test]
fn no_triangle_that_shows_is_left_out_and_most_others_are() {
    const THIN: [u8; 4] = [0, 0, 9, 0];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (is_one_sided, traits) in [(true, [0; 4]), (false, [0; 4]), (true, THIN)] {
        let mesh = scattered(&mut random, traits);
        let eye = Eye {
            view: Mat4::look_at_rh(Vec3::new(103.0, 2.0, -5.0), Vec3::X * 110.0, Vec3::Y),
            projection: Mat4::perspective_rh_gl(1.1, 1.8, 0.1, 500.0),
        };
        let placed = Mat4::from_translation(Vec3::X * 100.0);
        let all: Vec<_> = mesh.triangles.iter().copied().map(TriangleDefinition).collect();
        let seen = Facets::of(&mesh, is_one_sided).seen(&all, eye, placed);

        let to_screen = eye.projection * eye.view * placed;
        let shows = |triangle: &&TriangleDefinition| {
            let corners = mesh.corners(triangle.0).map(|corner| to_screen * corner.extend(1.0));
            let on_screen @ [a, b, c] =
                corners.map(|corner| corner.truncate().truncate() / corner.w);
            corners.iter().all(|corner| corner.w > 0.1)
                && on_screen.iter().any(|corner| corner.abs().max_element() < 1.0)
                && ((b - a).perp_dot(c - a) > 0.0 || !is_one_sided || traits == THIN)
        };
        let shown: Vec<_> = all.iter().filter(shows).collect();
        assert!(shown.len() > 100 && shown.iter().all(|triangle| seen.contains(triangle)));
        let [wasted, hidden] = [seen.len(), all.len()].map(|count| count - shown.len());
        assert!(wasted < hidden / 4, "{wasted} of {hidden}");
    }
}

/// `shade` gives each pixel's grey, and so does the result, in rows.
fn smoothed([width, height]: [usize; 2], shade: impl Fn(usize, usize) -> u8) -> Vec<u8> {
    let picture: Vec<u8> =
        (0..width * height).flat_map(|at| [shade(at % width, at / width); 4]).collect();
    let mut copy = vec![1; picture.len()];
    EdgeFilter::default().smooth(
        [width, height],
        |first, rows| rows.copy_from_slice(&picture[4 * width * first..][..rows.len()]),
        |first, rows| copy[4 * width * first..][..rows.len()].copy_from_slice(rows),
    );
    copy.into_iter().step_by(4).collect()
}

#[test]
fn level_edges_come_through_the_filter_unchanged_at_any_size() {
    let striped = |_, row: usize| [0, 200][row / 3 % 2];
    for size @ [width, height] in [[1, 1], [2, 9], [3, 2], [5, 7], [9, 17], [64, 101]] {
        let expected: Vec<u8> = (0..width * height).map(|at| striped(0, at / width)).collect();
        assert_eq!(smoothed(size, striped), expected, "{size:?}");
    }
}

#[test]
fn a_slanting_edge_is_blended_in_every_row_with_no_seam_between_the_bands() {
    let picture = smoothed([420, 100], |column, row| if column > 4 * row { 200 } else { 0 });
    for (index, row) in picture.chunks(420).enumerate().take(98).skip(2) {
        assert!(row.iter().any(|grey| (20..180).contains(grey)), "row {index}");
    }
}
