//! Writes the large levels and the character that frame times are measured on, into the folder that it is given.

use driftlight_game::Options;
use driftlight_tests::{character::Character, gltf::Gltf, large, library, shipped_park};
use glam::Vec3;
use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::json;
use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write them in")?);
    std::fs::create_dir_all(&folder)?;
    let park = shipped_park(&library()).ride(&Options::default())?;
    for count in [100_000, 1_000_000] {
        let triangles = large::copies(park.terrain(), count);
        let positions: Vec<[f32; 3]> =
            triangles.as_flattened().iter().map(Vec3::to_array).collect();
        std::fs::write(folder.join(format!("triangles-{count}.glb")), Gltf::of(&positions).glb())?;
    }
    for count in [100, 10_000] {
        large::meshes(count).save(&folder.join(format!("meshes-{count}.rgs")));
    }
    let character = Character { detail: 27, ..Character::default() };
    let picture = RgbaImage::from_fn(1024, 1024, |x, y| Rgba([x as u8, y as u8, 160, 255]));
    let material = json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}});
    let model = character.gltf().with_picture(&picture, ImageFormat::Png).with_material(material);
    std::fs::write(folder.join("character.glb"), model.glb())?;
    Ok(())
}
