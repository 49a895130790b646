//! A glTF model's base colours and textures. Whatever is wrong with one is only a warning.

use super::Look;
use super::document::Document;
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::Uuid;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension, TextureWrapMode};
use glam::{Affine2, Vec2, Vec4};
use gltf::json::validation::Checked;
use gltf::texture::WrappingMode;
use image::DynamicImage;
use serde_json::Value;
use std::borrow::Cow;
use std::collections::HashMap;

/// A larger picture is shrunk to this many pixels a side.
const LARGEST_SIDE: u32 = 2048;
/// Once this many pixels are kept, the rest of the pictures are shrunk to `SMALL_SIDE`.
const FULL_SIZE_PIXELS: u64 = 64 << 20;
const SMALL_SIDE: u32 = 256;
/// Once this many have been kept, or this many decoded, the rest are left out. A small file can
/// hold huge pictures.
const MOST_KEPT: u64 = 128 << 20;
const MOST_DECODED: u64 = 1 << 30;

#[derive(Default)]
pub(super) struct Looks {
    /// Any number of textures may show one picture.
    textures: HashMap<(Source, [TextureWrapMode; 2]), Option<TextureResource>>,
    /// In pixels.
    kept: u64,
    decoded: u64,
    pub warnings: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Source {
    Uri(String),
    /// A buffer, and where in it the picture starts.
    Bytes(usize, usize),
}

impl Looks {
    /// A material's look, and which set of texture coordinates it uses.
    pub fn of(&mut self, document: &Document, material: Option<usize>) -> (Look, u32) {
        let Some(index) = material else { return Default::default() };
        let base = &document.unchecked.materials[index].pbr_metallic_roughness;
        let mut look =
            Look { color: Vec4::from(base.base_color_factor.0).truncate(), ..Look::default() };
        let Some(info) = &base.base_color_texture else { return (look, 0) };
        look.texture = self.texture(document, info.index.value()).unwrap_or_else(|cause| {
            self.warn(format!("its texture {cause}, so it is drawn without"));
            None
        });
        let raw = &document.raw["materials"][index]["pbrMetallicRoughness"]["baseColorTexture"];
        look.uv_transform = uv_transform(&raw["extensions"]["KHR_texture_transform"]);
        (look, info.tex_coord)
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn texture(
        &mut self,
        document: &Document,
        index: usize,
    ) -> Result<Option<TextureResource>, String> {
        let root = &document.unchecked;
        let texture =
            root.textures.get(index).ok_or_else(|| format!("{index} is not in the file"))?;
        let image = root
            .get(texture.source)
            .ok_or_else(|| format!("{index} has no PNG or JPEG picture"))?;
        let view = image.buffer_view.and_then(|view| document.checked.views().nth(view.value()));
        let source = match (&image.uri, &view) {
            (Some(uri), _) => Source::Uri(uri.clone()),
            (None, Some(view)) => Source::Bytes(view.buffer().index(), view.offset()),
            (None, None) => return Err(format!("{index} has no data")),
        };
        let sampler =
            texture.sampler.and_then(|sampler| root.get(sampler)).cloned().unwrap_or_default();
        let key = (source, [sampler.wrap_s, sampler.wrap_t].map(wrapping));
        if let Some(known) = self.textures.get(&key) {
            return Ok(known.clone());
        }
        if self.kept >= MOST_KEPT || self.decoded >= MOST_DECODED {
            self.warn("its textures have too many pixels, so the last are left out".to_owned());
            return Ok(None);
        }
        self.textures.insert(key.clone(), None);

        let bytes = match (&image.uri, view.and_then(|view| document.bytes_of(&view))) {
            (Some(uri), _) => Cow::Owned(document.files.fetch(uri)?),
            (None, bytes) => Cow::Borrowed(bytes.ok_or_else(|| format!("{index} has no data"))?),
        };
        let name =
            image.uri.as_ref().filter(|uri| !uri.starts_with("data:")).or(image.name.as_ref());
        let name = name.cloned().unwrap_or(index.to_string());
        let made = self.decode(&bytes).map_err(|cause| format!("`{name}` {cause}"))?;
        made.data_ref().set_s_wrap_mode(key.1[0]);
        made.data_ref().set_t_wrap_mode(key.1[1]);
        self.textures.insert(key, Some(made.clone()));
        Ok(Some(made))
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<TextureResource, String> {
        let pixels =
            |picture: &DynamicImage| u64::from(picture.width()) * u64::from(picture.height());
        let mut picture = image::load_from_memory(bytes)
            .map_err(|cause| format!("cannot be decoded: {cause}"))?;
        self.decoded += pixels(&picture);
        let side = if self.kept < FULL_SIZE_PIXELS { LARGEST_SIDE } else { SMALL_SIDE };
        if picture.width().max(picture.height()) > side {
            picture = picture.thumbnail(side, side);
            if side == SMALL_SIDE {
                self.warn(format!(
                    "its textures have too many pixels, so the last are shrunk to {side} a side"
                ));
            }
        }
        self.kept += pixels(&picture);
        mipmapped(&picture.into_rgba8()).ok_or_else(|| "has no pixels".to_owned())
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
