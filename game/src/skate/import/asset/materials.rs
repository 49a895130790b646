//! A glTF model's materials, and which surfaces can be seen through. Whatever is wrong with one is
//! only a warning.

use super::document::Document;
use super::pictures::{Picture, Pictures};
use super::raw::{index, typed};
use crate::skate::import::{Cover, DECORATION, Look, Patch};
use glam::{Affine2, Vec2, Vec3, Vec4};
use serde_json::Value;

/// A name that ends in this word, or in `DECORATION`, says whether its surfaces stop the board.
const SOLID: &str = "solid";
/// About how many places on a surface are looked at, to tell how much of it is there.
const SAMPLES: usize = 1024;
/// A blended surface is cut out instead, which needs no sorting, if no more than this share of it
/// has an opacity in this range.
const SOFT_SHARE: f32 = 0.3;
const SOFT: std::ops::Range<f32> = 0.02..0.92;

#[derive(Clone, Default)]
pub(super) struct Material {
    pub look: Look,
    /// Which texture coordinates it uses, and what is done to them.
    pub uv_set: u32,
    pub uv_transform: Affine2,
    picture: Option<Picture>,
    is_decoration: Option<bool>,
}

impl Material {
    pub fn read(document: &Document, raw: &Value, pictures: &mut Pictures) -> Self {
        let extensions = &raw["extensions"];
        let [factor, base] = match extensions.get("KHR_materials_pbrSpecularGlossiness") {
            Some(own) => ["diffuseFactor", "diffuseTexture"].map(|key| &own[key]),
            None => {
                ["baseColorFactor", "baseColorTexture"].map(|key| &raw["pbrMetallicRoughness"][key])
            }
        };
        let strength = &extensions["KHR_materials_emissive_strength"]["emissiveStrength"];
        let emission = typed(&raw["emissiveFactor"]).unwrap_or(Vec3::ZERO)
            * typed(strength).unwrap_or(1.0_f32);
        let emissive = if emission == Vec3::ZERO { &Value::Null } else { &raw["emissiveTexture"] };
        let [picture, glow] =
            [base, emissive].map(|info| pictures.of(document, index(&info["index"])?));
        // A texture that is missing would leave the whole surface glowing.
        let is_glow_lost = glow.is_none() && !emissive.is_null();

        let mut color = typed(factor).unwrap_or(Vec4::ONE);
        let transmission = typed(&extensions["KHR_materials_transmission"]["transmissionFactor"])
            .unwrap_or(0.0_f32);
        let cover = match raw["alphaMode"].as_str() {
            Some("MASK") => Cover::Masked(typed(&raw["alphaCutoff"]).unwrap_or(0.5)),
            Some("BLEND") => Cover::Sheer,
            _ if transmission > 0.0 => Cover::Sheer,
            _ => Cover::Opaque,
        };
        // Glass keeps enough of itself to be seen, and to be solid.
        color.w *= 1.0 - 0.45 * transmission.clamp(0.0, 1.0);

        let info = if picture.is_some() { base } else { emissive };
        let transform = &info["extensions"]["KHR_texture_transform"];
        Self {
            look: Look {
                color,
                texture: picture.as_ref().map(|picture| picture.texture.clone()),
                emission: if is_glow_lost {
                    Vec3::ZERO
                } else {
                    emission / emission.max_element().max(1.0)
                },
                emission_texture: glow.map(|picture| picture.texture),
                is_unlit: extensions.get("KHR_materials_unlit").is_some(),
                cover,
            },
            uv_set: typed(&transform["texCoord"]).or(typed(&info["texCoord"])).unwrap_or(0),
            uv_transform: Affine2::from_scale_angle_translation(
                typed(&transform["scale"]).unwrap_or(Vec2::ONE),
                -typed(&transform["rotation"]).unwrap_or(0.0_f32),
                typed(&transform["offset"]).unwrap_or(Vec2::ZERO),
            ),
            is_decoration: raw["name"].as_str().and_then(is_decoration_by_name),
            picture,
        }
    }

    pub fn is_textured(&self) -> bool {
        self.look.texture.is_some() || self.look.emission_texture.is_some()
    }

    /// Settles how a patch of it is drawn and whether it is solid, from how much of it is there.
    pub fn finish(&self, patch: &mut Patch) {
        patch.look = self.look.clone();
        let (mut total, mut covered, mut soft) = (f32::MIN_POSITIVE, 0.0, 0.0);
        for (area, opacity) in self.samples(patch) {
            total += area;
            soft += area * f32::from(SOFT.contains(&opacity));
            covered += area
                * match self.look.cover {
                    Cover::Masked(cutoff) => f32::from(opacity >= cutoff),
                    _ => opacity,
                };
        }
        if patch.look.cover == Cover::Sheer && soft <= SOFT_SHARE * covered {
            patch.look.cover = Cover::Masked(0.5);
        }
        let is_see_through = patch.look.cover != Cover::Opaque && covered < 0.499 * total;
        patch.is_decoration = self.is_decoration.unwrap_or(is_see_through);
    }

    /// The opacity at places spread over a patch, each with the area that it stands for.
    fn samples(&self, patch: &Patch) -> Vec<(f32, f32)> {
        if self.look.cover == Cover::Opaque {
            return Vec::new();
        }
        let count = patch.triangles.len().max(1);
        let chosen = patch.triangles.iter().step_by(count.div_ceil(SAMPLES));
        let places =
            chosen.flat_map(|indices| std::iter::repeat_n(indices, SAMPLES.div_ceil(count)));
        let sample = |(number, indices): (usize, &[u32; 3])| {
            // Steps of these sizes cover a square evenly. Its far half is folded onto the triangle.
            let square = (Vec2::new(0.754_878, 0.569_84) * (number + 1) as f32).fract();
            let Vec2 { x, y } = if square.element_sum() > 1.0 { 1.0 - square } else { square };
            let (shares, indices) =
                (Vec3::new(1.0 - x - y, x, y), indices.map(|index| index as usize));
            let [a, b, c] = indices.map(|index| Vec3::from(patch.positions[index]));
            let uvs =
                indices.map(|index| Vec2::from(patch.uvs.get(index).copied().unwrap_or_default()));
            let uv = uvs[0] * shares.x + uvs[1] * shares.y + uvs[2] * shares.z;
            let opacity = shares.dot(indices.map(|index| patch.color(index).w).into())
                * self.picture.as_ref().map_or(1.0, |picture| picture.opacity_at(uv));
            ((b - a).cross(c - a).length(), opacity)
        };
        places.enumerate().map(sample).collect()
    }
}

/// As `Fence-solid` or `Fern_decoration.001`. The number is what Blender gives a copy.
pub(super) fn is_decoration_by_name(name: &str) -> Option<bool> {
    let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let (_, word) = name.rsplit_once(['-', '_'])?;
    [(DECORATION, true), (SOLID, false)]
        .into_iter()
        .find_map(|(mark, is_decoration)| word.eq_ignore_ascii_case(mark).then_some(is_decoration))
}
