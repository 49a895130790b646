//! Makes a model into the engine's own nodes, which `nodes` can read back with nothing lost.

use super::asset::{Channel, Clip, Property};
use super::{Asset, Patch, names};
use crate::render::attribute;
use crate::scene::convert::{to_rotation, to_vector};
use fnv::FnvHashMap;
use fyrox::core::math::TriangleDefinition;
use fyrox::core::math::curve::{Curve, CurveKey, CurveKeyKind};
use fyrox::core::pool::Handle;
use fyrox::generic_animation::container::{TrackDataContainer, TrackValueKind};
use fyrox::generic_animation::track::{Track, TrackBinding};
use fyrox::generic_animation::value::ValueBinding;
use fyrox::graph::SceneGraph;
use fyrox::scene::animation::{Animation, AnimationContainer, AnimationPlayerBuilder};
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::buffer::{
    TriangleBuffer, VertexAttributeDataType::F32, VertexAttributeDescriptor, VertexAttributeUsage,
    VertexBuffer, VertexTrait,
};
use fyrox::scene::mesh::surface::{Surface, SurfaceData, SurfaceResource};
use fyrox::scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder};
use fyrox::scene::{graph::Graph, transform::TransformBuilder};
use glam::{Mat3, Mat4, Vec3};

/// Laid out for the engine's standard shader, which FyroxEd draws it with.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    uv: [f32; 2],
    normal: [f32; 3],
    tangent: [f32; 4],
    color: [f32; 4],
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const LAYOUT: &[VertexAttributeDescriptor] = &[
            attribute(0, VertexAttributeUsage::Position, F32, 3),
            attribute(1, VertexAttributeUsage::TexCoord0, F32, 2),
            attribute(2, VertexAttributeUsage::Normal, F32, 3),
            attribute(3, VertexAttributeUsage::Tangent, F32, 4),
            attribute(7, VertexAttributeUsage::Color, F32, 4),
        ];
        LAYOUT
    }
}

impl Asset {
    /// All of it, under a root named `name`.
    pub fn scene(&self, name: &str) -> Scene {
        self.scene_of(name, &vec![true; self.parts.len()])
    }

    /// What `still` leaves out.
    pub fn moving_scene(&self) -> Scene {
        self.scene_of("", &self.moving_parts())
    }

    /// Only the parts that `are_wanted` have their triangles. Those above them are pivots.
    fn scene_of(&self, name: &str, are_wanted: &[bool]) -> Scene {
        let mut are_needed = are_wanted.to_vec();
        for part in self.order.iter().rev() {
            if let Some(parent) = self.parts[*part].parent {
                are_needed[parent] |= are_needed[*part];
            }
        }
        let (mut scene, mut shared) = (Scene::new(), FnvHashMap::default());
        let (graph, mut handles) = (&mut scene.graph, vec![Handle::NONE; self.parts.len()]);
        if !are_needed.contains(&true) {
            return scene;
        }
        let (root, names) = (graph.get_root(), names::unique(self, name));
        graph[root].set_name(name);
        graph[root].local_transform_mut().set_scale(to_vector(Vec3::splat(self.scale)));
        for (index, part) in self.parts.iter().enumerate().filter(|(part, _)| are_needed[*part]) {
            let (scale, rotation, position) = part.local.to_scale_rotation_translation();
            let transform = TransformBuilder::new()
                .with_local_position(to_vector(position))
                .with_local_rotation(to_rotation(if rotation.is_finite() {
                    rotation
                } else {
                    Default::default()
                }))
                .with_local_scale(to_vector(scale));
            let is_under_hidden = part.parent.is_some_and(|parent| !self.parts[parent].is_shown);
            let base = BaseBuilder::new()
                .with_name(&names[index])
                .with_local_transform(transform.build())
                .with_visibility(part.is_shown || is_under_hidden);
            handles[index] = graph.add_node(if part.has_mesh && are_wanted[index] {
                MeshBuilder::new(base).with_surfaces(self.surfaces(index, &mut shared)).build_node()
            } else {
                PivotBuilder::new(base).build_node()
            });
        }
        for (part, handle) in self.parts.iter().zip(&handles).filter(|(_, own)| own.is_some()) {
            part.parent.inspect(|parent| graph.link_nodes(*handle, handles[*parent]));
        }
        add_animations(graph, &self.clips, &handles);
        graph.update_hierarchical_data();
        scene
    }

    /// `shared` has those of the parts so far, by the mesh that they show.
    fn surfaces(&self, index: usize, shared: &mut FnvHashMap<Key, Surface>) -> Vec<Surface> {
        let part = &self.parts[index];
        if part.skin.is_some() && part.world.inverse().is_finite() {
            let own = self.in_world(index).into_iter();
            return own.map(|patch| surface_of(&patch.moved(part.world.inverse()))).collect();
        }
        let surface = |patch: &Patch| {
            let place = patch.transform.to_cols_array().map(f32::to_bits);
            let key = (patch.triangles.as_ptr().addr(), patch.is_decoration, place);
            shared.entry(key).or_insert_with(|| surface_of(patch)).clone()
        };
        part.patches.iter().map(surface).collect()
    }
}

type Key = (usize, bool, [u32; 16]);

fn surface_of(patch: &Patch) -> Surface {
    let turn = Mat3::from_mat4(patch.transform).inverse().transpose();
    let vertex = |(index, normal): (usize, Vec3)| {
        let normal = (turn * normal).normalize_or(Vec3::Y);
        Vertex {
            position: patch.transform.transform_point3(patch.positions[index].into()).into(),
            uv: patch.uvs.get(index).copied().unwrap_or_default(),
            normal: normal.into(),
            tangent: normal.any_orthonormal_vector().extend(1.0).into(),
            color: patch.colors.get(index).copied().unwrap_or([1.0; 4]),
        }
    };
    let vertices: Vec<Vertex> = patch.normals().into_iter().enumerate().map(vertex).collect();
    let is_mirrored = Mat4::determinant(&patch.transform) < 0.0;
    let triangle =
        |&[a, b, c]: &[u32; 3]| TriangleDefinition(if is_mirrored { [a, c, b] } else { [a, b, c] });
    let mut surface = Surface::new(SurfaceResource::new_embedded(SurfaceData::new(
        VertexBuffer::new(vertices.len(), vertices).expect("a vertex's layout describes it"),
        TriangleBuffer::new(patch.triangles.iter().map(triangle).collect()),
    )));
    surface.set_material(patch.material());
    surface
}

fn add_animations(graph: &mut Graph, clips: &[Clip], handles: &[Handle<Node>]) {
    let mut animations = AnimationContainer::new();
    for clip in clips {
        let mut animation = Animation::default();
        animation.set_name(&clip.name);
        animation.set_time_slice(0.0..clip.length());
        animation.set_enabled(clip.plays);
        for channel in clip.channels.iter().filter(|channel| handles[channel.part].is_some()) {
            animation.add_track_with_binding(
                TrackBinding::new(handles[channel.part]),
                track_of(channel),
            );
        }
        animations.add(animation);
    }
    if !clips.is_empty() {
        AnimationPlayerBuilder::new(BaseBuilder::new().with_name("AnimationPlayer"))
            .with_animations(animations)
            .build(graph);
    }
}

fn track_of(channel: &Channel) -> Track {
    let (kind, binding) = match channel.property {
        Property::Position => (TrackValueKind::Vector3, ValueBinding::Position),
        Property::Rotation => (TrackValueKind::UnitQuaternion, ValueBinding::Rotation),
        Property::Scale => (TrackValueKind::Vector3, ValueBinding::Scale),
    };
    let mut curves = TrackDataContainer::new(kind);
    for (axis, curve) in curves.curves_mut().iter_mut().enumerate() {
        let keys = channel
            .keys
            .iter()
            .map(|(time, value)| CurveKey::new(*time, value[axis], CurveKeyKind::Linear));
        *curve = Curve::from(keys.collect::<Vec<_>>());
    }
    Track::new(curves, binding)
}
