//! What is worked out beside the renderer: which triangles are seen, and smooth edges.

use driftlight_game::{DepthMap, EdgeFilter, Eye, Facets, SceneryMesh, SceneryVertex};
use driftlight_sim::terrain::Terrain;
use fyrox::core::math::TriangleDefinition;
use glam::{Mat4, UVec2, Vec2, Vec3};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const VIEW: UVec2 = UVec2::new(1296, 720);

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

fn definitions(mesh: &SceneryMesh) -> Vec<TriangleDefinition> {
    mesh.triangles.iter().copied().map(TriangleDefinition).collect()
}

/// Each is a corner and two sides.
fn panels(panels: &[[[f32; 3]; 3]], traits: [u8; 4]) -> SceneryMesh {
    let mut mesh = SceneryMesh::default();
    for panel in panels {
        let [corner, along, up] = panel.map(Vec3::from);
        let vertices = [corner, corner + along, corner + along + up, corner + up].map(|place| {
            SceneryVertex { position: place.into(), traits, ..SceneryVertex::default() }
        });
        mesh.append(&SceneryMesh {
            vertices: vertices.into(),
            triangles: vec![[0, 1, 2], [0, 2, 3]],
        });
    }
    mesh
}

fn looking(from: Vec3, at: Vec3) -> Eye {
    let view = Mat4::look_at_rh(from, at, Vec3::Y);
    Eye { view, projection: Mat4::perspective_rh_gl(1.1, 1.8, 0.1, 500.0) }
}

/// Which triangles of a mesh are kept behind some walls. All have two sides.
fn seen_past(walls: &SceneryMesh, mesh: &SceneryMesh, eye: Eye) -> Vec<TriangleDefinition> {
    let mut map = DepthMap::new(eye, VIEW);
    Facets::of(walls, false).draw(&definitions(walls), Mat4::IDENTITY, &mut map);
    Facets::of(mesh, false).seen(&definitions(mesh), Mat4::IDENTITY, &map)
}

#[test]
fn what_a_ray_reaches_is_kept_and_most_of_what_walls_hide_is_not() {
    // A floor and a wall that pass behind the eye, and a wall across it with a doorway.
    let walls = panels(
        &[
            [[-40.0, -2.0, -40.0], [80.0, 0.0, 0.0], [0.0, 0.0, 80.0]],
            [[-9.0, -2.0, -40.0], [0.0, 0.0, 80.0], [0.0, 9.0, 0.0]],
            [[-9.0, -2.0, 4.0], [8.0, 0.0, 0.0], [0.0, 6.0, 0.0]],
            [[1.0, -2.0, 4.0], [20.0, 0.0, 0.0], [0.0, 5.0, 0.0]],
        ],
        [0; 4],
    );
    let solid = Terrain::new(walls.triangles.iter().map(|triangle| walls.corners(*triangle)));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..8 {
        let mut mesh = scattered(&mut random, [0; 4]);
        mesh.append(&walls);
        let from = Vec3::new(random.random_range(-6.0..6.0), random.random_range(-1.5..2.0), -6.0);
        let eye = looking(from, Vec3::new(random.random_range(-9.0..9.0), 0.0, 4.0));
        let is_reached = |point: Vec3| {
            let clip = eye.projection * eye.view * point.extend(1.0);
            clip.truncate().abs().max_element() < clip.w
                && solid.ray(from.into(), (0.999 * (point - from)).into()).is_none()
        };
        let shows = |triangle: &&TriangleDefinition| {
            let [a, b, c] = mesh.corners(triangle.0);
            let shares = || (0..=6).map(|step| step as f32 / 6.0);
            shares().any(|out| shares().any(|across| is_reached(a.lerp(b.lerp(c, across), out))))
        };
        let (in_view, seen) =
            (seen_past(&SceneryMesh::default(), &mesh, eye), seen_past(&walls, &mesh, eye));
        let all = definitions(&mesh);
        let shown: Vec<_> = all.iter().filter(shows).collect();
        assert!(shown.len() > 20 && shown.iter().all(|triangle| seen.contains(triangle)));
        let [wasted, hidden] = [seen.len(), in_view.len()].map(|count| count - shown.len());
        assert!(wasted < hidden / 4, "{wasted} of {hidden}");
    }
}

#[test]
fn a_wall_does_not_hide_its_paint_or_a_leaf_that_may_blow_past_it() {
    let (eye, side) = (looking(Vec3::ZERO, Vec3::Z), [[0.2, 0.0, 0.0], [0.0, 0.2, 0.0]]);
    let wall_at =
        |away: f32| panels(&[[[-9.0, -9.0, away], [18.0, 0.0, 0.0], [0.0, 9.0, 0.0]]], [0; 4]);
    let is_kept = |wall: f32, corner: [f32; 3], traits| {
        !seen_past(&wall_at(wall), &panels(&[[corner, side[0], side[1]]], traits), eye).is_empty()
    };
    let (behind, swaying) = ([0.0, -0.5, 8.0], [0, 200, 0, 0]);
    assert!(!is_kept(5.0, behind, [0; 4]));
    assert!(is_kept(8.0, behind, [0; 4]));
    assert!(is_kept(5.0, behind, swaying));
    assert!(!is_kept(5.0, [0.0, -2.0, 8.0], swaying));
    // The camera cuts away what is this near.
    assert!(is_kept(0.05, behind, [0; 4]));
}

#[test]
fn a_whole_mesh_behind_a_wall_is_hidden_unless_it_may_blow_past_it() {
    let wall = panels(&[[[-9.0, -9.0, 5.0], [18.0, 0.0, 0.0], [0.0, 9.0, 0.0]]], [0; 4]);
    let mut map = DepthMap::new(looking(Vec3::ZERO, Vec3::Z), VIEW);
    Facets::of(&wall, false).draw(&definitions(&wall), Mat4::IDENTITY, &mut map);
    let is_hidden = |traits| {
        let flag = panels(&[[[0.0, -0.5, 8.0], [0.2, 0.0, 0.0], [0.0, 0.2, 0.0]]], traits);
        let corner = |index: usize| Vec3::from(flag.vertices[index % 4].position).into();
        let spot = |index| map.spotter(Mat4::IDENTITY).transform_point3a(corner(index));
        Facets::of(&flag, false).is_hidden(std::array::from_fn(spot), &map)
    };
    assert!(is_hidden([0; 4]));
    assert!(!is_hidden([0, 200, 0, 0]));
}

#[test]
fn a_model_s_far_fence_hides_nothing_though_its_slats_fall_on_every_sample() {
    let eye = looking(Vec3::ZERO, Vec3::Z);
    let pixel = 15.0 / (eye.projection.y_axis.y * VIEW.y as f32 / 2.0);
    let slat = |index: i16| {
        let corner = [f32::from(4 * index - 1) * pixel, -0.6, 15.0];
        [corner, [2.0 * pixel, 0.0, 0.0], [0.0, 1.2, 0.0]]
    };
    let fence = panels(&(-40..40).map(slat).collect::<Vec<_>>(), [0; 4]);
    let sign = panels(&[[[-0.5, -0.3, 20.0], [1.0, 0.0, 0.0], [0.0, 0.6, 0.0]]], [0; 4]);
    assert_eq!(seen_past(&fence, &sign, eye).len(), 2);
}

#[test]
fn two_halves_of_a_wall_that_are_drawn_apart_hide_what_neither_does_alone() {
    let half = |from: f32| {
        let wall = panels(&[[[from, -9.0, 5.0], [9.0, 0.0, 0.0], [0.0, 18.0, 0.0]]], [0; 4]);
        let mut map = DepthMap::new(looking(Vec3::ZERO, Vec3::Z), VIEW);
        Facets::of(&wall, false).draw(&definitions(&wall), Mat4::IDENTITY, &mut map);
        map
    };
    let sign = panels(&[[[-1.0, 0.0, 8.0], [2.0, 0.0, 0.0], [0.0, 1.0, 0.0]]], [0; 4]);
    let seen = |map| Facets::of(&sign, false).seen(&definitions(&sign), Mat4::IDENTITY, &map).len();
    assert_eq!([half(-9.0), half(0.0), half(-9.0).joined(&half(0.0))].map(seen), [2, 2, 0]);
}

#[test]
fn no_triangle_that_shows_is_left_out_and_most_others_are() {
    const THIN: [u8; 4] = [0, 0, 9, 0];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (is_one_sided, traits) in [(true, [0; 4]), (false, [0; 4]), (true, THIN)] {
        let mesh = scattered(&mut random, traits);
        let eye = looking(Vec3::new(103.0, 2.0, -5.0), Vec3::X * 110.0);
        let placed = Mat4::from_translation(Vec3::X * 100.0);
        let all = definitions(&mesh);
        let seen = Facets::of(&mesh, is_one_sided).seen(&all, placed, &DepthMap::new(eye, VIEW));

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

#[test]
fn the_filter_leaves_alone_what_it_is_told_to_spare() {
    let slanting = |at: usize| [if at % 64 > 2 * (at / 64) { 200 } else { 0 }; 4];
    let before: Vec<u8> = (0..64 * 32).flat_map(slanting).collect();
    let mut after = before.clone();
    let upper_half = [Vec2::splat(-5.0), Vec2::new(99.0, 15.5)];
    EdgeFilter::default().smooth_in_place(&mut after, 64, &[upper_half]);
    let is_changed = |row: usize| before[256 * row..][..256] != after[256 * row..][..256];
    assert!(!(0..16).any(is_changed) && (18..30).all(is_changed));
}
