//! The HUD's materials. The engine's has gradients, which a software renderer works out for every
//! pixel even where there is none.

use fyrox::material::shader::{RenderPassDefinition, Shader, ShaderResource, ShaderSourceCode};
use fyrox::material::{Material, MaterialResource};
use std::sync::LazyLock;

pub static PLATE: LazyLock<MaterialResource> = LazyLock::new(|| build(""));
pub static LETTERS: LazyLock<MaterialResource> = LazyLock::new(|| build("#define LETTERS\n"));

fn build(defines: &str) -> MaterialResource {
    let definition = r#"(name: "Driftlight widget", passes: [], resources: [
        (name: "fyrox_widgetData", binding: 0, kind: PropertyGroup([])),
        (name: "fyrox_widgetTexture", binding: 0, kind: Texture(kind: Sampler2D, fallback: White))])"#;
    let mut shader = Shader::from_string(definition).expect("the definition is valid");
    let stage = |stage: &str| {
        ShaderSourceCode(format!(
            "#define {stage}\n{defines}{}",
            include_str!("shaders/widget.glsl")
        ))
    };
    shader.definition.passes.push(RenderPassDefinition {
        name: "Forward".to_owned(),
        vertex_shader: stage("VERTEX"),
        fragment_shader: stage("FRAGMENT"),
        ..RenderPassDefinition::default()
    });
    MaterialResource::new_embedded(Material::from_shader(ShaderResource::new_embedded(shader)))
}
