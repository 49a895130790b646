//! What our pass draws with: parts of the engine, and caches. The engine's caches are private.

use fyrox::asset::manager::ResourceManager;
use fyrox::graphics::server::GraphicsServer;
use fyrox::renderer::cache::geometry::GeometryCache;
use fyrox::renderer::cache::shader::ShaderCache;
use fyrox::renderer::cache::texture::TextureCache;
use fyrox::renderer::cache::uniform::{UniformBufferCache, UniformMemoryAllocator};
use fyrox::renderer::{Renderer, resources::RendererResources, ui_renderer::UiRenderer};

/// In bytes. Some drivers would allow hundreds of times more, and each buffer is made whole.
const LARGEST_UNIFORM_BUFFER: usize = 1 << 20;

/// A mesh or a shader holds its place in only one cache, so these are dropped before the engine's
/// passes draw the same ones.
pub struct Caches {
    pub geometry: GeometryCache,
    pub shaders: ShaderCache,
    pub uniforms: UniformMemoryAllocator,
}

pub struct DrawContext<'a> {
    pub server: &'a dyn GraphicsServer,
    pub caches: &'a mut Caches,
    pub textures: &'a mut TextureCache,
    pub uniform_buffers: &'a mut UniformBufferCache,
    pub ui_renderer: &'a mut UiRenderer,
    pub built_in: &'a RendererResources,
    pub resource_manager: &'a ResourceManager,
    pub is_software: bool,
}

impl Caches {
    pub fn new(server: &dyn GraphicsServer) -> Self {
        let limits = server.capabilities();
        Self {
            geometry: GeometryCache::default(),
            shaders: ShaderCache::default(),
            uniforms: UniformMemoryAllocator::new(
                limits.max_uniform_block_size.min(LARGEST_UNIFORM_BUFFER),
                limits.uniform_buffer_offset_alignment,
            ),
        }
    }

    /// For one frame, which is `seconds` after the last.
    pub fn context<'a>(
        &'a mut self,
        renderer: &'a mut Renderer,
        resource_manager: &'a ResourceManager,
        seconds: f32,
        is_software: bool,
    ) -> DrawContext<'a> {
        self.geometry.update(seconds);
        self.uniforms.clear();
        renderer.uniform_buffer_cache.mark_all_unused();
        renderer.server.invalidate_resource_bindings_cache();
        DrawContext {
            server: &*renderer.server,
            caches: self,
            textures: &mut renderer.texture_cache,
            uniform_buffers: &mut renderer.uniform_buffer_cache,
            ui_renderer: &mut renderer.ui_renderer,
            built_in: &renderer.renderer_resources,
            resource_manager,
            is_software,
        }
    }
}
