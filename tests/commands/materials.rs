//! A model's materials and a character's, as they reach the screen.

use crate::screen::Screen;
use driftlight_tests::{character::Character, gltf::Gltf};
use image::{ImageFormat, Rgb, Rgba, RgbaImage};
use serde_json::{Value, json};

const GREEN: [u8; 4] = [0, 220, 0, 255];
const BLUE: [u8; 4] = [0, 0, 220, 255];

fn halves(left: [u8; 4], right: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(2, 1, |x, _| Rgba([right, left][x as usize]))
}

/// The floor to the rider's left and to its right, near the middle of the picture. A red one is under it.
fn seen(screen: &Screen, mut model: Gltf) -> [Rgb<u8>; 2] {
    let under = model.floats(&[[-50.0, -0.05, -50.0], [0.0, -0.05, 90.0], [50.0, -0.05, -50.0]]);
    let red = model
        .push("/materials", json!({"pbrMetallicRoughness": {"baseColorFactor": [0.8, 0, 0, 1]}}));
    model.push("/meshes/0/primitives", json!({"attributes": {"POSITION": under}, "material": red}));
    std::fs::write(screen.desk.path("park.glb"), model.glb()).expect("it is written");
    let picture = screen.picture("park.glb --spawn=0,0,0 --ticks 1 --no-hud --size 320x180");
    [110, 210].map(|x| *picture.get_pixel(x, 160))
}

/// Which of red, green and blue are bright in each.
fn hues(pixels: [Rgb<u8>; 2]) -> [String; 2] {
    pixels.map(|pixel| {
        "rgb".chars().zip(pixel.0).filter(|(_, level)| *level > 45).map(|(hue, _)| hue).collect()
    })
}

fn blocky(picture: &RgbaImage, format: ImageFormat, material: Value) -> Gltf {
    let model = Gltf::floor(9.0, 0.0).with_picture(picture, format).with_material(material);
    model.with("/samplers", json!([{"magFilter": 9728}])).with("/textures/0/sampler", 0.into())
}

#[test]
fn masks_are_cut_out_and_blends_show_what_is_behind() {
    let (screen, base) = (Screen::new(), json!({"baseColorTexture": {"index": 0}}));
    let floor = |opacity: u8, mode: &str, cutoff: f32| {
        let material =
            json!({"alphaMode": mode, "alphaCutoff": cutoff, "pbrMetallicRoughness": base});
        hues(seen(
            &screen,
            blocky(&halves(GREEN, [0, 0, 220, opacity]), ImageFormat::Png, material),
        ))
    };
    assert_eq!(floor(100, "MASK", 0.5), ["g", "r"]);
    assert_eq!(floor(100, "MASK", 0.3), ["g", "b"]);
    assert_eq!(floor(128, "BLEND", 0.5), ["g", "rb"]);
    assert_eq!(floor(0, "OPAQUE", 0.5), ["g", "b"]);
}

#[test]
fn webp_specular_glossiness_nearest_filtering_and_a_transforms_own_set_are_drawn() {
    let (screen, picture) = (Screen::new(), halves(GREEN, BLUE));
    let glossy = json!({"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseTexture": {"index": 0}}}});
    let webp = blocky(&picture, ImageFormat::WebP, glossy).with("/textures/0/source", Value::Null);
    let webp = webp.with("/textures/0/extensions", json!({"EXT_texture_webp": {"source": 0}}));
    assert_eq!(hues(seen(&screen, webp.clone())), ["g", "b"]);
    assert_eq!(hues(seen(&screen, webp.with("/samplers", json!([{}])))), ["gb", "gb"]);

    let transform = json!({"KHR_texture_transform": {"texCoord": 1, "offset": [0.5, 0]}});
    let base = json!({"baseColorTexture": {"index": 0, "extensions": transform}});
    let mut model = blocky(&picture, ImageFormat::Png, json!({"pbrMetallicRoughness": base}));
    model.primitive()["attributes"]["TEXCOORD_1"] = model.floats(&[[0.25, 0.5]; 4]).into();
    assert_eq!(hues(seen(&screen, model)), ["g", "g"]);
}

#[test]
fn emissive_and_unlit_materials_give_off_their_own_colours() {
    let (screen, black) = (Screen::new(), json!({"baseColorFactor": [0, 0, 0, 1]}));
    let emissive = json!({"pbrMetallicRoughness": black, "emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0}});
    let unlit = json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "extensions": {"KHR_materials_unlit": {}}});
    for material in [emissive, unlit] {
        let [left, right] = seen(&screen, blocky(&halves(GREEN, BLUE), ImageFormat::Png, material));
        assert!(
            left[1].abs_diff(220) < 6 && right[2].abs_diff(220) < 6 && left[2] < 20,
            "{left:?} {right:?}"
        );
    }
}

#[test]
fn a_character_is_drawn_in_its_own_texture_without_what_it_holds_unless_that_is_asked_for() {
    let screen = Screen::new();
    let material = json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}});
    let mut model = Character::default()
        .gltf()
        .with_picture(&halves(GREEN, GREEN), ImageFormat::Png)
        .with_material(material);
    let sword = model.floats(&[[0.0, 0.0, 0.0], [0.6, 0.0, 0.0], [0.0, 0.6, 0.0], [0.0, 0.0, 0.6]]);
    let blue = model
        .push("/materials", json!({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]}}));
    let mesh = model.push(
        "/meshes",
        json!({"primitives": [{"attributes": {"POSITION": sword}, "mode": 5, "material": blue}]}),
    );
    let node = model.push("/nodes", json!({"name": "Sword", "mesh": mesh}));
    let hand = Character::default().bones().iter().position(|bone| bone.role == "hand_l");
    model.push(&format!("/nodes/{}/children", hand.expect("it has one")), node.into());
    std::fs::write(screen.desk.path("hero.glb"), model.glb()).expect("it is written");
    let counts = || {
        let picture = screen
            .picture("park --rider hero.glb --ticks 1 --camera 90,5,3 --no-hud --size 320x180");
        [1, 2].map(|hue| {
            picture
                .pixels()
                .filter(|pixel| pixel[hue] > 110 && pixel[0] < 30 && pixel[3 - hue] < 30)
                .count()
        })
    };
    let [body, sword] = counts();
    assert!(body > 300 && sword == 0, "{body} {sword}");
    screen.desk.write("hero.rider.json", r#"{"show": ["sword"]}"#);
    assert!(counts()[1] > 50);
}
