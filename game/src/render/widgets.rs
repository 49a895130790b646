//! The HUD's materials. The engine's has gradients, which a software renderer works out for every
//! pixel even where there is none.

use super::smoothing::Spared;
use fyrox::gui::draw::DrawingContext;
use fyrox::material::shader::{RenderPassDefinition, Shader, ShaderResource, ShaderSourceCode};
use fyrox::material::{Material, MaterialResource};
use glam::Vec2;
use std::sync::LazyLock;

pub static PLATE: LazyLock<MaterialResource> = LazyLock::new(|| build(""));
pub static LETTERS: LazyLock<MaterialResource> = LazyLock::new(|| build("#define LETTERS\n"));

/// Where each letter is, in pixels from the top left corner.
pub(super) fn letters_in(hud: &DrawingContext) -> Vec<Spared> {
    let texts = hud.get_commands().iter().filter(|command| command.material == *LETTERS);
    let letters = texts.flat_map(|text| {
        // Either triangle of a letter's two spans its box.
        hud.get_triangles()[text.triangles.clone()].iter().step_by(2).map(|triangle| {
            let [a, b, c] = triangle.0.map(|index| {
                let corner = text.transform * hud.get_vertices()[index as usize].pos.push(1.0);
                Vec2::new(corner.x, corner.y)
            });
            [a.min(b).min(c), a.max(b).max(c)]
        })
    });
    letters.collect()
}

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
