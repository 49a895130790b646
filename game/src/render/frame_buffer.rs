//! Frame buffers of our own, and the ways of drawing into one.

use super::material::DIRECT_PASS;
use super::{Drawing, Eye, Picture};
use fyrox::core::algebra::Vector3;
use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::core::math::frustum::Frustum;
use fyrox::core::sstorage::ImmutableString;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::PixelKind;
use fyrox::graphics::server::GraphicsServer;
use fyrox::gui::draw::DrawingContext;
use fyrox::renderer::bundle::{BundleRenderContext, RenderDataBundle, RenderDataBundleStorage};
use fyrox::renderer::cache::shader::{PropertyGroup, RenderMaterial, binding, property};
use fyrox::renderer::ui_renderer::UiRenderContext;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPassContext, make_viewport_matrix};
use glam::UVec2;

/// A software renderer fills in what it has been given while it is handed the rest.
const CALLS_TO_A_FLUSH: usize = 30;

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
    context: &mut SceneRenderPassContext,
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
    context: &mut SceneRenderPassContext,
    eye: Eye,
    drawings: &[Drawing],
    frame_buffer: &GpuFrameBuffer,
    area: Rect<i32>,
) -> Drawn {
    let pass = ImmutableString::new(DIRECT_PASS);
    let observer = eye.observer();
    let frustum =
        Frustum::from_view_projection_matrix(observer.view_projection_matrix).unwrap_or_default();
    let mut bundles = RenderDataBundleStorage::new_empty(observer);
    let mut seen: Vec<&Drawing> = drawings
        .iter()
        .filter(|drawing| drawing.bounds.is_none_or(|bounds| frustum.is_intersects_aabb(&bounds)))
        .collect();
    // The engine's own sort would not keep the order within a layer.
    seen.sort_by_key(|drawing| drawing.layer.order());
    for drawing in seen {
        drawing.submit(&mut bundles, None);
    }
    let bundle_context = BundleRenderContext {
        texture_cache: context.texture_cache,
        render_pass_name: &pass,
        frame_buffer,
        viewport: area,
        uniform_memory_allocator: context.uniform_memory_allocator,
        resource_manager: context.resource_manager,
        use_pom: false,
        light_position: &Vector3::zeros(),
        ambient_light: Color::WHITE,
        scene_depth: None,
        renderer_resources: context.renderer_resources,
    };
    let (geometry, shaders) = (&mut *context.geometry_cache, &mut *context.shader_cache);
    let (server, mut asked) = (context.server, 0_usize);
    // The engine asks about each bundle once to prepare it, and again just before drawing it.
    let flush_now_and_then = |_: &RenderDataBundle| {
        asked += 1;
        if asked.saturating_sub(bundles.bundles.len()) % CALLS_TO_A_FLUSH == CALLS_TO_A_FLUSH - 1 {
            server.flush();
        }
        true
    };
    bundles.render_to_frame_buffer(
        server,
        geometry,
        shaders,
        flush_now_and_then,
        |_| true,
        bundle_context,
    )
}

/// Stretches one buffer smoothly over an area of another.
pub fn fit(
    context: &mut SceneRenderPassContext,
    from: &GpuFrameBuffer,
    onto: &GpuFrameBuffer,
    area: Rect<i32>,
) -> Drawn {
    let (resources, placement) = (context.renderer_resources, make_viewport_matrix(area));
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
        context.uniform_buffer_cache,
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
    context: &mut SceneRenderPassContext,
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
        renderer_resources: context.renderer_resources,
        texture_cache: context.texture_cache,
        uniform_buffer_cache: context.uniform_buffer_cache,
        render_pass_cache: context.shader_cache,
        uniform_memory_allocator: context.uniform_memory_allocator,
        resource_manager: context.resource_manager,
    })
}
