//! Frame buffers of our own, and the ways of drawing into one.

use super::context::DrawContext;
use super::culling::{self, Seen};
use super::material::DIRECT_PASS;
use super::{Drawing, Eye, Layer, Picture};
use fyrox::core::algebra::Vector3;
use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::core::sstorage::ImmutableString;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::PixelKind;
use fyrox::graphics::server::GraphicsServer;
use fyrox::gui::draw::DrawingContext;
use fyrox::renderer::bundle::{BundleRenderContext, RenderDataBundleStorage};
use fyrox::renderer::cache::TimeToLive;
use fyrox::renderer::cache::shader::{PropertyGroup, RenderMaterial, binding, property};
use fyrox::renderer::ui_renderer::UiRenderContext;
use fyrox::renderer::{RenderPassStatistics, make_viewport_matrix};
use glam::UVec2;

pub type Drawn = Result<RenderPassStatistics, FrameworkError>;

/// A frame buffer of our own, made again when its size changes.
#[derive(Default)]
pub struct Canvas(Option<(UVec2, GpuFrameBuffer)>);

impl Canvas {
    pub fn sized(
        &mut self,
        server: &dyn GraphicsServer,
        size: UVec2,
    ) -> Result<GpuFrameBuffer, FrameworkError> {
        if let Some((_, buffer)) = self.0.as_ref().filter(|(current, _)| *current == size) {
            return Ok(buffer.clone());
        }
        Ok(self.0.insert((size, new_buffer(server, size)?)).1.clone())
    }
}

pub fn new_buffer(
    server: &dyn GraphicsServer,
    size: UVec2,
) -> Result<GpuFrameBuffer, FrameworkError> {
    let texture =
        |kind| server.create_2d_render_target("Canvas", kind, size.x as usize, size.y as usize);
    let depth = Attachment::depth_stencil(texture(PixelKind::D24S8)?);
    server.create_frame_buffer(Some(depth), vec![Attachment::color(texture(PixelKind::RGBA8)?)])
}

pub fn viewport(size: UVec2) -> Rect<i32> {
    Rect::new(0, 0, size.x as i32, size.y as i32)
}

pub fn draw_picture(
    context: &mut DrawContext,
    picture: &Picture,
    frame_buffer: &GpuFrameBuffer,
    size: UVec2,
) -> Drawn {
    let mut drawn = RenderPassStatistics::default();
    for pane in &picture.panes {
        let [corner, extent] = pane.area.in_pixels(size).map(|pixels| pixels.as_ivec2());
        // OpenGL counts rows from the bottom.
        let area = Rect::new(corner.x, size.y as i32 - corner.y - extent.y, extent.x, extent.y);
        pane.thin_out();
        drawn += draw_scene(context, pane.eye, &pane.drawings, frame_buffer, area)?;
    }
    if picture.panes.is_empty() {
        drawn += draw_scene(context, picture.eye, &picture.drawings, frame_buffer, viewport(size))?;
    }
    Ok(drawn)
}

pub fn draw_scene(
    context: &mut DrawContext,
    eye: Eye,
    drawings: &[Drawing],
    frame_buffer: &GpuFrameBuffer,
    area: Rect<i32>,
) -> Drawn {
    let frustum = eye.frustum();
    let mut seen: Vec<&Drawing> = drawings
        .iter()
        .filter(|drawing| drawing.bounds.is_none_or(|bounds| frustum.is_intersects_aabb(&bounds)))
        .collect();
    let place = (frame_buffer, area);
    // The engine's own sort would not keep the order within a layer.
    seen.sort_by_key(|drawing| drawing.layer.order());
    if !context.is_software || seen.iter().all(|drawing| drawing.facets.is_none()) {
        return draw_in_order(context, eye, whole(&seen), place);
    }
    let (riders, rest) = seen.split_at(seen.partition_point(|it| it.layer == Layer::Rider));
    let (near, far) = rest.split_at(rest.partition_point(|it| it.layer == Layer::Near));
    let view = (eye, UVec2::new(area.w() as u32, area.h() as u32));
    // Riders are seldom hidden, and so need not wait for the map.
    let (map, drawn) =
        culling::depth_map(rest, view, || draw_in_order(context, eye, whole(riders), place));
    let (mut drawn, mut seen_far) = (drawn?, Vec::new());
    drawn += rayon::in_place_scope(|scope| {
        scope.spawn(|_| seen_far.extend(culling::seen_of(far, &map)));
        let first = culling::seen_of(near, &map);
        // A software renderer fills these in while it is handed the rest.
        draw_in_order(context, eye, first, place).inspect(|_| context.server.flush())
    })?;
    drawn += draw_in_order(context, eye, seen_far.into_iter(), place)?;
    Ok(drawn)
}

fn whole<'a>(drawings: &[&'a Drawing]) -> impl Iterator<Item = (&'a Drawing, Seen)> {
    drawings.iter().map(|drawing| (*drawing, Seen::All))
}

fn draw_in_order<'a>(
    context: &mut DrawContext,
    eye: Eye,
    drawings: impl Iterator<Item = (&'a Drawing, Seen)>,
    (frame_buffer, area): (&GpuFrameBuffer, Rect<i32>),
) -> Drawn {
    let mut bundles = RenderDataBundleStorage::new_empty(eye.observer());
    for (drawing, seen) in drawings {
        match seen {
            Seen::Nothing => continue,
            // Only the driver's copy is cut down.
            Seen::Only(triangles) => (context.caches.geometry)
                .get(context.server, &drawing.surface, TimeToLive::default())?
                .set_triangles(&triangles),
            Seen::All => {}
        }
        drawing.submit(&mut bundles, None);
    }
    let bundle_context = BundleRenderContext {
        texture_cache: context.textures,
        render_pass_name: &ImmutableString::new(DIRECT_PASS),
        frame_buffer,
        viewport: area,
        uniform_memory_allocator: &mut context.caches.uniforms,
        resource_manager: context.resource_manager,
        use_pom: false,
        light_position: &Vector3::zeros(),
        ambient_light: Color::WHITE,
        scene_depth: None,
        renderer_resources: context.built_in,
    };
    let (geometry, shaders) = (&mut context.caches.geometry, &mut context.caches.shaders);
    bundles.render_to_frame_buffer(
        context.server,
        geometry,
        shaders,
        |_| true,
        |_| true,
        bundle_context,
    )
}

/// Stretches one buffer smoothly over an area of another.
pub fn fit(
    context: &mut DrawContext,
    from: &GpuFrameBuffer,
    onto: &GpuFrameBuffer,
    area: Rect<i32>,
) -> Drawn {
    let (resources, placement) = (context.built_in, make_viewport_matrix(area));
    let properties = PropertyGroup::from([property("worldViewProjection", &placement)]);
    let material = RenderMaterial::from([
        binding(
            "diffuseTexture",
            (&from.color_attachments()[0].texture, &resources.linear_clamp_sampler),
        ),
        binding("properties", &properties),
    ]);
    let mut drawn = RenderPassStatistics::default();
    drawn += resources.shaders.blit.run_pass(
        1,
        &ImmutableString::new("Primary"),
        onto,
        &resources.quad,
        area,
        &material,
        context.uniform_buffers,
        Default::default(),
        None,
    )?;
    Ok(drawn)
}

/// Copies a canvas with each of its pixels `zoom` times as wide.
pub fn enlarge(from: &GpuFrameBuffer, size: UVec2, zoom: u32, onto: &GpuFrameBuffer) {
    let ([width, height], zoom) = (size.as_ivec2().to_array(), zoom as i32);
    from.blit_to(onto, 0, 0, width, height, 0, 0, width * zoom, height * zoom, true, false, false);
}

pub fn draw_hud(
    context: &mut DrawContext,
    hud: &DrawingContext,
    frame_buffer: &GpuFrameBuffer,
    size: UVec2,
) -> Drawn {
    context.ui_renderer.render(UiRenderContext {
        server: context.server,
        viewport: viewport(size),
        frame_buffer,
        frame_width: size.x as f32,
        frame_height: size.y as f32,
        drawing_context: hud,
        renderer_resources: context.built_in,
        texture_cache: context.textures,
        uniform_buffer_cache: context.uniform_buffers,
        render_pass_cache: &mut context.caches.shaders,
        uniform_memory_allocator: &mut context.caches.uniforms,
        resource_manager: context.resource_manager,
    })
}
