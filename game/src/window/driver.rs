//! What draws the frames: a GPU, or the processor.

use fyrox::graphics::server::GraphicsServer;
use fyrox::graphics_gl::server::GlGraphicsServer;
use glow::HasContext;

/// Each is in the name of a software renderer.
const SOFTWARE: [&str; 7] =
    ["llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic"];

#[derive(Clone, Debug, Default)]
pub struct Driver {
    /// As OpenGL gives it.
    pub name: String,
}

impl Driver {
    #[expect(unsafe_code, reason = "the engine does not say what it draws with")]
    pub(super) fn of(server: &dyn GraphicsServer) -> Self {
        let server = server.as_any().downcast_ref::<GlGraphicsServer>();
        // SAFETY: the engine's context is current on this thread, and this only reads from it.
        let name = server.map(|server| unsafe { server.gl.get_parameter_string(glow::RENDERER) });
        Self { name: crate::platform::page::renderer_name().or(name).unwrap_or_default() }
    }

    pub fn is_software(&self) -> bool {
        let name = self.name.to_lowercase();
        SOFTWARE.iter().any(|mark| name.contains(mark))
    }
}
