//! The two things that smoothing needs from OpenGL and the engine does not offer.

#![expect(unsafe_code, reason = "the engine has no multisampled buffers, and copies pixels slowly")]

use crate::render::frame_buffer::{new_buffer, viewport};
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::GpuFrameBuffer;
use fyrox::graphics::server::GraphicsServer;
use fyrox::graphics_gl::server::GlGraphicsServer;
use glam::UVec2;
use glow::HasContext;

/// A frame buffer with several samples to a pixel, made again when its size changes.
#[derive(Default)]
pub struct Multisampled {
    buffer: Option<(GpuFrameBuffer, [glow::Renderbuffer; 2])>,
    /// Its size, and the samples asked for.
    holds: (UVec2, i32),
}

impl Multisampled {
    pub fn sized(
        &mut self,
        server: &dyn GraphicsServer,
        size: UVec2,
        samples: i32,
    ) -> Result<GpuFrameBuffer, FrameworkError> {
        let gl = context_of(server)?;
        let (buffer, stores) = match &self.buffer {
            Some(made) => made,
            None => {
                // SAFETY: the engine's context is current on this thread.
                let stores = unsafe { [gl.create_renderbuffer()?, gl.create_renderbuffer()?] };
                self.buffer.insert((new_buffer(server, UVec2::ONE)?, stores))
            }
        };
        if std::mem::replace(&mut self.holds, (size, samples)) != self.holds {
            bind(buffer);
            let [width, height] = size.as_ivec2().to_array();
            let parts = [
                (glow::RGBA8, glow::COLOR_ATTACHMENT0),
                (glow::DEPTH24_STENCIL8, glow::DEPTH_STENCIL_ATTACHMENT),
            ];
            for (store, (format, attachment)) in stores.iter().zip(parts) {
                let kind = glow::RENDERBUFFER;
                // SAFETY: the same. The engine binds no render buffers, so its record stays true.
                unsafe {
                    let samples = samples.min(gl.get_parameter_i32(glow::MAX_SAMPLES));
                    gl.bind_renderbuffer(kind, Some(*store));
                    gl.renderbuffer_storage_multisample(kind, samples, format, width, height);
                    gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, kind, Some(*store));
                }
            }
        }
        Ok(buffer.clone())
    }
}

/// Hands a buffer's pixels to the processor and back. They go as BGRA, and a window's from the top
/// down where Mesa allows, because that is how it keeps them, and each way is then a plain copy.
#[derive(Default)]
pub struct Retouching {
    pixels: Vec<u8>,
    /// What they go back through.
    carrier: Option<(glow::Framebuffer, glow::Texture)>,
    size: UVec2,
}

impl Retouching {
    pub fn apply(
        &mut self,
        server: &dyn GraphicsServer,
        (buffer, size): (&GpuFrameBuffer, UVec2),
        retouch: impl FnOnce(&mut [u8]),
    ) -> Result<(), FrameworkError> {
        const PACK_INVERT_MESA: u32 = 0x8758;
        let (gl, [width, height]) = (context_of(server)?, size.as_ivec2().to_array());
        let is_inverted = buffer.color_attachments().is_empty()
            && gl.supported_extensions().contains("GL_MESA_pack_invert");
        let (flat, format, byte) = (glow::TEXTURE_2D, glow::BGRA, glow::UNSIGNED_BYTE);
        self.pixels.resize(4 * size.as_usizevec2().element_product(), 0);
        bind(buffer);
        // SAFETY: the engine's context is current on this thread, and there are four bytes for each pixel.
        unsafe {
            let invert =
                |is_on: bool| is_inverted.then(|| gl.pixel_store_bool(PACK_INVERT_MESA, is_on));
            invert(true);
            gl.read_pixels(
                0,
                0,
                width,
                height,
                format,
                byte,
                glow::PixelPackData::Slice(Some(&mut self.pixels)),
            );
            invert(false);
        }
        retouch(&mut self.pixels);
        // SAFETY: the same. What is bound is put back, so that the engine's record of it stays true.
        unsafe {
            let (carrier, texture) = match self.carrier {
                Some(made) => made,
                None => *self.carrier.insert((gl.create_framebuffer()?, gl.create_texture()?)),
            };
            let bound = (
                gl.get_parameter_framebuffer(glow::READ_FRAMEBUFFER_BINDING),
                gl.get_parameter_texture(glow::TEXTURE_BINDING_2D),
            );
            gl.bind_texture(flat, Some(texture));
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(carrier));
            let pixels = glow::PixelUnpackData::Slice(Some(&self.pixels));
            if std::mem::replace(&mut self.size, size) == size {
                gl.tex_sub_image_2d(flat, 0, 0, 0, width, height, format, byte, pixels);
            } else {
                gl.tex_image_2d(flat, 0, glow::RGBA as i32, width, height, 0, format, byte, pixels);
                gl.framebuffer_texture_2d(
                    glow::READ_FRAMEBUFFER,
                    glow::COLOR_ATTACHMENT0,
                    flat,
                    Some(texture),
                    0,
                );
            }
            let [bottom, top] = if is_inverted { [height, 0] } else { [0, height] };
            gl.blit_framebuffer(
                0,
                bottom,
                width,
                top,
                0,
                0,
                width,
                height,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, bound.0);
            gl.bind_texture(flat, bound.1);
        }
        Ok(())
    }
}

/// Clearing nothing has the engine bind it, so that its record of what is bound stays true.
fn bind(buffer: &GpuFrameBuffer) {
    buffer.clear(viewport(UVec2::ONE), None, None, None);
}

fn context_of(server: &dyn GraphicsServer) -> Result<&glow::Context, FrameworkError> {
    let server = server.as_any().downcast_ref::<GlGraphicsServer>();
    server.map(|server| &server.gl).ok_or_else(|| "it is not OpenGL".to_owned().into())
}
