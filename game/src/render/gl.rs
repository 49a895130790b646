//! What our pass needs from OpenGL and the engine does not offer.

#![expect(unsafe_code, reason = "every call to OpenGL is")]

use super::frame_buffer::{new_buffer, viewport};
use super::smoothing::EdgeFilter;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::GpuFrameBuffer;
use fyrox::graphics::server::GraphicsServer;
use fyrox::graphics_gl::server::GlGraphicsServer;
use glam::UVec2;
use glow::{HasContext, PixelPackData as Pack, PixelUnpackData as Unpack};

const PACK_INVERT_MESA: u32 = 0x8758;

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
    /// What they go back through.
    carrier: Option<(glow::Framebuffer, glow::Texture)>,
    size: UVec2,
}

impl Retouching {
    pub fn apply(
        &mut self,
        server: &dyn GraphicsServer,
        (buffer, size): (&GpuFrameBuffer, UVec2),
        filter: &mut EdgeFilter,
    ) -> Result<(), FrameworkError> {
        let (gl, [width, height]) = (context_of(server)?, size.as_ivec2().to_array());
        let is_inverted = buffer.color_attachments().is_empty() && reads_from_the_top(server);
        let (flat, format, byte) = (glow::TEXTURE_2D, glow::BGRA, glow::UNSIGNED_BYTE);
        bind(buffer);
        // SAFETY: the engine's context is current on this thread, and each band is whole rows. What
        // is bound is put back, so that the engine's record of it stays true.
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
            if std::mem::replace(&mut self.size, size) != size {
                let blank = Unpack::Slice(None);
                gl.tex_image_2d(flat, 0, glow::RGBA as i32, width, height, 0, format, byte, blank);
            }
            let rows_in = |band: &[u8]| band.len() as i32 / (4 * width);
            let invert = |is_on| is_inverted.then(|| gl.pixel_store_bool(PACK_INVERT_MESA, is_on));
            let fetch = |first: usize, band: &mut [u8]| {
                let (first, rows) = (first as i32, rows_in(band));
                let lowest = if is_inverted { height - first - rows } else { first };
                gl.read_pixels(0, lowest, width, rows, format, byte, Pack::Slice(Some(band)));
            };
            let store = |first: usize, band: &[u8]| {
                let (first, rows, band) = (first as i32, rows_in(band), Unpack::Slice(Some(band)));
                gl.tex_sub_image_2d(flat, 0, 0, first, width, rows, format, byte, band);
            };
            invert(true);
            filter.smooth(size.as_usizevec2().into(), fetch, store);
            invert(false);
            let (from, attachment) = (glow::READ_FRAMEBUFFER, glow::COLOR_ATTACHMENT0);
            gl.bind_framebuffer(from, Some(carrier));
            gl.framebuffer_texture_2d(from, attachment, flat, Some(texture), 0);
            let [bottom, top] = if is_inverted { [height, 0] } else { [0, height] };
            let (color, nearest) = (glow::COLOR_BUFFER_BIT, glow::NEAREST);
            gl.blit_framebuffer(0, bottom, width, top, 0, 0, width, height, color, nearest);
            gl.bind_framebuffer(from, bound.0);
            gl.bind_texture(flat, bound.1);
        }
        Ok(())
    }
}

pub fn reads_from_the_top(server: &dyn GraphicsServer) -> bool {
    context_of(server).is_ok_and(|gl| gl.supported_extensions().contains("GL_MESA_pack_invert"))
}

/// Copies what has been drawn for the window, as BGRA, if the server `reads_from_the_top`.
pub fn read_window(server: &dyn GraphicsServer, size: UVec2, bgra: &mut [u8]) {
    let Ok(gl) = context_of(server) else { return };
    assert_eq!(bgra.len(), 4 * size.as_usizevec2().element_product());
    let ([width, height], into) = (size.as_ivec2().to_array(), Pack::Slice(Some(bgra)));
    bind(&server.back_buffer());
    // SAFETY: the engine's context is current on this thread, and there is room for every pixel.
    unsafe {
        gl.pixel_store_bool(PACK_INVERT_MESA, true);
        gl.read_pixels(0, 0, width, height, glow::BGRA, glow::UNSIGNED_BYTE, into);
        gl.pixel_store_bool(PACK_INVERT_MESA, false);
    }
}

/// While it is on, nothing is drawn or cleared.
pub fn discard_drawing(server: &dyn GraphicsServer, is_on: bool) {
    let Ok(gl) = context_of(server) else { return };
    let switch = if is_on { glow::Context::enable } else { glow::Context::disable };
    // SAFETY: the engine's context is current on this thread, and it keeps no record of this switch.
    unsafe { switch(gl, glow::RASTERIZER_DISCARD) }
}

/// Clearing nothing has the engine bind it, so that its record of what is bound stays true.
fn bind(buffer: &GpuFrameBuffer) {
    buffer.clear(viewport(UVec2::ONE), None, None, None);
}

fn context_of(server: &dyn GraphicsServer) -> Result<&glow::Context, FrameworkError> {
    let server = server.as_any().downcast_ref::<GlGraphicsServer>();
    server.map(|server| &server.gl).ok_or_else(|| "it is not OpenGL".to_owned().into())
}
