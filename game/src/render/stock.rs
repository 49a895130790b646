//! The same picture through the engine's own passes, for `bench --stock` to compare with ours.

use super::{DrawList, Picture};
use crate::scene::convert::{to_rotation, to_vector};

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::camera::{Camera, CameraBuilder, PerspectiveProjection, Projection};
use fyrox::scene::{Scene, base::BaseBuilder, node::Node};
use glam::{Quat, UVec2};

pub struct StockScene {
    camera: Handle<Camera>,
    list: Handle<Node>,
}

impl StockScene {
    pub fn new(scene: &mut Scene) -> Self {
        scene.set_skybox(None);
        Self {
            camera: CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph),
            list: scene.graph.add_node(Node::new(DrawList::default())),
        }
    }

    /// For a picture in perspective.
    pub fn show(&self, scene: &mut Scene, picture: Picture, size: UVec2) {
        scene.rendering_options.clear_color = Some(picture.backdrop);
        let observer = picture.eye.observer();
        let (_, turn, place) = picture.eye.view.inverse().to_scale_rotation_translation();
        // The engine's camera looks along +Z, and ours along -Z.
        let turn = turn * Quat::from_rotation_y(std::f32::consts::PI);
        let fov = 2.0 * picture.eye.projection.y_axis.y.recip().atan();
        let camera = &mut scene.graph[self.camera];
        camera.set_projection(Projection::Perspective(PerspectiveProjection {
            fov,
            z_near: observer.z_near,
            z_far: observer.z_far,
        }));
        camera.local_transform_mut().set_position(to_vector(place)).set_rotation(to_rotation(turn));
        if let Some(list) = scene.graph[self.list].cast_mut::<DrawList>() {
            list.drawings = picture.drawings;
        }
        scene.graph.update_hierarchical_data();
        scene.graph[self.camera].calculate_matrices(size.as_vec2().to_array().into());
    }
}
