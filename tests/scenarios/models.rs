use crate::{advance, vector};
use driftlight_game::controls::Devices;
use driftlight_game::{Error, Level, Options};
use driftlight_tests::library;
use serde_json::{Value, json};

/// A square 2 m across, as a strip.
const SQUARE: [f32; 12] = [-1.0, 0.0, -1.0, -1.0, 0.0, 1.0, 1.0, 0.0, -1.0, 1.0, 0.0, 1.0];

/// The square, scaled up and raised to 3 m by two nodes.
fn document() -> Value {
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"translation": [0, 3, 0], "children": [1]}, {"name": "Floor", "mesh": 0, "scale": [20, 1, -20]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [-1, 0, -1], "max": [1, 0, 1]}],
        "bufferViews": [{"buffer": 0, "byteLength": 48}],
        "buffers": [{"byteLength": 48}],
    })
}

fn bytes(floats: [f32; 12]) -> Vec<u8> {
    floats.iter().flat_map(|float| float.to_le_bytes()).collect()
}

fn glb(document: &Value, floats: [f32; 12]) -> Vec<u8> {
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    [
        b"glTF",
        &word(2)[..],
        &word(28 + text.len() + 48),
        &word(text.len()),
        b"JSON",
        &text,
        &word(48),
        b"BIN\0",
        &bytes(floats),
    ]
    .concat()
}

/// Opens the first of some files, all put in one folder.
fn open(files: &[(&str, Vec<u8>)]) -> Result<Level, Error> {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).expect("it is written");
    }
    Level::open(&library(), &folder.path().join(files[0].0))
}

#[test]
fn a_model_is_ridden_where_its_nodes_put_it_from_a_start_found_on_it() -> Result<(), Error> {
    let mut beside = document();
    beside["buffers"][0]["uri"] = "the%20floor.bin".into();
    let forms = [
        vec![("Floor.GLB", glb(&document(), SQUARE))],
        vec![("floor.gltf", beside.to_string().into_bytes()), ("the floor.bin", bytes(SQUARE))],
    ];
    for files in forms {
        let mut run = open(&files)?.start(&Options { speed: Some(5.0), ..Options::default() })?;
        let last = advance(&mut run, &mut Devices::default(), 90);
        assert!(
            last["state"] == "ground"
                && (vector(&last["pos"]).y - 3.0).abs() < 1e-9
                && vector(&last["vel"]).length() > 4.0
        );
    }
    Ok(())
}

#[test]
fn a_broken_model_is_refused_with_its_name_and_the_cause() {
    let changed = |pointer: &str, value: Value| {
        let mut document = document();
        *document.pointer_mut(pointer).expect("it is in the document") = value;
        glb(&document, SQUARE)
    };
    let mut draco = document();
    draco["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    let cases = [
        (Vec::new(), "empty"),
        (b"glTF\x02\0\0\0\0\0\0\0".to_vec(), "damaged"),
        (glb(&document(), SQUARE)[..200].to_vec(), "cut short"),
        (glb(&document(), [f32::NAN; 12]), "node `Floor`: a position is not a finite number"),
        (glb(&document(), [0.0; 12]), "no triangles"),
        (glb(&draco, SQUARE), "Draco"),
        (changed("/accessors/0/count", json!(400)), "past the end"),
        (changed("/nodes/0/children", json!([0])), "its own ancestor"),
        (changed("/meshes/0/primitives/0/attributes/POSITION", json!(9)), "damaged"),
    ];
    for (bytes, cause) in cases {
        let error = open(&[("broken.glb", bytes)]).err().expect(cause).to_string();
        assert!(error.contains("broken.glb") && error.contains(cause), "{error}");
    }
}
