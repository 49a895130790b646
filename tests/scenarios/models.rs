use crate::{advance, vector};
use base64::Engine;
use driftlight_game::input::Devices;
use driftlight_game::{Error, Level, Library, Options};
use driftlight_tests::gltf::Gltf;
use driftlight_tests::library;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

/// A floor 40 m across and 3 m up, anticlockwise from above.
const CORNERS: [[f32; 3]; 4] =
    [[-20.0, 3.0, -20.0], [-20.0, 3.0, 20.0], [20.0, 3.0, 20.0], [20.0, 3.0, -20.0]];
const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];

fn floor() -> Gltf {
    Gltf::of(&CORNERS).indexed(&QUAD)
}

fn unit_square() -> Gltf {
    Gltf::of(&CORNERS.map(|[x, _, z]| [x / 20.0, 0.0, z / 20.0])).indexed(&QUAD)
}

/// Opens the first of some files, all put in one folder.
fn open_with(
    library: &Library,
    files: &[(&str, Vec<u8>)],
    options: &Options,
) -> Result<Level, Error> {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).expect("it is written");
    }
    Level::open_with(library, &folder.path().join(files[0].0), options, &Default::default())
}

fn open(model: &Gltf) -> Result<Level, Error> {
    open_with(&library(), &[("park.glb", model.glb())], &Options::default())
}

/// The floor is there from corner to corner and no further, and a start is found on it.
#[track_caller]
fn assert_is_the_floor(files: &[(&str, Vec<u8>)], scale: Option<f64>) {
    let library = library();
    let height = |spawn: Option<[f64; 2]>| {
        let options =
            Options { spawn: spawn.map(|[x, z]| vec![x, 3.5, z]), scale, ..Options::default() };
        let run = open_with(&library, files, &options).and_then(|level| level.start(&options));
        vector(
            &advance(
                &mut run.unwrap_or_else(|error| panic!("{error}")),
                &mut Devices::default(),
                40,
            )["pos"],
        )
        .y
    };
    for spawn in
        [None, Some([-19.0, -18.0]), Some([-19.0, 18.0]), Some([19.0, 18.0]), Some([19.0, -18.0])]
    {
        assert!((height(spawn) - 3.0).abs() < 1e-4, "at {spawn:?}");
    }
    assert!(height(Some([21.0, 0.0])) < 2.0);
}

#[track_caller]
fn assert_rides(model: Gltf) {
    assert_is_the_floor(&[("park.glb", model.glb())], None);
}

#[test]
fn a_model_is_read_as_glb_or_as_gltf_with_its_buffer_inside_or_beside_it() {
    let text = |uri: &str| floor().with("/buffers/0/uri", uri.into()).json.to_string();
    let embedded = text(&format!(
        "data:application/octet-stream;base64,{}",
        base64::engine::general_purpose::STANDARD.encode(floor().buffer)
    ));
    let utf16 = format!("\u{feff}{embedded}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_is_the_floor(&[("My Park.GLB", floor().glb())], None);
    assert_is_the_floor(&[("park.gltf", format!("\u{feff}{embedded}\r\n").into())], None);
    assert_is_the_floor(&[("park.gltf", utf16)], None);
    for uri in ["the%20floor.bin", "the floor.bin", ".\\the floor.bin"] {
        assert_is_the_floor(
            &[("park.gltf", text(uri).into()), ("the floor.bin", floor().buffer)],
            None,
        );
    }
}

#[test]
fn nested_mirrored_stretched_and_matrix_transforms_are_applied() {
    let on_its_side = Gltf::of(&CORNERS.map(|[x, _, z]| [x / 20.0, z / 10.0, 0.0])).indexed(&QUAD);
    let quarter_turn = [0.5_f64.sqrt(), 0.0, 0.0, 0.5_f64.sqrt()];
    assert_rides(on_its_side.with(
        "/nodes",
        json!([
            {"matrix": [2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 3, 0, 1], "children": [1]},
            {"rotation": quarter_turn, "children": [2]},
            {"scale": [-10, 10, 7], "mesh": 0},
        ]),
    ));
    assert_rides(floor().with("/scenes", json!([])));
}

#[test]
fn instances_are_each_placed_by_nodes_or_by_the_instancing_extension() {
    let half = |x: i32| json!({"mesh": 0, "translation": [x, 3, 0], "scale": [10, 1, 20]});
    assert_rides(
        unit_square()
            .with("/nodes", json!([half(-10), half(10)]))
            .with("/scenes/0/nodes", json!([0, 1])),
    );
    let mut model = unit_square().with("/extensionsUsed", json!(["EXT_mesh_gpu_instancing"]));
    let attributes = json!({"TRANSLATION": model.floats(&[[-10.0, 3.0, 0.0], [10.0, 3.0, 0.0]]), "SCALE": model.floats(&[[10.0, 1.0, 20.0]; 2])});
    assert_rides(model.with(
        "/nodes/0/extensions",
        json!({"EXT_mesh_gpu_instancing": {"attributes": attributes}}),
    ));
}

#[test]
fn strips_fans_and_unwelded_triangles_with_no_indices_are_ridden() {
    assert_rides(
        Gltf::of(&[0, 1, 3, 2].map(|index| CORNERS[index]))
            .with("/meshes/0/primitives/0/mode", 5.into()),
    );
    assert_rides(Gltf::of(&CORNERS).with("/meshes/0/primitives/0/mode", 6.into()));
    assert_rides(Gltf::of(&QUAD.map(|index| CORNERS[index as usize])));
}

#[test]
fn doubled_flipped_and_empty_triangles_are_ridden() {
    assert_rides(Gltf::of(&CORNERS).indexed(&[2, 1, 0, 0, 1, 2, 3, 2, 0, 3, 2, 0, 1, 1, 3]));
}

#[test]
fn sparse_quantised_and_interleaved_accessors_are_read() {
    for has_base in [true, false] {
        let mut model = Gltf::of(&[[5.0; 3]; 4]).indexed(&QUAD);
        let (indices, values) = (model.view(&[0, 1, 2, 3]), model.view(&floor().buffer[..48]));
        model.json["accessors"][0]["sparse"] = json!({"count": 4, "indices": {"bufferView": indices, "componentType": 5121}, "values": {"bufferView": values}});
        model.json["accessors"][0]
            .as_object_mut()
            .expect("it is an object")
            .retain(|key, _| has_base || key != "bufferView");
        assert_rides(model);
    }
    let mut model = Gltf::default().with("/extensionsRequired", json!(["KHR_mesh_quantization"]));
    let padded: Vec<u8> = CORNERS
        .iter()
        .flat_map(|[x, y, z]| [*x, *y, *z, 99.0])
        .flat_map(|part| (part as i16).to_le_bytes())
        .collect();
    model.primitive()["attributes"]["POSITION"] = model.accessor(&padded, 5122, "VEC3", 4).into();
    model.primitive()["indices"] =
        model.accessor(&QUAD.map(|index| index as u8), 5121, "SCALAR", 6).into();
    assert_rides(model.with("/bufferViews/0/byteStride", 8.into()));
}

#[test]
fn lines_points_cameras_and_lights_are_ignored() {
    let mut model = floor().with("/extensionsRequired", json!(["KHR_lights_punctual"]));
    let above = model.floats(&CORNERS.map(|[x, _, z]| [x, 3.2, z]));
    for mode in 0..4 {
        model
            .push("/meshes/0/primitives", json!({"attributes": {"POSITION": above}, "mode": mode}));
    }
    model.push("/nodes", json!({"camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0}}}));
    let camera = json!([{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1}}]);
    assert_rides(
        model
            .with("/cameras", camera)
            .with("/scenes/0/nodes", json!([0, 1]))
            .with("/animations", json!([{"channels": [], "samplers": []}])),
    );
}

#[test]
fn a_missing_or_unreadable_texture_is_a_warning() {
    let textured = floor()
        .with("/meshes/0/primitives/0/material", 0.into())
        .with("/materials", json!([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]));
    for (textures, image, warning) in [
        (json!([{"source": 0}]), json!({"uri": "wood.png"}), "`wood.png` cannot be read"),
        (
            json!([{"source": 0}]),
            json!({"bufferView": 0, "mimeType": "image/png", "name": "Wood"}),
            "`Wood` cannot be decoded",
        ),
        (
            json!([{"extensions": {"KHR_texture_basisu": {"source": 0}}}]),
            json!({"uri": "wood.ktx2"}),
            "no PNG, JPEG or WebP",
        ),
    ] {
        let model = textured.clone().with("/textures", textures).with("/images", json!([image]));
        let warnings = open(&model).expect(warning).warnings();
        assert!(
            warnings.len() == 1
                && warnings[0].contains("park.glb")
                && warnings[0].contains(warning),
            "{warnings:?}"
        );
        assert_rides(model);
    }
}

#[test]
fn a_model_in_other_units_gets_a_hint_that_mends_it() {
    assert_eq!(open(&floor()).expect("it opens").warnings(), [""; 0]);
    for (units, scale) in [(100.0, 0.01), (1000.0, 0.001), (0.01, 100.0)] {
        let model = floor().with("/nodes/0/scale", json!([units, units, units]));
        assert!(
            open(&model).expect("it opens").warnings()[0]
                .ends_with(&format!("try --scale {scale}"))
        );
        assert_is_the_floor(&[("park.glb", model.glb())], Some(scale));
    }
}

#[test]
fn a_broken_model_is_refused_with_its_name_and_the_cause_and_little_memory() {
    let mut many =
        Gltf::of(&[[0.0; 3]; 30_000]).with("/nodes", json!(vec![json!({"mesh": 0}); 1001]));
    many.json["scenes"][0]["nodes"] = (0..1001).collect();
    let deep: Value = (1..=10_001)
        .map(|child| json!({"children": [child]}))
        .chain([json!({"mesh": 0})])
        .collect();
    let cases = [
        (Vec::new(), "empty"),
        (b"glTF\x02\0\0\0\0\0\0\0".to_vec(), "damaged"),
        (b"glTF\x01\0\0\0".to_vec(), "glTF 1.0"),
        (b"version https://git-lfs.github.com/spec/v1".to_vec(), "Git LFS"),
        (floor().glb()[..200].to_vec(), "cut short"),
        (Gltf::of(&[[f32::NAN; 3]; 3]).glb(), "node `Floor`: a position is not a finite number"),
        (Gltf::of(&[[0.0; 3]; 3]).glb(), "no triangles"),
        (Gltf::of(&CORNERS).indexed(&[0, 1, 4]).glb(), "not there"),
        (
            floor().with("/extensionsRequired", json!(["ACME_voxels"])).glb(),
            "it needs the extension ACME_voxels",
        ),
        (
            floor().with("/accessors/0/count", json!(4_000_000_000_u64)).glb(),
            "positions run past the end",
        ),
        (floor().with("/accessors/1/count", json!(u64::MAX)).glb(), "indices run past the end"),
        (floor().with("/nodes/0/children", json!([0])).glb(), "its own ancestor"),
        (floor().with("/nodes", deep).glb(), "more than 10000 deep"),
        (floor().with("/buffers/0/uri", "gone.bin".into()).glb(), "`gone.bin` cannot be read"),
        (floor().with("/meshes/0/primitives/0/attributes/POSITION", json!(9)).glb(), "damaged"),
        (many.glb(), "10010000 triangles, and the limit is 10000000"),
    ];
    let library = library();
    for (bytes, cause) in cases {
        let mut error = String::new();
        let memory = allocation_counter::measure(|| {
            error = open_with(&library, &[("broken.glb", bytes)], &Options::default())
                .err()
                .expect(cause)
                .to_string();
        });
        assert!(
            error.contains("broken.glb") && error.contains(cause) && memory.bytes_max < 20_000_000,
            "{cause}: {error}"
        );
    }
}

#[test]
fn a_file_or_a_script_past_the_size_limit_is_refused_unread() {
    let file =
        tempfile::Builder::new().suffix(".glb").tempfile().expect("there is a temporary file");
    file.as_file().set_len(2 << 30).expect("it is made long, and empty");
    let as_script = Options { script: Some(file.path().into()), ..Options::default() };
    let errors = [
        Level::open(&library(), file.path()).err(),
        open(&floor()).and_then(|level| level.start(&as_script)).err(),
    ];
    for (error, limit) in errors.into_iter().zip(["1024 MB", "64 MB"]) {
        assert!(error.is_some_and(|error| error.to_string().ends_with(limit)));
    }
}

fn numbers_in<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Number(_) => found.push(value),
        Value::Array(items) => items.iter_mut().for_each(|item| numbers_in(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|item| numbers_in(item, found)),
        _ => {}
    }
}

#[test]
fn a_model_with_any_number_or_byte_changed_is_ridden_or_refused() {
    let mut sound = floor()
        .with("/nodes/0/scale", json!([1, 1, 1]))
        .with("/bufferViews/0/byteStride", 12.into());
    sound.primitive()["attributes"]["NORMAL"] = sound.floats(&[[0.0, 1.0, 0.0]; 4]).into();
    sound.json["accessors"][2]["sparse"] = json!({"count": 1, "indices": {"bufferView": 1, "componentType": 5125}, "values": {"bufferView": 0}});
    let odd = [
        json!(0),
        json!(1),
        json!(2),
        json!(5),
        json!(-1),
        json!(5121),
        json!(5122),
        json!(1e30),
        json!(u32::MAX),
        json!(u64::MAX),
    ];
    let (library, mut random, mut ridden) = (library(), Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for _ in 0..600 {
        let (mut model, mut numbers) = (sound.clone(), Vec::new());
        numbers_in(&mut model.json, &mut numbers);
        *numbers.swap_remove(random.random_range(0..numbers.len())) =
            odd[random.random_range(0..odd.len())].clone();
        let mut bytes = model.glb();
        if random.random_bool(0.3) {
            let at = random.random_range(0..bytes.len());
            bytes[at] = random.random();
        }
        match open_with(&library, &[("fuzzed.glb", bytes)], &Options::default())
            .and_then(|level| level.start(&Options::default()))
        {
            Ok(mut run) => {
                assert!(vector(&advance(&mut run, &mut Devices::default(), 5)["pos"]).is_finite());
                ridden += 1;
            }
            Err(error) => assert!(error.to_string().contains("fuzzed.glb"), "{error}"),
        }
    }
    assert!((50..550).contains(&ridden), "{ridden}");
}
