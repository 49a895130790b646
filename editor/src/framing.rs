//! Points FyroxEd's camera at a scene when it is opened.

use crate::Open;
use driftlight_game::SceneKind;
use driftlight_game::blob::{self, BlobRoom};
use driftlight_game::skate::StartPoint;
use driftlight_game::tongue::TonguePart;
use driftlight_sim::tongue::Part;
use fyrox::core::Uuid;
use fyrox::core::algebra::Vector3;
use fyrox::engine::ApplicationLoopController;
use fyrox::scene::camera::{OrthographicProjection, Projection};
use fyroxed_base::scene::GameScene;
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::collections::HashSet;

#[derive(Default)]
pub struct Framing {
    seen: HashSet<Uuid>,
}

struct View {
    target: Vector3<f32>,
    yaw: f32,
    pitch: f32,
    distance: f32,
    /// Half the height shown, in a 2D view.
    flat: Option<f32>,
}

impl EditorPlugin for Framing {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let entry = editor.scenes.current_scene_entry_ref();
        if !self.seen.insert(entry.id) {
            return;
        }
        let Some(view) = Open::in_editor(editor).map(|open| first_view(&open)) else { return };
        let remembered =
            entry.path.as_ref().and_then(|path| editor.settings.scene_settings.get(path));
        let has_moved = remembered.is_some_and(|scene| scene.camera_settings != Default::default());
        let Some(scene) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>()
        else {
            return;
        };
        let (camera, graph) =
            (&mut scene.camera_controller, &mut editor.engine.scenes[scene.scene].graph);
        if let Some(vertical_size) = view.flat {
            camera.set_projection(
                graph,
                Projection::Orthographic(OrthographicProjection {
                    vertical_size,
                    ..Default::default()
                }),
            );
        }
        if !has_moved {
            graph[camera.pivot].local_transform_mut().set_position(view.target);
            camera.set_yaw(view.yaw);
            camera.set_pitch(view.pitch);
            camera.z_offset = -view.distance;
        }
    }
}

fn first_view(open: &Open) -> View {
    let nodes = || open.graph.linear_iter();
    let flat = |middle: Vector3<f32>, half: f32| View {
        target: Vector3::new(middle.x, middle.y, -5.0),
        yaw: 0.0,
        pitch: 0.0,
        distance: 0.0,
        flat: Some(half),
    };
    match SceneKind::of(open.graph) {
        SceneKind::Blob => {
            let size = nodes()
                .find_map(|node| node.cast::<BlobRoom>())
                .map_or([0.0; 2], |room| [room.width, room.height]);
            let [across, up] = size.map(|side| side as f32 / blob::PLANE.0 / 2.0);
            flat(Vector3::new(-across, up, 0.0), up.max(0.7 * across) + 1.0)
        }
        SceneKind::Tongue => {
            let start = nodes()
                .filter_map(|node| node.cast::<TonguePart>())
                .find(|node| node.part == Part::Start);
            flat(
                start.map(|start| **start.local_transform().position()).unwrap_or_default()
                    + Vector3::new(-8.0, 5.0, 0.0),
                11.0,
            )
        }
        SceneKind::Frog => flat(Vector3::new(-0.4, 0.6, 0.0), 1.5),
        // To one side, because the preview opens on the other.
        SceneKind::Rider => View {
            target: Vector3::new(0.15, 0.75, 0.65),
            yaw: 1.75,
            pitch: 0.15,
            distance: 1.6,
            flat: None,
        },
        _ => {
            let start = nodes().find(|node| node.cast::<StartPoint>().is_some());
            let transform = start.map(|start| start.local_transform().clone()).unwrap_or_default();
            let ahead = **transform.rotation() * Vector3::z();
            View {
                target: **transform.position() + ahead * 10.0,
                // Seen square on, a flight is a line, and a click on a gizmo's middle slips between its triangles.
                yaw: ahead.x.atan2(ahead.z) + 0.45,
                pitch: 0.7,
                distance: 20.0,
                flat: None,
            }
        }
    }
}
