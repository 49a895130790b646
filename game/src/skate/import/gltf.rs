//! Walks a glTF file's scene and gathers its triangles. Everything is counted before it is read.

use super::document::{Document, damaged};
use super::looks::Looks;
use super::{Model, Patch};
use crate::platform::Progress;
use crate::platform::without_panic;
use glam::{Mat4, Quat, Vec3};
use gltf::mesh::{Mode, Semantic};
use gltf::{Accessor, Node, Primitive};
use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

const MOST_TRIANGLES: usize = 10_000_000;
const MOST_VERTICES: usize = 3 * MOST_TRIANGLES;
const DEEPEST_NODE: usize = 10_000;
/// In metres. Further out, a position is rounded by more than a wheel's size.
const FURTHEST: f32 = 1e6;

/// Arrays by accessor, so that primitives which share one read it once.
type Shared<Item> = HashMap<usize, Arc<[Item]>>;

struct Reader<'a> {
    document: &'a Document<'a>,
    looks: Looks,
    vectors: Shared<[f32; 3]>,
    uvs: Shared<[f32; 2]>,
    /// By mesh, at the origin.
    meshes: HashMap<usize, Vec<Patch>>,
    /// Each mesh and place so far. A copy in the same place would only be drawn over the first.
    placed: HashSet<(usize, [u32; 16])>,
    vertices: usize,
}

/// `path` locates the files that a `.gltf` keeps beside it.
pub(in crate::skate) fn read(
    path: &Path,
    bytes: &[u8],
    scale: f64,
    progress: &Progress,
) -> Result<Model, String> {
    without_panic(|| gather(&Document::open(path, bytes)?, scale as f32, progress))
        .map_err(damaged)?
}

fn gather(document: &Document, scale: f32, progress: &Progress) -> Result<Model, String> {
    let nodes = placed_nodes(document, scale)?;
    let mut total = 0_usize;
    for (node, _) in &nodes {
        let count = triangle_count(document, node).map_err(|cause| at(node, cause))?;
        total = total.saturating_add(count);
    }
    if total > MOST_TRIANGLES {
        return Err(format!("it has {total} triangles, and the limit is {MOST_TRIANGLES}"));
    }
    let mut reader = Reader {
        document,
        looks: Looks::default(),
        vectors: Shared::new(),
        uvs: Shared::new(),
        meshes: HashMap::new(),
        placed: HashSet::new(),
        vertices: 0,
    };
    let mut patches = Vec::new();
    for (done, (node, transform)) in nodes.iter().enumerate() {
        progress.report("Reading meshes", 0.1 + 0.4 * done as f32 / nodes.len() as f32);
        reader.place(node, *transform, &mut patches).map_err(|cause| at(node, cause))?;
    }
    Ok(Model { patches, warnings: reader.looks.warnings })
}

fn at(node: &Node, cause: impl std::fmt::Display) -> String {
    format!(
        "node `{}`: {cause}",
        node.name().map_or_else(|| node.index().to_string(), str::to_owned)
    )
}

/// The nodes that have a mesh, each with its place in the world.
fn placed_nodes<'a>(document: &'a Document, scale: f32) -> Result<Vec<(Node<'a>, Mat4)>, String> {
    let model = &document.checked;
    let mut has_parent = vec![false; model.nodes().len()];
    for child in model.nodes().flat_map(|node| node.children()) {
        if std::mem::replace(&mut has_parent[child.index()], true) {
            return Err(at(&child, "it has two parents, or is its own ancestor"));
        }
    }
    let roots: Vec<Node> = match model.default_scene().or_else(|| model.scenes().next()) {
        Some(scene) => scene.nodes().collect(),
        None => model.nodes().filter(|node| !has_parent[node.index()]).collect(),
    };
    let mut pending: Vec<_> =
        roots.into_iter().map(|node| (node, Mat4::from_scale(Vec3::splat(scale)), 1)).collect();
    let (mut visited, mut placed) = (vec![false; has_parent.len()], Vec::new());
    while let Some((node, parent, depth)) = pending.pop() {
        if std::mem::replace(&mut visited[node.index()], true) {
            return Err(at(&node, "it is in the scene twice, or is its own ancestor"));
        }
        if depth > DEEPEST_NODE {
            return Err(at(&node, format!("it is nested more than {DEEPEST_NODE} deep")));
        }
        let transform = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
        pending.extend(node.children().map(|child| (child, transform, depth + 1)));
        placed.extend(node.mesh().map(|_| (node, transform)));
    }
    Ok(placed)
}

/// Lines and points are left out.
fn surfaces<'a>(node: &Node<'a>) -> impl Iterator<Item = (Primitive<'a>, Accessor<'a>)> + use<'a> {
    let primitives = node.mesh().into_iter().flat_map(|mesh| mesh.primitives());
    let has_area = |primitive: &Primitive| {
        matches!(primitive.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)
    };
    let with_positions = primitives.filter(has_area).filter_map(|primitive| {
        primitive.get(&Semantic::Positions).map(|positions| (primitive, positions))
    });
    with_positions.filter(|(primitive, positions)| {
        primitive.indices().unwrap_or(positions.clone()).count() >= 3
    })
}

/// The translations, rotations and scales of a node's copies under `EXT_mesh_gpu_instancing`.
fn copies<'a>(document: &'a Document, node: &Node) -> [Option<Accessor<'a>>; 3] {
    let attributes =
        &document.raw["nodes"][node.index()]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
    ["TRANSLATION", "ROTATION", "SCALE"]
        .map(|key| document.checked.accessors().nth(attributes[key].as_u64()? as usize))
}

fn copy_count(copies: &[Option<Accessor>; 3]) -> usize {
    copies.iter().flatten().map(Accessor::count).max().unwrap_or(1)
}

fn triangle_count(document: &Document, node: &Node) -> Result<usize, String> {
    let mut count = 0_usize;
    for (primitive, positions) in surfaces(node) {
        document.check(&positions).map_err(|cause| format!("its positions {cause}"))?;
        let corners = primitive.indices().unwrap_or(positions);
        document.check(&corners).map_err(|cause| format!("its indices {cause}"))?;
        count = count.saturating_add(if primitive.mode() == Mode::Triangles {
            corners.count() / 3
        } else {
            corners.count() - 2
        });
    }
    Ok(count.saturating_mul(copy_count(&copies(document, node))))
}

impl Reader<'_> {
    fn place(
        &mut self,
        node: &Node,
        transform: Mat4,
        patches: &mut Vec<Patch>,
    ) -> Result<(), String> {
        let mesh = node.mesh().map_or(0, |mesh| mesh.index());
        if !self.meshes.contains_key(&mesh) {
            let read = surfaces(node)
                .map(|(primitive, positions)| self.patch(&primitive, &positions))
                .collect::<Result<_, _>>()?;
            self.meshes.insert(mesh, read);
        }
        if self.meshes[&mesh].is_empty() {
            return Ok(());
        }
        for copy in self.copy_transforms(node).map_err(|cause| format!("its instances {cause}"))? {
            if !self.placed.insert((mesh, (transform * copy).to_cols_array().map(f32::to_bits))) {
                continue;
            }
            for patch in &self.meshes[&mesh] {
                let patch = Patch { transform: transform * copy, ..patch.clone() };
                let corners = patch
                    .triangles
                    .as_flattened()
                    .iter()
                    .map(|index| patch.positions[*index as usize]);
                match corners
                    .map(|corner| patch.transform.transform_point3(corner.into()))
                    .find(|place| !place.abs().cmple(Vec3::splat(FURTHEST)).all())
                {
                    Some(place) if place.is_finite() => {
                        return Err(
                            "it is more than 1000 km from the origin; try --scale".to_owned()
                        );
                    }
                    Some(_) => return Err("a position is not a finite number".to_owned()),
                    None => patches.push(patch),
                }
            }
        }
        Ok(())
    }

    fn copy_transforms(&self, node: &Node) -> Result<Vec<Mat4>, &'static str> {
        let copies @ [moves, turns, scales] = &copies(self.document, node);
        let vectors = |accessor: &Option<Accessor>| {
            accessor.as_ref().map_or(Ok(Vec::new()), |accessor| self.document.floats::<3>(accessor))
        };
        let (moves, scales) = (vectors(moves)?, vectors(scales)?);
        let turns = turns
            .as_ref()
            .map_or(Ok(Vec::new()), |accessor| self.document.floats::<4>(accessor))?;
        let transform = |copy: usize| {
            let turn =
                turns.get(copy).map_or(Quat::IDENTITY, |turn| Quat::from_array(*turn).normalize());
            let vector = |all: &[[f32; 3]], default: Vec3| {
                all.get(copy).map_or(default, |vector| Vec3::from(*vector))
            };
            Mat4::from_scale_rotation_translation(
                vector(&scales, Vec3::ONE),
                turn,
                vector(&moves, Vec3::ZERO),
            )
        };
        Ok((0..copy_count(copies)).map(transform).collect())
    }

    fn patch(&mut self, primitive: &Primitive, positions: &Accessor) -> Result<Patch, String> {
        if !self.vectors.contains_key(&positions.index()) {
            self.vertices = self.vertices.saturating_add(positions.count());
        }
        if self.vertices > MOST_VERTICES {
            return Err(format!("the model has more than {MOST_VERTICES} vertices"));
        }
        let (document, count) = (self.document, positions.count());
        let (look, uv_set) = self.looks.of(document, primitive.material().index());
        let mut vectors = |accessor: &Accessor| {
            shared(&mut self.vectors, accessor, || match accessor.dimensions().multiplicity() {
                4 => Ok(document
                    .floats::<4>(accessor)?
                    .into_iter()
                    .map(|[red, green, blue, _]| [red, green, blue])
                    .collect()),
                _ => document.floats::<3>(accessor),
            })
        };
        let positions = vectors(positions).map_err(|cause| format!("its positions {cause}"))?;
        // These only change the look, so a bad one is left out.
        let optional =
            |semantic| primitive.get(&semantic).filter(|accessor| accessor.count() == count);
        let [normals, colors] = [Semantic::Normals, Semantic::Colors(0)].map(|semantic| {
            optional(semantic).and_then(|accessor| vectors(&accessor).ok()).unwrap_or_default()
        });
        let uvs = optional(Semantic::TexCoords(uv_set)).filter(|_| look.texture.is_some());
        let uvs = uvs
            .and_then(|accessor| {
                shared(&mut self.uvs, &accessor, || document.floats::<2>(&accessor)).ok()
            })
            .unwrap_or_default();

        let indices = match primitive.indices() {
            Some(accessor) => {
                document.indices(&accessor).map_err(|cause| format!("its indices {cause}"))?
            }
            None => (0..positions.len() as u32).collect(),
        };
        if indices.iter().any(|index| *index as usize >= positions.len()) {
            return Err("a triangle's index names a position that is not there".to_owned());
        }
        let triangles = triangles(primitive.mode(), &indices);
        Ok(Patch { positions, normals, uvs, colors, triangles, look, transform: Mat4::IDENTITY })
    }
}

fn shared<Item>(
    kept: &mut Shared<Item>,
    accessor: &Accessor,
    read: impl FnOnce() -> Result<Vec<Item>, &'static str>,
) -> Result<Arc<[Item]>, &'static str> {
    if let Some(items) = kept.get(&accessor.index()) {
        return Ok(items.clone());
    }
    let items: Arc<[Item]> = read()?.into();
    kept.insert(accessor.index(), items.clone());
    Ok(items)
}

fn triangles(mode: Mode, indices: &[u32]) -> Arc<[[u32; 3]]> {
    match mode {
        Mode::TriangleStrip => indices
            .windows(3)
            .enumerate()
            .map(|(at, run)| [run[at % 2], run[1 - at % 2], run[2]])
            .collect(),
        Mode::TriangleFan => indices.windows(3).map(|run| [indices[0], run[1], run[2]]).collect(),
        _ => indices.as_chunks().0.into(),
    }
}
