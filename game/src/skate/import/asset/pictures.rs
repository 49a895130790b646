//! A glTF model's textures. Whatever is wrong with one is only a warning.

use super::document::Document;
use super::raw::index;
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::Uuid;
use fyrox::resource::texture::{
    TextureMagnificationFilter, TextureMinificationFilter, TextureResource,
    TextureResourceExtension, TextureWrapMode,
};
use glam::Vec2;
use gltf::json::texture::{CLAMP_TO_EDGE, MIRRORED_REPEAT, NEAREST};
use image::{DynamicImage, GrayImage, RgbaImage};
use serde_json::Value;
use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

/// A larger picture is shrunk to this many pixels a side.
const LARGEST_SIDE: u32 = 2048;
/// Once this many pixels are kept, the rest of the pictures are shrunk to `SMALL_SIDE`.
const FULL_SIZE_PIXELS: u64 = 64 << 20;
const SMALL_SIDE: u32 = 256;
/// Once this many have been kept, or this many decoded, the rest are left out. A small file can
/// hold huge pictures.
const MOST_KEPT: u64 = 128 << 20;
const MOST_DECODED: u64 = 1 << 30;
/// The side of the copy of a picture's opacity, in pixels.
const OPACITY_SIDE: u32 = 64;

#[derive(Default)]
pub(super) struct Pictures {
    /// Any number of textures may show one picture.
    made: HashMap<(Source, Sampling), Option<Picture>>,
    /// In pixels.
    kept: u64,
    decoded: u64,
    pub warnings: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Picture {
    pub texture: TextureResource,
    opacity: Rc<GrayImage>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Source {
    Uri(String),
    /// A buffer, and where in it the picture starts.
    Bytes(usize, usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Sampling {
    wraps: [TextureWrapMode; 2],
    is_blocky: bool,
}

impl Pictures {
    pub fn of(&mut self, document: &Document, texture: usize) -> Option<Picture> {
        self.read(document, texture).unwrap_or_else(|cause| {
            self.warn(format!("its texture {cause}, so it is drawn without"));
            None
        })
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn read(&mut self, document: &Document, number: usize) -> Result<Option<Picture>, String> {
        let raw = &document.raw;
        let texture =
            raw.textures.get(number).ok_or_else(|| format!("{number} is not in the file"))?;
        let image = index(&texture["source"])
            .or(index(&texture["extensions"]["EXT_texture_webp"]["source"]));
        let image = image
            .and_then(|image| raw.images.get(image))
            .ok_or_else(|| format!("{number} has no PNG, JPEG or WebP picture"))?;
        let uri = image["uri"].as_str();
        let view = index(&image["bufferView"]).and_then(|view| document.checked.views().nth(view));
        let source = match (uri, &view) {
            (Some(uri), _) => Source::Uri(uri.to_owned()),
            (None, Some(view)) => Source::Bytes(view.buffer().index(), view.offset()),
            (None, None) => return Err(format!("{number} has no data")),
        };
        let sampler = index(&texture["sampler"]).and_then(|sampler| raw.samplers.get(sampler));
        let key = (source, Sampling::of(sampler.unwrap_or(&Value::Null)));
        if let Some(known) = self.made.get(&key) {
            return Ok(known.clone());
        }
        if self.kept >= MOST_KEPT || self.decoded >= MOST_DECODED {
            self.warn("its textures have too many pixels, so the last are left out".to_owned());
            return Ok(None);
        }
        self.made.insert(key.clone(), None);

        let bytes = match (uri, view.and_then(|view| document.bytes_of(&view))) {
            (Some(uri), _) => Cow::Owned(document.files.fetch(uri)?),
            (None, bytes) => Cow::Borrowed(bytes.ok_or_else(|| format!("{number} has no data"))?),
        };
        let name = uri.filter(|uri| !uri.starts_with("data:")).or(image["name"].as_str());
        let name = name.map_or(number.to_string(), str::to_owned);
        let pixels = self.decode(&bytes).map_err(|cause| format!("`{name}` {cause}"))?;
        let made = Picture::of(&pixels, key.1).ok_or_else(|| format!("`{name}` has no pixels"))?;
        self.made.insert(key, Some(made.clone()));
        Ok(Some(made))
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<RgbaImage, String> {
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
        Ok(picture.into_rgba8())
    }
}

impl Picture {
    fn of(pixels: &RgbaImage, sampling: Sampling) -> Option<Self> {
        let texture = mipmapped(pixels)?;
        let mut own = texture.data_ref();
        own.set_s_wrap_mode(sampling.wraps[0]);
        own.set_t_wrap_mode(sampling.wraps[1]);
        if sampling.is_blocky {
            own.set_magnification_filter(TextureMagnificationFilter::Nearest);
            own.set_minification_filter(TextureMinificationFilter::NearestMipMapLinear);
            own.set_anisotropy_level(1.0);
        }
        drop(own);
        let within = |step: u32, side: u32| (2 * step + 1) * side / (2 * OPACITY_SIDE);
        let opacity = GrayImage::from_fn(OPACITY_SIDE, OPACITY_SIDE, |x, y| {
            [pixels[(within(x, pixels.width()), within(y, pixels.height()))][3]].into()
        });
        Some(Self { texture, opacity: opacity.into() })
    }

    /// From 0 to 1.
    pub fn opacity_at(&self, uv: Vec2) -> f32 {
        let pixel = (uv.fract_gl() * OPACITY_SIDE as f32).as_uvec2() % OPACITY_SIDE;
        f32::from(self.opacity[(pixel.x, pixel.y)][0]) / 255.0
    }
}

impl Sampling {
    fn of(sampler: &Value) -> Self {
        let wrap = |key: &str| match &sampler[key] {
            mode if *mode == CLAMP_TO_EDGE => TextureWrapMode::ClampToEdge,
            mode if *mode == MIRRORED_REPEAT => TextureWrapMode::MirroredRepeat,
            _ => TextureWrapMode::Repeat,
        };
        Self { wraps: ["wrapS", "wrapT"].map(wrap), is_blocky: sampler["magFilter"] == NEAREST }
    }
}

/// The engine makes smaller copies only of a picture that it decodes itself.
fn mipmapped(picture: &RgbaImage) -> Option<TextureResource> {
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
