//! Opens a glTF file: its JSON, checked only as far as riding needs, and the bytes that it names.

use super::files::Files;
use gltf::json::{self, Root};
use gltf::{Glb, buffer};
use serde_json::Value;
use std::borrow::Cow;
use std::mem::take;
use std::path::Path;

/// Each with its name, and the option that turns it on.
const COMPRESSIONS: [(&str, &str, &str); 2] = [
    ("draco", "Draco", "in Blender's glTF export, turn off Data > Compression"),
    ("meshopt", "meshopt", "in gltfpack, leave out -c and -cc"),
];
/// Extensions with these in their names are understood, or change only how a surface looks.
const HARMLESS: [&str; 5] =
    ["_materials_", "_texture_", "_lights_", "_mesh_quantization", "_mesh_gpu_instancing"];

pub(super) struct Document<'a> {
    pub files: Files<'a>,
    pub checked: gltf::Document,
    pub buffers: Vec<Cow<'a, [u8]>>,
    /// Materials, textures and images are kept from the check, so that a bad one is only a warning.
    pub unchecked: Root,
    /// For the extensions that the `gltf` crate drops. Null where there are none.
    pub raw: Value,
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> String {
    format!("the model is damaged, cut short or not glTF ({cause})")
}

impl<'a> Document<'a> {
    pub fn open(path: &'a Path, bytes: &'a [u8]) -> Result<Self, String> {
        let (text, blob) = split(bytes)?;
        let mut root: Root = serde_json::from_slice(&text).map_err(damaged)?;
        refuse_extensions(&take(&mut root.extensions_required))?;
        let raw = if root.extensions_used.is_empty() {
            Value::Null
        } else {
            serde_json::from_slice(&text).map_err(damaged)?
        };
        let unchecked = set_looks_aside(&mut root);
        let checked = gltf::Document::from_json(root).map_err(damaged)?;
        let files = Files::beside(path, bytes.len());
        let load = |buffer: gltf::Buffer| match buffer.source() {
            buffer::Source::Bin => {
                blob.clone().ok_or_else(|| damaged("its binary chunk is missing"))
            }
            buffer::Source::Uri(uri) => {
                files.fetch(uri).map(Cow::Owned).map_err(|cause| format!("its buffer {cause}"))
            }
        };
        let buffers = checked.buffers().map(load).collect::<Result<_, _>>()?;
        Ok(Self { files, checked, buffers, unchecked, raw })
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

fn refuse_extensions(required: &[String]) -> Result<(), String> {
    for name in required {
        if let Some((_, kind, remedy)) = COMPRESSIONS.iter().find(|(mark, ..)| name.contains(mark))
        {
            return Err(format!(
                "it uses {kind} compression ({name}); export it again without: {remedy}"
            ));
        }
        if !HARMLESS.iter().any(|mark| name.contains(mark)) {
            return Err(format!("it needs the extension {name}; export it again without"));
        }
    }
    Ok(())
}

/// Takes out what riding does not need, so that a fault in it cannot refuse the model.
fn set_looks_aside(root: &mut Root) -> Root {
    (root.animations, root.skins, root.cameras) = Default::default();
    root.nodes.iter_mut().for_each(|node| (node.skin, node.camera) = (None, None));
    let positions = json::validation::Checked::Valid(json::mesh::Semantic::Positions);
    for mesh in &mut root.meshes {
        mesh.primitives.retain(|primitive| primitive.attributes.contains_key(&positions));
    }
    // The check insists on bounds, which are not used here.
    for accessor in &mut root.accessors {
        (accessor.min, accessor.max) = (Some([0; 3].into()), Some([0; 3].into()));
    }
    let blank = vec![json::Material::default(); root.materials.len()];
    let materials = std::mem::replace(&mut root.materials, blank);
    Root {
        materials,
        textures: take(&mut root.textures),
        images: take(&mut root.images),
        samplers: take(&mut root.samplers),
        ..Root::default()
    }
}
