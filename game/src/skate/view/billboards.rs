//! Draws a graph's sprites and particles, as squares that face the camera.

use super::Contents;
use crate::render::{Drawing, Eye, Ink, Layer, Vertex, material, new_surface, refill};
use crate::scene::convert::to_point;
use crate::skate::import::picture_of;
use driftlight_sim::mesh::Mesh;
use fnv::FnvHashMap;
use fyrox::core::{color::Color, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::material::MaterialResource;
use fyrox::renderer::bundle::{RenderContext, RenderDataBundleStorageTrait, SurfaceInstanceData};
use fyrox::renderer::cache::DynamicSurfaceCache;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::collider::BitMask;
use fyrox::scene::mesh::buffer::{
    BytesStorage, TriangleBuffer, TriangleBufferRefMut, VertexAttributeDescriptor,
    VertexAttributeUsage as Usage, VertexBuffer, VertexBufferRefMut, VertexReadTrait,
};
use fyrox::scene::mesh::{RenderPath, surface::SurfaceResource};
use fyrox::scene::{node::Node, particle_system::ParticleSystem, sprite::Sprite};
use glam::{Vec2, Vec3};

const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// For each node: its picture, and what it is drawn with.
#[derive(Default)]
pub(super) struct Billboards(FnvHashMap<Handle<Node>, (Option<TextureResource>, Drawing)>);

struct Square {
    middle: Vec3,
    side: f32,
    /// In radians.
    turn: f32,
    color: Color,
    /// In the picture: its top left corner, and the bottom right.
    uv: [Vec2; 2],
}

impl Billboards {
    pub fn add(&mut self, contents: &Contents, eye: Eye, drawings: &mut Vec<Drawing>) {
        self.0.retain(|handle, _| contents.live.graph().is_valid_handle(*handle));
        let (camera, mut found) = (eye.view.inverse(), Vec::new());
        for node in contents.shown_nodes() {
            let (material, squares) = if let Some(sprite) = node.cast::<Sprite>() {
                (
                    &**sprite.material(),
                    vec![Square::of(sprite, (contents.place)(node).w_axis.truncate())],
                )
            } else if let Some(system) = node.cast::<ParticleSystem>() {
                (system.texture_ref(), particles(node, contents, eye))
            } else {
                continue;
            };
            let mut mesh = Mesh::default();
            squares.iter().for_each(|square| {
                square.add(&mut mesh, [0, 1].map(|axis| camera.col(axis).truncate()))
            });
            let distance = (contents.place)(node).w_axis.distance(camera.w_axis);
            found.push((distance, self.drawing(node, material, &mesh)));
        }
        // Furthest first, because they are seen through.
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        drawings.extend(found.into_iter().map(|(_, drawing)| drawing));
    }

    fn drawing(&mut self, node: &Node, own: &MaterialResource, mesh: &Mesh<Ink>) -> Drawing {
        let picture = own.data_ref().as_loaded_ref().and_then(picture_of);
        let (shown, drawing) = self.0.entry(node.handle()).or_insert_with(|| {
            (None, Drawing::new(&new_surface(mesh), &material::billboards(None), Layer::Glow))
        });
        if *shown != picture {
            (drawing.material, *shown) = (material::billboards(picture.as_ref()), picture);
        }
        refill(&drawing.surface, mesh);
        drawing.clone()
    }
}

impl Square {
    fn of(sprite: &Sprite, middle: Vec3) -> Self {
        let area = sprite.uv_rect();
        let [mut first, mut last] =
            [area.position, area.position + area.size].map(|at| Vec2::new(at.x, at.y));
        for (axis, is_flipped) in [sprite.is_flip_x(), sprite.is_flip_y()].into_iter().enumerate() {
            if is_flipped {
                std::mem::swap(&mut first[axis], &mut last[axis]);
            }
        }
        Self {
            middle,
            side: sprite.size(),
            turn: sprite.rotation(),
            color: sprite.color(),
            uv: [first, last],
        }
    }

    fn add(&self, mesh: &mut Mesh<Ink>, [right, up]: [Vec3; 2]) {
        mesh.polygon(CORNERS.map(|corner| {
            let offset = Vec2::from_angle(self.turn).rotate(corner - 0.5) * self.side;
            let vertex = Vertex::new(
                self.middle + right * offset.x - up * offset.y,
                right.cross(up),
                self.color.into(),
            );
            Vertex { uv: self.uv[0] + (self.uv[1] - self.uv[0]) * corner, ..vertex }
        }));
    }
}

/// A system does not say which of its particles are alive, so it is asked to draw them.
fn particles(node: &Node, contents: &Contents, eye: Eye) -> Vec<Square> {
    let mut caught = Caught(Vec::new());
    node.collect_render_data(&mut RenderContext {
        render_mask: BitMask::all(),
        elapsed_time: 0.0,
        observer_position: &eye.observer(),
        frustum: None,
        storage: &mut caught,
        graph: contents.live.graph(),
        render_pass_name: &Default::default(),
        dynamic_surface_cache: &mut DynamicSurfaceCache::default(),
    });
    caught.0
}

struct Caught(Vec<Square>);

impl RenderDataBundleStorageTrait for Caught {
    fn push_triangles(
        &mut self,
        _: &mut DynamicSurfaceCache,
        layout: &[VertexAttributeDescriptor],
        _: &MaterialResource,
        _: RenderPath,
        _: u64,
        _: Handle<Node>,
        fill: &mut dyn FnMut(VertexBufferRefMut, TriangleBufferRefMut),
    ) {
        let Ok(mut vertices) = VertexBuffer::new_with_layout(layout, 0, BytesStorage::default())
        else {
            return;
        };
        fill(vertices.modify(), TriangleBuffer::default().modify());
        self.0.extend(vertices.iter().step_by(CORNERS.len()).filter_map(|vertex| {
            let [red, green, blue, alpha] = vertex.read_4_u8(Usage::Color).ok()?.into();
            // Its half side and its turn lie side by side.
            let [half, turn] = vertex.read_2_f32(Usage::Custom0).ok()?.into();
            Some(Square {
                middle: to_point(vertex.read_3_f32(Usage::Position).ok()?).as_vec3(),
                side: 2.0 * half,
                turn,
                color: Color::from_rgba(red, green, blue, alpha),
                uv: [Vec2::ZERO, Vec2::ONE],
            })
        }));
    }

    fn push(
        &mut self,
        _: &SurfaceResource,
        _: &MaterialResource,
        _: RenderPath,
        _: u64,
        _: SurfaceInstanceData,
    ) {
    }
}
