//! Reads a glTF file's meshes into patches.

use super::document::Document;
use super::materials::{Material, is_decoration_by_name};
use super::pictures::Pictures;
use super::raw::index;
use super::{Influences, MOST_TRIANGLES, skins};
use crate::skate::import::Patch;
use glam::{Affine2, Mat4, Quat, Vec3};
use gltf::mesh::{Mode, Semantic};
use gltf::{Accessor, Node, Primitive};
use std::collections::HashMap;
use std::sync::Arc;

const MOST_VERTICES: usize = 3 * MOST_TRIANGLES;

/// Arrays by accessor, so that primitives which share one read it once.
type Shared<Item> = HashMap<usize, Arc<[Item]>>;

pub(super) struct Meshes<'a> {
    document: &'a Document<'a>,
    pictures: Pictures,
    materials: HashMap<usize, Material>,
    vectors: Shared<[f32; 3]>,
    uvs: Shared<[f32; 2]>,
    colors: Shared<[f32; 4]>,
    /// By mesh, and the bits of its morph weights.
    read: HashMap<(usize, Vec<u32>), Vec<Patch>>,
    vertices: usize,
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
        &document.raw.nodes[node.index()].extensions["EXT_mesh_gpu_instancing"]["attributes"];
    ["TRANSLATION", "ROTATION", "SCALE"].map(|key| document.accessor(index(&attributes[key])?))
}

fn copy_count(copies: &[Option<Accessor>; 3]) -> usize {
    copies.iter().flatten().map(Accessor::count).max().unwrap_or(1)
}

pub(super) fn triangle_count(document: &Document, node: &Node) -> Result<usize, String> {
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

impl<'a> Meshes<'a> {
    pub fn new(document: &'a Document<'a>) -> Self {
        let (pictures, materials, vectors, uvs, colors, read) = Default::default();
        Self { document, pictures, materials, vectors, uvs, colors, read, vertices: 0 }
    }

    pub fn into_warnings(self) -> Vec<String> {
        self.pictures.warnings
    }

    /// In the node's space. `is_decoration` is what its name says, which outranks its mesh's.
    pub fn of(&mut self, node: &Node, is_decoration: Option<bool>) -> Result<Vec<Patch>, String> {
        let Some(mesh) = node.mesh() else { return Ok(Vec::new()) };
        let weights = node.weights().or(mesh.weights()).unwrap_or_default();
        let key = (mesh.index(), weights.iter().map(|weight| weight.to_bits()).collect());
        if !self.read.contains_key(&key) {
            let read = surfaces(node)
                .map(|(primitive, positions)| self.patch(&primitive, &positions, weights))
                .collect::<Result<_, _>>()?;
            self.read.insert(key.clone(), read);
        }
        let own = &self.read[&key];
        if own.is_empty() {
            return Ok(Vec::new());
        }
        let is_decoration = is_decoration.or(mesh.name().and_then(is_decoration_by_name));
        let copy = |transform: Mat4| {
            own.iter().map(move |patch| Patch {
                is_decoration: is_decoration.unwrap_or(patch.is_decoration),
                ..patch.moved(transform)
            })
        };
        let copies =
            self.copy_transforms(node).map_err(|cause| format!("its instances {cause}"))?;
        Ok(copies.into_iter().flat_map(copy).collect())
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

    fn patch(
        &mut self,
        primitive: &Primitive,
        positions: &Accessor,
        weights: &[f32],
    ) -> Result<Patch, String> {
        let (document, count) = (self.document, positions.count());
        let material = self.material(primitive.material().index());
        // These have arrays of their own.
        let is_changed = weights.iter().any(|weight| *weight != 0.0)
            || material.uv_transform != Affine2::IDENTITY
            || primitive.get(&Semantic::Joints(0)).is_some();
        if is_changed || !self.vectors.contains_key(&positions.index()) {
            self.vertices = self.vertices.saturating_add(count);
        }
        if self.vertices > MOST_VERTICES {
            return Err(format!("the model has more than {MOST_VERTICES} vertices"));
        }
        let indices = match primitive.indices() {
            Some(accessor) => {
                document.indices(&accessor).map_err(|cause| format!("its indices {cause}"))?
            }
            None => (0..count as u32).collect(),
        };
        let mut vectors = |accessor: &Accessor| {
            shared(&mut self.vectors, accessor, || document.floats::<3>(accessor))
        };
        let positions = vectors(positions).map_err(|cause| format!("its positions {cause}"))?;
        if indices.iter().any(|index| *index as usize >= positions.len()) {
            return Err("a triangle's index names a position that is not there".to_owned());
        }
        // These only change the look, so a bad one is left out.
        let optional = |semantic| primitive.get(&semantic).filter(|own| own.count() == count);
        let normals = optional(Semantic::Normals).and_then(|accessor| vectors(&accessor).ok());
        let colors = optional(Semantic::Colors(0)).and_then(|accessor| self.colors(&accessor).ok());
        let uvs = optional(Semantic::TexCoords(material.uv_set)).filter(|_| material.is_textured());
        let uvs = uvs.and_then(|accessor| self.uvs(&accessor, material.uv_transform).ok());
        let mut patch = Patch {
            positions,
            normals: normals.unwrap_or_default(),
            uvs: uvs.unwrap_or_default(),
            colors: colors.unwrap_or_default(),
            influences: self.influences(&optional, count),
            triangles: triangles(primitive.mode(), &indices),
            ..Patch::default()
        };
        for (target, weight) in
            primitive.morph_targets().zip(weights).filter(|(_, weight)| **weight != 0.0)
        {
            self.morph(&mut patch.positions, target.positions(), *weight)?;
            self.morph(&mut patch.normals, target.normals(), *weight)?;
        }
        material.finish(&mut patch);
        Ok(patch)
    }

    fn material(&mut self, index: Option<usize>) -> Material {
        let Some(index) = index else { return Material::default() };
        let read = || {
            Material::read(self.document, &self.document.raw.materials[index], &mut self.pictures)
        };
        self.materials.entry(index).or_insert_with(read).clone()
    }

    fn colors(&mut self, accessor: &Accessor) -> Result<Arc<[[f32; 4]]>, &'static str> {
        let opaque = |[red, green, blue]: [f32; 3]| [red, green, blue, 1.0];
        shared(&mut self.colors, accessor, || match accessor.dimensions().multiplicity() {
            3 => Ok(self.document.floats::<3>(accessor)?.into_iter().map(opaque).collect()),
            _ => self.document.floats::<4>(accessor),
        })
    }

    fn uvs(
        &mut self,
        accessor: &Accessor,
        transform: Affine2,
    ) -> Result<Arc<[[f32; 2]]>, &'static str> {
        let uvs = shared(&mut self.uvs, accessor, || self.document.floats::<2>(accessor))?;
        let moved = |uv: &[f32; 2]| transform.transform_point2((*uv).into()).into();
        Ok(if transform == Affine2::IDENTITY { uvs } else { uvs.iter().map(moved).collect() })
    }

    fn influences<'b>(
        &self,
        attribute: &impl Fn(Semantic) -> Option<Accessor<'b>>,
        count: usize,
    ) -> Arc<[Influences]> {
        let read = |semantic| self.document.floats::<4>(&attribute(semantic)?).ok();
        let set = |set| read(Semantic::Joints(set)).zip(read(Semantic::Weights(set)));
        let sets: Vec<_> = (0..).map_while(set).collect();
        let of = |vertex: usize| {
            skins::influences(
                sets.iter().map(|(joints, weights)| (joints[vertex], weights[vertex])),
            )
        };
        (0..if sets.is_empty() { 0 } else { count }).map(of).collect()
    }

    fn morph(
        &self,
        vectors: &mut Arc<[[f32; 3]]>,
        target: Option<Accessor>,
        weight: f32,
    ) -> Result<(), String> {
        let Some(target) = target.filter(|target| target.count() == vectors.len()) else {
            return Ok(());
        };
        let offsets = self
            .document
            .floats::<3>(&target)
            .map_err(|cause| format!("its morph targets {cause}"))?;
        let moved = |(own, offset): (&[f32; 3], [f32; 3])| {
            (Vec3::from(*own) + Vec3::from(offset) * weight).into()
        };
        *vectors = vectors.iter().zip(offsets).map(moved).collect();
        Ok(())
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
