//! Reads a glTF model into one mesh of flat-shaded triangles in world space.

use crate::draw::{Ink, Vertex};
use crate::error::without_panic;
use base64::Engine;
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::{Mat4, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::{Mode, Semantic};
use gltf::{Gltf, Primitive, buffer};
use std::path::Path;

const DRACO: &str = "KHR_draco_mesh_compression";

/// `path` locates the buffers that a `.gltf` keeps beside it.
pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Mesh<Ink>, String> {
    if bytes.is_empty() {
        return Err("the file is empty".to_owned());
    }
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let mesh = without_panic(|| flatten(&parse(bytes)?, path)).map_err(damaged)??;
    if mesh.triangles.is_empty() {
        return Err("the model has no triangles to ride on".to_owned());
    }
    Ok(mesh)
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("the model is damaged, cut short or not glTF ({cause})")
}

fn parse(bytes: &[u8]) -> Result<Gltf, String> {
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(damaged)?;
    let mut json = document.into_json();
    if json.extensions_required.iter().any(|name| name == DRACO) {
        return Err(
            "it uses Draco compression; export it again with Compression turned off".to_owned()
        );
    }
    // Extensions that only change how a surface looks do not stop it being ridden.
    json.extensions_required.retain(|name| {
        !["_materials_", "_texture_", "_lights_"].iter().any(|kind| name.contains(kind))
    });
    Ok(Gltf { document: gltf::Document::from_json(json).map_err(damaged)?, blob })
}

fn flatten(model: &Gltf, path: &Path) -> Result<Mesh<Ink>, String> {
    let buffers = model
        .buffers()
        .map(|buffer| load_buffer(model, &buffer, path))
        .collect::<Result<Vec<_>, _>>()?;
    let scene =
        model.default_scene().or_else(|| model.scenes().next()).ok_or("the model has no scene")?;
    let mut pending: Vec<_> = scene.nodes().map(|node| (node, Mat4::IDENTITY)).collect();
    let mut visited = vec![false; model.nodes().len()];
    let mut mesh = Mesh::default();
    while let Some((node, parent)) = pending.pop() {
        let name = node.name().map_or_else(|| node.index().to_string(), str::to_owned);
        if std::mem::replace(&mut visited[node.index()], true) {
            return Err(format!("node `{name}`: it has two parents, or is its own ancestor"));
        }
        let transform = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            add_primitive(&mut mesh, &primitive, &buffers, transform)
                .map_err(|cause| format!("node `{name}`: {cause}"))?;
        }
        pending.extend(node.children().map(|child| (child, transform)));
    }
    Ok(mesh)
}

fn load_buffer(model: &Gltf, buffer: &gltf::Buffer, path: &Path) -> Result<Vec<u8>, String> {
    match buffer.source() {
        buffer::Source::Bin => {
            model.blob.clone().ok_or_else(|| damaged("its binary chunk is missing"))
        }
        buffer::Source::Uri(uri) => {
            match uri.strip_prefix("data:").and_then(|data| data.split_once(";base64,")) {
                Some((_, encoded)) => {
                    base64::engine::general_purpose::STANDARD.decode(encoded).map_err(damaged)
                }
                None => {
                    let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
                    let beside = path.with_file_name(&*name);
                    std::fs::read(beside)
                        .map_err(|cause| format!("its buffer `{name}` cannot be read: {cause}"))
                }
            }
        }
    }
}

fn add_primitive(
    mesh: &mut Mesh<Ink>,
    primitive: &Primitive,
    buffers: &[Vec<u8>],
    transform: Mat4,
) -> Result<(), &'static str> {
    let (Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan, Some(accessor)) =
        (primitive.mode(), primitive.get(&Semantic::Positions))
    else {
        return Ok(());
    };
    if (accessor.data_type(), accessor.dimensions()) != (DataType::F32, Dimensions::Vec3) {
        return Err("its positions are not three floats each");
    }
    let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(Vec::as_slice));
    let positions =
        reader.read_positions().ok_or("its positions run past the end of their buffer")?;
    let positions: Vec<Vec3> =
        positions.map(|position| transform.transform_point3(position.into())).collect();
    if !positions.iter().all(|position| position.is_finite()) {
        return Err("a position is not a finite number");
    }
    let indices: Vec<u32> = match primitive.indices() {
        Some(_) => reader
            .read_indices()
            .ok_or("its indices run past the end of their buffer")?
            .into_u32()
            .collect(),
        None => (0..positions.len() as u32).collect(),
    };
    if indices.iter().any(|index| *index as usize >= positions.len()) {
        return Err("a triangle names a position that is not there");
    }

    let (mode, ink) = (primitive.mode(), base_ink(primitive));
    for (index, window) in indices.windows(3).enumerate() {
        if mode == Mode::Triangles && index % 3 != 0 {
            continue;
        }
        let first = if mode == Mode::TriangleFan { indices[0] } else { window[0] };
        let corners @ [a, b, c] =
            [first, window[1], window[2]].map(|index| positions[index as usize]);
        if let Some(normal) = (b - a).cross(c - a).try_normalize() {
            mesh.polygon(corners.map(|corner| Vertex::new(corner, normal, ink)));
        }
    }
    Ok(())
}

fn base_ink(primitive: &Primitive) -> Ink {
    let linear = primitive.material().pbr_metallic_roughness().base_color_factor();
    let [red, green, blue, _] = linear.map(|part| (part.powf(1.0 / 2.2) * 255.0) as u8);
    Ink { panels: 0.6, ..Color::opaque(red, green, blue).into() }
}
