//! The render pass that draws a whole frame: the scene's nodes, the mode's drawings and the HUD.

use super::material::{DIRECT_PASS, SUN_PASS};
use super::{Drawing, Eye, Picture, SunView, sun};
use fyrox::core::algebra::Vector3;
use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::core::sstorage::ImmutableString;
use fyrox::graph::SceneGraph;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer, ReadTarget};
use fyrox::graphics::gpu_texture::PixelKind;
use fyrox::graphics::server::GraphicsServer;
use fyrox::gui::draw::DrawingContext;
use fyrox::renderer::bundle::{
    BundleRenderContext, RenderDataBundleStorage, RenderDataBundleStorageOptions,
};
use fyrox::renderer::cache::shader::{PropertyGroup, RenderMaterial, binding, property};
use fyrox::renderer::ui_renderer::UiRenderContext;
use fyrox::renderer::{
    RenderPassStatistics, SceneRenderPass, SceneRenderPassContext, make_viewport_matrix,
};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{Camera, CameraBuilder};
use fyrox::scene::collider::BitMask;
use glam::UVec2;
use image::RgbaImage;
use std::any::TypeId;

type Drawn = Result<RenderPassStatistics, FrameworkError>;

/// Where a frame goes.
#[derive(Clone, Copy)]
pub struct Target {
    /// In pixels.
    pub size: UVec2,
    /// The scene is drawn this many times as large and then fitted: 2 smooths edges, 0.5 saves time.
    pub render_scale: f32,
    /// Into an image instead of the window.
    pub capture: bool,
}

#[derive(Default)]
pub struct DirectPass {
    next: Option<(Picture, Target, DrawingContext)>,
    captured: Option<RgbaImage>,
    scaled: Canvas,
    capture: Canvas,
    sun_map: Option<(SunView, GpuFrameBuffer)>,
}

/// A frame buffer of our own, made again when its size changes.
#[derive(Default)]
struct Canvas(Option<(UVec2, GpuFrameBuffer)>);

impl DirectPass {
    /// Leaves the engine's passes with nothing to draw and almost nowhere to draw it. They must
    /// still run once, for a camera, because they are what calls this pass.
    pub fn adopt(scene: &mut Scene) {
        for camera in scene.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Camera>()) {
            camera.set_enabled(false);
        }
        let camera = CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        scene.graph[camera].render_mask.set_value_silent(BitMask::none());
        scene.rendering_options.render_target = Some(TextureResource::new_render_target(4, 4));
        scene.set_skybox(None);
    }

    pub fn draw_next(&mut self, picture: Picture, target: Target, hud: DrawingContext) {
        self.next = Some((picture, target, hud));
    }

    pub fn take_capture(&mut self) -> Option<RgbaImage> {
        self.captured.take()
    }

    fn cast_shadows(
        &mut self,
        context: &mut SceneRenderPassContext,
        view: SunView,
        drawings: &[Drawing],
    ) -> Drawn {
        let mut drawn = RenderPassStatistics::default();
        let map = match self.sun_map.take() {
            Some((old_view, map)) if old_view == view => map,
            old => {
                let map = old.map_or_else(
                    || sun::new_map(context.server, sun::MAP_SIZE),
                    |(_, map)| Ok(map),
                )?;
                // Drawn at twice the size and averaged down, or its edges are saw-toothed.
                let size = UVec2::splat(sun::MAP_SIZE);
                let sharp = sun::new_map(context.server, 2 * sun::MAP_SIZE)?;
                sharp.clear(viewport(2 * size), Some(Color::WHITE), Some(1.0), None);
                drawn = draw_scene(context, SUN_PASS, view.0, drawings, &sharp, 2 * size)?;
                drawn += fit(context, &sharp, &map, size)?;
                view.tell_materials();
                map
            }
        };
        context.texture_cache.try_register(
            context.server,
            &sun::MAP,
            map.color_attachments()[0].texture.clone(),
        )?;
        self.sun_map = Some((view, map));
        Ok(drawn)
    }
}

impl SceneRenderPass for DirectPass {
    fn on_ldr_render(&mut self, mut context: SceneRenderPassContext) -> Drawn {
        let mut drawn = RenderPassStatistics::default();
        let Some((picture, Target { size, render_scale, capture }, hud)) = self.next.take() else {
            return Ok(drawn);
        };
        if let Some(view) = picture.sun {
            drawn += self.cast_shadows(&mut context, view, &picture.drawings)?;
        }

        let output = if capture {
            self.capture.sized(context.server, size)?
        } else {
            context.server.back_buffer()
        };
        let scene_size = (size.as_vec2() * render_scale).round().as_uvec2().max(UVec2::ONE);
        let scaled = (scene_size != size)
            .then(|| self.scaled.sized(context.server, scene_size))
            .transpose()?;
        let buffer = scaled.as_ref().unwrap_or(&output);
        buffer.clear(viewport(scene_size), Some(picture.backdrop), Some(1.0), Some(0));
        drawn += draw_scene(
            &mut context,
            DIRECT_PASS,
            picture.eye,
            &picture.drawings,
            buffer,
            scene_size,
        )?;
        if let Some(scaled) = &scaled {
            drawn += fit(&mut context, scaled, &output, size)?;
        }
        drawn += draw_hud(&mut context, &hud, &output, size)?;

        if capture {
            let pixels = output.read_pixels(ReadTarget::Color(0));
            self.captured = pixels.and_then(|pixels| RgbaImage::from_raw(size.x, size.y, pixels));
            self.captured.iter_mut().for_each(image::imageops::flip_vertical_in_place);
        }
        Ok(drawn)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

impl Canvas {
    fn sized(
        &mut self,
        server: &dyn GraphicsServer,
        size: UVec2,
    ) -> Result<GpuFrameBuffer, FrameworkError> {
        if let Some((_, buffer)) = self.0.as_ref().filter(|(current, _)| *current == size) {
            return Ok(buffer.clone());
        }
        let texture =
            |kind| server.create_2d_render_target("Canvas", kind, size.x as usize, size.y as usize);
        let depth = Attachment::depth_stencil(texture(PixelKind::D24S8)?);
        let buffer = server.create_frame_buffer(
            Some(depth),
            vec![Attachment::color(texture(PixelKind::RGBA8)?)],
        )?;
        self.0 = Some((size, buffer.clone()));
        Ok(buffer)
    }
}

fn viewport(size: UVec2) -> Rect<i32> {
    Rect::new(0, 0, size.x as i32, size.y as i32)
}

fn draw_scene(
    context: &mut SceneRenderPassContext,
    pass: &str,
    eye: Eye,
    drawings: &[Drawing],
    frame_buffer: &GpuFrameBuffer,
    size: UVec2,
) -> Drawn {
    let pass = ImmutableString::new(pass);
    let mut bundles = RenderDataBundleStorage::from_graph(
        &context.scene.graph,
        BitMask::all(),
        context.elapsed_time,
        &eye.observer(),
        pass.clone(),
        RenderDataBundleStorageOptions { collect_lights: false },
        context.dynamic_surface_cache,
    );
    for drawing in drawings {
        drawing.submit(&mut bundles, None);
    }
    bundles.sort();
    let bundle_context = BundleRenderContext {
        texture_cache: context.texture_cache,
        render_pass_name: &pass,
        frame_buffer,
        viewport: viewport(size),
        uniform_memory_allocator: context.uniform_memory_allocator,
        resource_manager: context.resource_manager,
        use_pom: false,
        light_position: &Vector3::zeros(),
        ambient_light: Color::WHITE,
        scene_depth: None,
        renderer_resources: context.renderer_resources,
    };
    let (geometry, shaders) = (&mut *context.geometry_cache, &mut *context.shader_cache);
    bundles.render_to_frame_buffer(
        context.server,
        geometry,
        shaders,
        |_| true,
        |_| true,
        bundle_context,
    )
}

/// Stretches one buffer smoothly over another.
fn fit(
    context: &mut SceneRenderPassContext,
    from: &GpuFrameBuffer,
    onto: &GpuFrameBuffer,
    size: UVec2,
) -> Drawn {
    let (resources, placement) = (context.renderer_resources, make_viewport_matrix(viewport(size)));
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
        viewport(size),
        &material,
        context.uniform_buffer_cache,
        Default::default(),
        None,
    )?;
    Ok(drawn)
}

fn draw_hud(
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
