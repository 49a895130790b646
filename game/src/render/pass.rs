//! The render pass that draws a whole frame: the mode's drawings and the HUD.

use super::frame_buffer::{Canvas, Drawn, draw_hud, draw_scene, enlarge, fit, viewport};
use super::material::{DIRECT_PASS, PLAIN_PASS};
use super::sun::SunMap;
use super::{LAYER_SIZE, Picture, Pixels, pixels};
use fyrox::core::color::Color;
use fyrox::graphics::framebuffer::ReadTarget;
use fyrox::gui::draw::DrawingContext;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::CameraBuilder;
use glam::UVec2;
use image::RgbaImage;
use std::any::TypeId;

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
    layer: Canvas,
    sun_map: SunMap,
    is_forgetting: bool,
}

impl DirectPass {
    /// A scene that leaves the engine's passes with nothing to draw and almost nowhere to draw it.
    /// They must still run once, for a camera, because they are what calls this pass.
    pub fn host() -> Scene {
        let mut scene = Scene::new();
        CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        scene.rendering_options.render_target = Some(TextureResource::new_render_target(4, 4));
        scene.set_skybox(None);
        scene
    }

    pub fn draw_next(&mut self, picture: Picture, target: Target, hud: DrawingContext) {
        self.next = Some((picture, target, hud));
    }

    /// The engine would keep a level's meshes and textures for minutes after it is left.
    pub fn forget_level(&mut self) {
        self.is_forgetting = true;
    }

    pub fn take_capture(&mut self) -> Option<RgbaImage> {
        self.captured.take()
    }

    fn draw_layer(&mut self, context: &mut SceneRenderPassContext, pixels: &Pixels) -> Drawn {
        let size = UVec2::splat(LAYER_SIZE);
        let layer = self.layer.sized(context.server, size)?;
        layer.clear(viewport(size), Some(Color::from_rgba(0, 0, 0, 0)), None, None);
        let texture = layer.color_attachments()[0].texture.clone();
        context.texture_cache.try_register(context.server, &pixels::LAYER, texture)?;
        draw_scene(context, PLAIN_PASS, pixels.layer_eye, &pixels.layer, &layer, size)
    }
}

impl SceneRenderPass for DirectPass {
    fn on_ldr_render(&mut self, mut context: SceneRenderPassContext) -> Drawn {
        let mut drawn = RenderPassStatistics::default();
        let Some((picture, Target { size, render_scale, capture }, hud)) = self.next.take() else {
            return Ok(drawn);
        };
        if std::mem::take(&mut self.is_forgetting) {
            context.geometry_cache.update(f32::MAX);
            context.texture_cache.update(f32::MAX);
        }
        if let Some(view) = picture.sun {
            drawn += self.sun_map.cast(&mut context, view, &picture.drawings)?;
        }

        if let Some(pixels) = &picture.pixels {
            drawn += self.draw_layer(&mut context, pixels)?;
        }

        let output = if capture {
            self.capture.sized(context.server, size)?
        } else {
            context.server.back_buffer()
        };
        let scene_size = match &picture.pixels {
            Some(pixels) => Pixels::canvas_size(size, pixels.zoom),
            None => (size.as_vec2() * render_scale).round().as_uvec2().max(UVec2::ONE),
        };
        let scaled = (scene_size != size)
            .then(|| self.scaled.sized(context.server, scene_size))
            .transpose()?;
        let buffer = scaled.as_ref().unwrap_or(&output);
        // The engine has already cleared the window.
        if capture || scaled.is_some() {
            buffer.clear(viewport(scene_size), Some(picture.backdrop), Some(1.0), Some(0));
        }
        drawn += draw_scene(
            &mut context,
            if picture.sun.is_some() { DIRECT_PASS } else { PLAIN_PASS },
            picture.eye,
            &picture.drawings,
            buffer,
            scene_size,
        )?;
        match (&scaled, &picture.pixels) {
            (Some(canvas), Some(pixels)) => enlarge(canvas, scene_size, pixels.zoom, &output),
            (Some(scaled), None) => drawn += fit(&mut context, scaled, &output, viewport(size))?,
            (None, _) => {}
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
