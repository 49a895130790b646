//! What exporters put in a glTF file. Each form is ridden both as the level and placed in a scene.

use crate::player::Home;
use crate::{advance, vector};
use draco_core as draco;
use driftlight_game::input::Devices;
use driftlight_game::{Level, Options, Run};
use driftlight_tests::{gltf::Gltf, library, stock::Draft};
use fyrox::graph::SceneGraph;
use glam::{DVec3, Mat4, Vec3};
use image::{ImageFormat, Rgba, RgbaImage};
use optimesh::{indexcodec, vertexcodec};
use serde_json::{Value, json};

/// The height of the model's floor, which is over the template park's.
const HIGH: f32 = 9.0;

fn floor() -> Gltf {
    Gltf::floor(6.0, HIGH)
}

fn both_ways(model: &Gltf, spawn: DVec3) -> [Run; 2] {
    let home = Home::new();
    home.write("model.glb", model.glb());
    let (path, options) = (
        home.path("model.glb"),
        Options { spawn: Some(spawn.to_array().into()), ..Options::default() },
    );
    let played = Level::open_with(&library(), &path, &options, &Default::default());
    [
        played.and_then(|level| level.start(&options)).unwrap_or_else(|error| panic!("{error}")),
        Draft::park().with_model(&path).start(&options),
    ]
}

/// Where a rider who is dropped from `HIGH + 1` is a second later, if that is on anything up there.
#[track_caller]
fn landing(model: &Gltf) -> Option<f32> {
    let [played, placed] =
        both_ways(model, DVec3::new(0.3, f64::from(HIGH) + 1.0, 0.0)).map(|mut run| {
            let height = vector(&advance(&mut run, &mut Devices::default(), 50)["pos"]).y as f32;
            (height > HIGH - 1.0).then(|| (height * 100.0).round() / 100.0)
        });
    assert_eq!(played, placed);
    played
}

/// With a plain floor far below, so that it always has something to ride.
fn over_a_floor(mut model: Gltf) -> Gltf {
    let low = model.floats(&[[0.0, 0.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0]]);
    let mesh = model.push("/meshes", json!({"primitives": [{"attributes": {"POSITION": low}}]}));
    let node = model.push("/nodes", json!({"mesh": mesh, "name": "Low"}));
    model.push("/scenes/0/nodes", node.into());
    model
}

#[test]
fn what_is_mostly_see_through_is_not_solid_unless_its_name_says_so() {
    let blend = |opacity: f32| json!({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, opacity]}});
    let is_solid = |model: Gltf| landing(&over_a_floor(model)).is_some();
    assert!(
        !is_solid(floor().with_material(blend(0.1))) && is_solid(floor().with_material(blend(0.8)))
    );
    assert!(is_solid(
        floor().with_material(blend(0.1)).with("/materials/0/alphaMode", "OPAQUE".into())
    ));
    for (mode, opaque_columns, expected) in
        [("MASK", 3, false), ("MASK", 12, true), ("BLEND", 3, false), ("BLEND", 12, true)]
    {
        let leaves = RgbaImage::from_fn(16, 16, |x, _| {
            Rgba([0, 200, 0, 255 * u8::from(x < opaque_columns)])
        });
        let material =
            json!({"alphaMode": mode, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}});
        assert_eq!(
            is_solid(floor().with_picture(&leaves, ImageFormat::Png).with_material(material)),
            expected,
            "{mode}"
        );
    }
    for pointer in ["/nodes/0/name", "/meshes/0/name", "/materials/0/name"] {
        assert!(is_solid(floor().with_material(blend(0.1)).with(pointer, "Glass-solid".into())));
        assert!(!is_solid(
            floor().with_material(json!({})).with(pointer, "Fern_Decoration.002".into())
        ));
    }
    assert!(!is_solid(floor().with_material(blend(0.1)).with("/nodes/0/name", "Solid".into())));
}

#[test]
fn a_hidden_node_and_all_under_it_are_not_solid() {
    let under = |visible: bool| {
        let group =
            json!({"children": [1], "extensions": {"KHR_node_visibility": {"visible": visible}}});
        let model = floor().with("/extensionsRequired", json!(["KHR_node_visibility"]));
        landing(&over_a_floor(model.with("/nodes", json!([group, {"mesh": 0}]))))
    };
    assert_eq!([under(true), under(false)], [Some(HIGH), None]);
}

#[test]
fn an_empty_scene_an_accessor_with_no_view_and_a_part_with_no_material_are_read() {
    let mut model = floor().with("/scenes", json!([{"name": "Empty"}, {"nodes": [0]}]));
    assert_eq!(landing(&model), Some(HIGH));
    let zeros =
        model.push("/accessors", json!({"componentType": 5126, "count": 4, "type": "VEC3"}));
    model.primitive()["attributes"]["NORMAL"] = zeros.into();
    assert_eq!(landing(&model), Some(HIGH));
}

#[test]
fn default_morph_weights_and_skins_move_the_surface() {
    let mut morphed = floor();
    morphed.primitive()["targets"] = json!([{"POSITION": morphed.floats(&[[0.0, 1.0, 0.0]; 4])}]);
    let morphed = morphed.with("/meshes/0/weights", json!([0.5]));
    assert_eq!(landing(&morphed), Some(HIGH + 0.5));
    assert_eq!(landing(&morphed.with("/nodes/0/weights", json!([-0.25]))), Some(HIGH - 0.25));

    let mut skinned = floor();
    skinned.primitive()["attributes"]["JOINTS_0"] =
        skinned.accessor(&[0, 1, 0, 0].repeat(4), 5121, "VEC4", 4).into();
    skinned.primitive()["attributes"]["WEIGHTS_0"] =
        skinned.floats(&[[0.5, 0.5, 0.0, 0.0]; 4]).into();
    let binds =
        [Mat4::IDENTITY, Mat4::from_translation(Vec3::NEG_Y)].map(|bind| bind.to_cols_array());
    let bytes: Vec<u8> = binds.as_flattened().iter().flat_map(|part| part.to_le_bytes()).collect();
    let skin = json!([{"joints": [1, 2], "inverseBindMatrices": skinned.accessor(&bytes, 5126, "MAT4", 2)}]);
    // A skinned mesh's own transform counts for nothing.
    let nodes = json!([{"mesh": 0, "skin": 0, "translation": [0, -5, 0]}, {"children": [2]}, {"translation": [0, 1.6, 0]}]);
    let skinned =
        skinned.with("/skins", skin).with("/nodes", nodes).with("/scenes/0/nodes", json!([0, 1]));
    assert_eq!(landing(&skinned), Some(HIGH + 0.3));
}

#[test]
fn meshopt_compression_is_decoded() {
    let (plain, mut model) = (floor(), Gltf::default());
    let mut vertices = vec![0; vertexcodec::encode_vertex_buffer_bound(4, 12)];
    let mut indices = vec![0; indexcodec::encode_index_buffer_bound(6, 4)];
    let lengths = [
        vertexcodec::encode_vertex_buffer(&mut vertices, &plain.buffer[..48], 4, 12),
        indexcodec::encode_index_buffer(&mut indices, &[0, 1, 2, 0, 2, 3]),
    ];
    for (packed, mode, stride, count) in [
        (&vertices[..lengths[0]], "ATTRIBUTES", 12, 4),
        (&indices[..lengths[1]], "TRIANGLES", 4, 6),
    ] {
        let view = model.view(packed);
        let mut packing = model.json["bufferViews"][view].take();
        (packing["mode"], packing["byteStride"], packing["count"]) =
            (mode.into(), stride.into(), count.into());
        model.json["bufferViews"][view] = json!({"buffer": 1, "byteLength": stride * count, "extensions": {"EXT_meshopt_compression": packing}});
    }
    model.push(
        "/buffers",
        json!({"byteLength": 72, "extensions": {"EXT_meshopt_compression": {"fallback": true}}}),
    );
    let model = ["/accessors", "/meshes"]
        .into_iter()
        .fold(model, |model, list| model.with(list, plain.json[&list[1..]].clone()));
    assert_is_decoded(
        model.with("/extensionsRequired", json!(["EXT_meshopt_compression"])),
        "meshopt",
    );
}

#[test]
fn draco_compression_is_decoded() {
    let (mut mesh, mut positions) = (draco::Mesh::new(), draco::PointAttribute::new());
    positions.init(draco::GeometryAttributeType::Position, 3, draco::DataType::Float32, false, 4);
    positions.buffer_mut().write(0, &floor().buffer[..48]);
    mesh.add_attribute(positions);
    [[0, 1, 2], [0, 2, 3]].into_iter().for_each(|face| mesh.add_face(face.map(draco::PointIndex)));
    let (mut encoder, mut packed) = (draco::MeshEncoder::new(), draco::EncoderBuffer::new());
    encoder.set_mesh(mesh);
    encoder.encode(&draco::EncoderOptions::new(), &mut packed).expect("it is encoded");

    let mut model =
        Gltf::default().with("/extensionsRequired", json!(["KHR_draco_mesh_compression"]));
    let packing = json!({"bufferView": model.view(packed.data()), "attributes": {"POSITION": 0}});
    *model.primitive() = json!({"attributes": {"POSITION": 0}, "indices": 1, "extensions": {"KHR_draco_mesh_compression": packing}});
    let accessors = json!([{"componentType": 5126, "count": 4, "type": "VEC3"}, {"componentType": 5123, "count": 6, "type": "SCALAR"}]);
    assert_is_decoded(model.with("/accessors", accessors), "Draco");
}

/// And with its first bytes spoiled, it is refused.
#[track_caller]
fn assert_is_decoded(mut model: Gltf, kind: &str) {
    assert_eq!(landing(&model), Some(HIGH));
    let home = Home::new();
    model.buffer[..4].fill(7);
    home.write("packed.glb", model.glb());
    let error = Level::open(&library(), &home.path("packed.glb")).err().expect("it is refused");
    assert!(
        error.to_string().contains(&format!("packed.glb: its {kind} data cannot be decoded")),
        "{error}"
    );
}

fn animated(path: &str, interpolation: &str, values: &[[f32; 4]]) -> Gltf {
    let mut model = floor().with("/nodes", json!([{"name": "Lift", "children": [1]}, {"mesh": 0}]));
    let times = model.accessor(&[0.0_f32, 2.0].map(f32::to_le_bytes).concat(), 5126, "SCALAR", 2);
    let vectors: Vec<[f32; 3]> = values.iter().map(|[x, y, z, _]| [*x, *y, *z]).collect();
    let output = if path == "rotation" { model.floats(values) } else { model.floats(&vectors) };
    let sampler = json!({"input": times, "output": output, "interpolation": interpolation});
    let channel = json!({"sampler": 0, "target": {"node": 0, "path": path}});
    let pointer = json!({"sampler": 0, "target": {"path": "pointer"}});
    model.with("/animations", json!([{"samplers": [sampler], "channels": [channel, pointer]}]))
}

#[test]
fn an_animation_plays_over_and_over_and_carries_the_rider() {
    let (rest, up, quarter) = ([0.0; 4], [0.0, 2.0, 0.0, 0.0], 0.5_f32.sqrt());
    let turning = [[0.0, 0.0, 0.0, 1.0], [0.0, -quarter, 0.0, -quarter]];
    let eighth = DVec3::new(4.0, 0.0, 0.0).rotate_y(std::f64::consts::FRAC_PI_8);
    // Each with where the rider is half a second in.
    for (model, expected) in [
        (animated("translation", "LINEAR", &[rest, up]), DVec3::new(4.0, 0.5, 0.0)),
        (animated("translation", "STEP", &[rest, up]), DVec3::new(4.0, 0.0, 0.0)),
        (
            animated("translation", "CUBICSPLINE", &[rest, rest, rest, rest, up, rest]),
            DVec3::new(4.0, 0.3125, 0.0),
        ),
        (animated("rotation", "LINEAR", &turning), eighth),
    ] {
        for mut run in both_ways(&model, DVec3::new(4.0, HIGH.into(), 0.0)) {
            let place = vector(&advance(&mut run, &mut Devices::default(), 30)["pos"])
                - DVec3::Y * f64::from(HIGH);
            assert!(place.distance(expected) < 0.12, "{place} against {expected}");
        }
    }
    let mut twice = animated("translation", "LINEAR", &[rest, up]);
    let mut rival = twice.json["animations"][0].clone();
    rival["samplers"][0]["interpolation"] = "STEP".into();
    twice.push("/animations", rival);
    for mut run in both_ways(&twice, DVec3::Y * f64::from(HIGH)) {
        advance(&mut run, &mut Devices::default(), 150);
        let lift = run.graph().and_then(|graph| graph.find_by_name_from_root("Lift"));
        assert!(lift.is_some_and(|(_, lift)| (lift.global_position().y - 0.5).abs() < 0.04));
    }
}

#[test]
fn an_animation_that_is_damaged_or_bends_a_mesh_is_a_warning_both_ways() {
    let morphing = json!([{"samplers": [], "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}]);
    for (model, cause) in [
        (animated("translation", "LINEAR", &[[0.0; 4]]), "`Animation 0` is not played"),
        (floor().with("/animations", morphing), "node `Floor`: an animation bends it"),
    ] {
        let home = Home::new();
        home.write("model.glb", model.glb());
        let path = home.path("model.glb");
        for level in [
            Level::open(&library(), &path).expect("it opens"),
            Draft::park().with_model(&path).level(),
        ] {
            let warnings = level.warnings();
            assert!(warnings.len() == 1 && warnings[0].contains(cause), "{warnings:?}");
        }
    }
}

#[test]
fn nodes_that_share_a_name_are_named_as_the_engines_importer_named_them() {
    let named = |name: &str, children: &[usize]| json!({"name": name, "children": children});
    let nodes: Value = [
        named("A", &[2, 4]),
        named("B", &[3]),
        named("Ramp", &[5]),
        named("Ramp", &[]),
        named("", &[]),
        named("Ramp", &[]),
    ]
    .into_iter()
    .collect();
    let model = floor().with("/nodes", nodes).with("/scenes/0/nodes", json!([0, 1]));
    let model =
        model.with("/accessors/0/min", json!([0, 0, 0])).with("/accessors/0/max", json!([0, 0, 0]));
    let home = Home::new();
    home.write("model.glb", model.glb());
    let names = |resources| {
        let draft = Draft::park().with_model_from(&home.path("model.glb"), resources);
        draft
            .0
            .graph
            .linear_iter()
            .map(|node| node.name_owned())
            .collect::<std::collections::BTreeSet<_>>()
    };
    let (ours, engines) = (library(), library());
    let loader = fyrox::resource::gltf::GltfLoader {
        resource_manager: engines.resources().clone(),
        default_import_options: Default::default(),
    };
    let mut loaders = fyrox::asset::loader::ResourceLoadersContainer::new();
    loaders.set(loader);
    *engines.resources().state().loaders.lock() = loaders;
    assert_eq!(names(ours.resources()), names(engines.resources()));
    assert!(names(ours.resources()).contains("Ramp+B"));
}
