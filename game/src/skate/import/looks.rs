//! A glTF model's base colours and textures. Whatever is wrong with one is only a warning.

use super::Look;
use super::document::{Document, fetch};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::Uuid;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension, TextureWrapMode};
use glam::{Affine2, Vec2, Vec4};
use gltf::json::validation::Checked;
use gltf::texture::WrappingMode;
use image::imageops::FilterType;
use serde_json::Value;
use std::collections::HashMap;

/// A larger picture is shrunk to this many pixels a side.
const LARGEST_SIDE: u32 = 2048;

#[derive(Default)]
pub(super) struct Looks {
    textures: HashMap<usize, Option<TextureResource>>,
    pub warnings: Vec<String>,
}

impl Looks {
    /// A material's look, and which set of texture coordinates it uses.
    pub fn of(&mut self, document: &Document, material: Option<usize>) -> (Look, u32) {
        let Some(index) = material else { return Default::default() };
        let base = &document.unchecked.materials[index].pbr_metallic_roughness;
        let mut look =
            Look { color: Vec4::from(base.base_color_factor.0).truncate(), ..Look::default() };
        let Some(info) = &base.base_color_texture else { return (look, 0) };
        let texture = self.textures.entry(info.index.value()).or_insert_with(|| {
            let warn =
                |cause| self.warnings.push(format!("its texture {cause}, so it is drawn without"));
            load(document, info.index.value()).map_err(warn).ok()
        });
        look.texture = texture.clone();
        let raw = &document.raw["materials"][index]["pbrMetallicRoughness"]["baseColorTexture"];
        look.uv_transform = uv_transform(&raw["extensions"]["KHR_texture_transform"]);
        (look, info.tex_coord)
    }
}

fn uv_transform(raw: &Value) -> Affine2 {
    let pair =
        |key: &str, default: Vec2| serde_json::from_value(raw[key].clone()).unwrap_or(default);
    let angle = raw["rotation"].as_f64().unwrap_or(0.0) as f32;
    Affine2::from_scale_angle_translation(
        pair("scale", Vec2::ONE),
        -angle,
        pair("offset", Vec2::ZERO),
    )
}

fn load(document: &Document, index: usize) -> Result<TextureResource, String> {
    let root = &document.unchecked;
    let texture = root.textures.get(index).ok_or_else(|| format!("{index} is not in the file"))?;
    let image =
        root.get(texture.source).ok_or_else(|| format!("{index} has no PNG or JPEG picture"))?;
    let view = image.buffer_view.and_then(|view| document.checked.views().nth(view.value()));
    let bytes = match (&image.uri, view.and_then(|view| document.bytes_of(&view))) {
        (Some(uri), _) => fetch(document.path, uri)?,
        (None, Some(bytes)) => bytes.to_vec(),
        (None, None) => return Err(format!("{index} has no data")),
    };
    let name = image
        .uri
        .clone()
        .filter(|uri| !uri.starts_with("data:"))
        .or(image.name.clone())
        .unwrap_or(index.to_string());
    let picture = image::load_from_memory(&bytes)
        .map_err(|cause| format!("`{name}` cannot be decoded: {cause}"))?;
    let is_large = picture.width().max(picture.height()) > LARGEST_SIDE;
    let picture = if is_large {
        picture.resize(LARGEST_SIDE, LARGEST_SIDE, FilterType::Triangle)
    } else {
        picture
    }
    .into_rgba8();
    let made = mipmapped(&picture).ok_or_else(|| format!("`{name}` has no pixels"))?;
    if let Some(sampler) = texture.sampler.and_then(|sampler| root.get(sampler)) {
        let mut data = made.data_ref();
        data.set_s_wrap_mode(wrapping(sampler.wrap_s));
        data.set_t_wrap_mode(wrapping(sampler.wrap_t));
    }
    Ok(made)
}

/// The engine makes smaller copies only of a picture that it decodes itself.
fn mipmapped(picture: &image::RgbaImage) -> Option<TextureResource> {
    let mut bitmap = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bitmap, image::ImageFormat::Bmp).ok()?;
    TextureResource::load_from_memory(
        Uuid::new_v4(),
        ResourceKind::Embedded,
        bitmap.get_ref(),
        Default::default(),
    )
    .ok()
}

fn wrapping(mode: Checked<WrappingMode>) -> TextureWrapMode {
    match mode {
        Checked::Valid(WrappingMode::ClampToEdge) => TextureWrapMode::ClampToEdge,
        Checked::Valid(WrappingMode::MirroredRepeat) => TextureWrapMode::MirroredRepeat,
        _ => TextureWrapMode::Repeat,
    }
}
