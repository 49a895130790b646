//! Our one pass, which draws a whole frame: the mode's drawings and the HUD.

use super::context::DrawContext;
use super::frame_buffer::{
    Canvas, Drawn, draw_hud, draw_picture, draw_scene, enlarge, fit, viewport,
};
use super::gl::{Multisampled, Retouching, read_window, reads_from_the_top};
use super::presenter::Presenter;
use super::smoothing::EdgeFilter;
use super::widgets::letters_in;
use super::{LAYER_SIZE, Picture, Pixels, Smoothing, pixels};
use fyrox::core::color::Color;
use fyrox::core::log::Log;
use fyrox::graphics::framebuffer::{GpuFrameBuffer, ReadTarget};
use fyrox::graphics::{error::FrameworkError, server::GraphicsServer};
use fyrox::gui::draw::DrawingContext;
use fyrox::renderer::RenderPassStatistics;
use fyrox::window::Window;
use glam::UVec2;
use image::RgbaImage;

/// Where a frame goes.
#[derive(Clone, Copy)]
pub struct Target {
    /// In pixels.
    pub size: UVec2,
    /// The scene is drawn this many times as large and then fitted: 0.5 saves time.
    pub render_scale: f32,
    pub smoothing: Smoothing,
    pub capture: Option<Capture>,
}

/// What of a frame is kept as an image.
#[derive(Clone, Copy, PartialEq)]
pub enum Capture {
    /// All of it, which then does not go to the window.
    Whole,
    /// What is under the HUD.
    Scene,
}

/// Where a frame is once it has been drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    /// Only in the capture.
    Kept,
    /// In the back buffer, for the engine to swap.
    ToSwap,
    /// On its way to the window, by our own means.
    Sent,
}

#[derive(Default)]
pub struct DirectPass {
    captured: Option<RgbaImage>,
    scaled: Canvas,
    capture: Canvas,
    layer: Canvas,
    multisampled: Multisampled,
    filter: EdgeFilter,
    retouching: Retouching,
    presenter: Option<Presenter>,
    /// Of the last frame that was swapped. Mesa resizes the back buffer only then.
    swapped_size: UVec2,
    is_forgetting: bool,
}

impl DirectPass {
    pub fn new(window: &Window, server: &dyn GraphicsServer, is_software: bool) -> Self {
        let has_use = is_software && reads_from_the_top(server);
        Self { presenter: has_use.then(|| Presenter::of(window)).flatten(), ..Self::default() }
    }

    /// The caches would keep a level's meshes and textures for minutes after it is left.
    pub fn forget_level(&mut self) {
        self.is_forgetting = true;
    }

    pub fn take_capture(&mut self) -> Option<RgbaImage> {
        self.captured.take()
    }

    fn draw_layer(&mut self, context: &mut DrawContext, pixels: &Pixels) -> Drawn {
        let size = UVec2::splat(LAYER_SIZE);
        let layer = self.layer.sized(context.server, size)?;
        layer.clear(viewport(size), Some(Color::from_rgba(0, 0, 0, 0)), None, None);
        let texture = layer.color_attachments()[0].texture.clone();
        context.textures.try_register(context.server, &pixels::LAYER, texture)?;
        draw_scene(context, pixels.layer_eye, &pixels.layer, &layer, viewport(size))
    }

    /// Only one of our own buffers can take the samples, and `output` must have been cleared.
    fn draw_smoothly(
        &mut self,
        context: &mut DrawContext,
        picture: &Picture,
        smoothing: Smoothing,
        (output, size): (&GpuFrameBuffer, UVec2),
    ) -> Drawn {
        let Smoothing::Samples(count) = smoothing else {
            let drawn = draw_picture(context, picture, output, size)?;
            if smoothing == Smoothing::Filter {
                self.retouching.apply(context.server, (output, size), &mut self.filter)?;
            }
            return Ok(drawn);
        };
        let buffer = self.multisampled.sized(context.server, size, count)?;
        buffer.clear(viewport(size), Some(picture.backdrop), Some(1.0), Some(0));
        let drawn = draw_picture(context, picture, &buffer, size)?;
        enlarge(&buffer, size, 1, output);
        Ok(drawn)
    }

    pub fn draw(
        &mut self,
        context: &mut DrawContext,
        picture: &Picture,
        hud: &DrawingContext,
        target: Target,
    ) -> Result<(RenderPassStatistics, Delivery), FrameworkError> {
        let mut drawn = RenderPassStatistics::default();
        let Target { size, render_scale, capture, .. } = target;
        let smoothing = if picture.has_jagged_edges { target.smoothing } else { Smoothing::Off };
        if std::mem::take(&mut self.is_forgetting) {
            context.caches.geometry.update(f32::MAX);
            context.textures.update(f32::MAX);
        }
        if let Some(pixels) = &picture.pixels {
            drawn += self.draw_layer(context, pixels)?;
        }

        let output = match capture {
            Some(Capture::Whole) => self.capture.sized(context.server, size)?,
            _ => context.server.back_buffer(),
        };
        output.clear(viewport(size), Some(picture.backdrop), Some(1.0), Some(0));
        let scene_size = match &picture.pixels {
            Some(pixels) => Pixels::canvas_size(size, pixels.zoom),
            None => (size.as_vec2() * render_scale).round().as_uvec2().max(UVec2::ONE),
        };
        let is_straight = scene_size == size && capture.is_none();
        let can_send = self.presenter.is_some() && self.swapped_size == size;
        if is_straight && smoothing == Smoothing::Filter && can_send {
            drawn += draw_picture(context, picture, &output, size)?;
            drawn += draw_hud(context, hud, &output, size)?;
            return Ok((drawn, self.send(context.server, size, hud)));
        }
        if is_straight && !matches!(smoothing, Smoothing::Samples(_)) {
            drawn += self.draw_smoothly(context, picture, smoothing, (&output, size))?;
        } else {
            let canvas = self.scaled.sized(context.server, scene_size)?;
            canvas.clear(viewport(scene_size), Some(picture.backdrop), Some(1.0), Some(0));
            drawn += self.draw_smoothly(context, picture, smoothing, (&canvas, scene_size))?;
            match &picture.pixels {
                Some(pixels) => enlarge(&canvas, scene_size, pixels.zoom, &output),
                None if scene_size == size => enlarge(&canvas, size, 1, &output),
                None => drawn += fit(context, &canvas, &output, viewport(size))?,
            }
            if capture == Some(Capture::Scene) {
                self.captured = image_of(&canvas, scene_size);
            }
        }
        drawn += draw_hud(context, hud, &output, size)?;
        if capture == Some(Capture::Whole) {
            self.captured = image_of(&output, size);
            return Ok((drawn, Delivery::Kept));
        }
        self.presenter.iter_mut().for_each(Presenter::wait);
        self.swapped_size = size;
        Ok((drawn, Delivery::ToSwap))
    }

    fn send(&mut self, server: &dyn GraphicsServer, size: UVec2, hud: &DrawingContext) -> Delivery {
        let Some(presenter) = &mut self.presenter else { return Delivery::ToSwap };
        match presenter.show(size, |bgra| read_window(server, size, bgra), letters_in(hud)) {
            Ok(()) => Delivery::Sent,
            Err(cause) => {
                Log::warn(format!("OpenGL shows the frames from now on, more slowly: {cause}"));
                self.presenter = None;
                Delivery::ToSwap
            }
        }
    }
}

fn image_of(buffer: &GpuFrameBuffer, size: UVec2) -> Option<RgbaImage> {
    let mut image = RgbaImage::from_raw(size.x, size.y, buffer.read_pixels(ReadTarget::Color(0))?)?;
    image::imageops::flip_vertical_in_place(&mut image);
    Some(image)
}
