//! Opens a glTF file: its JSON, checked only as far as riding needs, and the bytes that it names.

use super::files::Files;
use super::raw::{Raw, SET_ASIDE};
use super::unpack::{Unpacker, is_fallback};
use gltf::json::{self, Root};
use gltf::{Accessor, Glb, buffer};
use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::mem::take;

/// Extensions with these in their names are understood, or change nothing that is ridden.
const HARMLESS: [&str; 10] = [
    "_materials_",
    "_texture_",
    "_lights_",
    "_mesh_quantization",
    "_mesh_gpu_instancing",
    "_draco_mesh_compression",
    "_meshopt_compression",
    "_node_visibility",
    "_animation_pointer",
    "VRM",
];

pub(super) struct Document<'a> {
    pub files: Files<'a>,
    /// The nodes, the meshes and their numbers.
    pub checked: gltf::Document,
    pub buffers: Vec<Cow<'a, [u8]>>,
    /// The rest, in which a fault is only a warning.
    pub raw: Raw,
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> String {
    format!("the model is damaged, cut short or not glTF ({cause})")
}

impl<'a> Document<'a> {
    pub fn open(files: Files<'a>, bytes: &'a [u8]) -> Result<Self, String> {
        let (text, blob) = split(bytes)?;
        let mut root = geometry_of(&text).map_err(damaged)?;
        let raw: Raw = serde_json::from_slice(&text).map_err(damaged)?;
        let mut needed = take(&mut root.extensions_required).into_iter();
        if let Some(name) = needed.find(|name| !HARMLESS.iter().any(|mark| name.contains(mark))) {
            return Err(format!("it needs the extension {name}; export it again without"));
        }
        let load = |(index, buffer): (usize, &json::Buffer)| match &buffer.uri {
            _ if is_fallback(&raw.buffers[index].extensions) => Ok(Cow::default()),
            Some(uri) => {
                files.fetch(uri).map(Cow::Owned).map_err(|cause| format!("its buffer {cause}"))
            }
            None if index > 0 => Ok(Cow::default()),
            None => blob.clone().ok_or_else(|| damaged("its binary chunk is missing")),
        };
        let mut buffers = root.buffers.iter().enumerate().map(load).collect::<Result<_, _>>()?;
        Unpacker { root: &mut root, buffers: &mut buffers, files: &files }.unpack(&raw)?;
        ready_for_the_check(&mut root, &raw);
        let checked = gltf::Document::from_json(root).map_err(damaged)?;
        Ok(Self { files, checked, buffers, raw })
    }

    /// With none of its buffers.
    pub fn outline(bytes: &[u8]) -> Result<Raw, String> {
        serde_json::from_slice(&split(bytes)?.0).map_err(damaged)
    }

    pub fn accessor(&self, index: usize) -> Option<Accessor<'_>> {
        self.checked.accessors().nth(index)
    }

    pub fn bytes_of(&self, view: &buffer::View) -> Option<&[u8]> {
        self.buffers.get(view.buffer().index())?.get(view.offset()..)?.get(..view.length())
    }
}

type Chunks<'a> = (Cow<'a, [u8]>, Option<Cow<'a, [u8]>>);

/// The JSON, and a `.glb`'s binary chunk.
fn split(bytes: &[u8]) -> Result<Chunks<'_>, String> {
    match bytes {
        [] => Err("the file is empty".to_owned()),
        [b'g', b'l', b'T', b'F', 1, 0, 0, 0, ..] => {
            Err("it is glTF 1.0; export it again as glTF 2.0".to_owned())
        }
        [b'g', b'l', b'T', b'F', ..] => {
            Glb::from_slice(bytes).map(|glb| (glb.json, glb.bin)).map_err(damaged)
        }
        _ if bytes.starts_with(b"version https://git-lfs") => {
            Err("it is a Git LFS pointer; fetch the model with `git lfs pull`".to_owned())
        }
        _ => {
            let text = driftlight_sim::text::decode(bytes).map_err(damaged)?;
            Ok((text.into_owned().into_bytes().into(), None))
        }
    }
}

fn geometry_of(text: &[u8]) -> serde_json::Result<Root> {
    let entries: BTreeMap<String, &RawValue> = serde_json::from_slice(text)?;
    let kept = entries.into_iter().filter(|(key, _)| !SET_ASIDE.contains(&key.as_str()));
    Root::deserialize(MapDeserializer::new(kept))
}

/// Takes out what points to what was set aside, so that it cannot refuse the model.
fn ready_for_the_check(root: &mut Root, raw: &Raw) {
    root.nodes.iter_mut().for_each(|node| (node.skin, node.camera) = (None, None));
    root.materials = vec![json::Material::default(); raw.materials.len()];
    let positions = json::validation::Checked::Valid(json::mesh::Semantic::Positions);
    for mesh in &mut root.meshes {
        mesh.primitives.retain(|primitive| primitive.attributes.contains_key(&positions));
    }
    // The check insists on bounds, which are not used here.
    for accessor in &mut root.accessors {
        (accessor.min, accessor.max) = (Some([0; 3].into()), Some([0; 3].into()));
    }
}
