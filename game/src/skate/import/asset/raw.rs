//! What is read straight from a file's JSON: what the `gltf` crate drops, and what it would
//! refuse a whole file for.

use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Raw {
    scene: usize,
    scenes: Vec<Scene>,
    pub nodes: Vec<Node>,
    pub meshes: Vec<Mesh>,
    pub buffers: Vec<Extended>,
    pub buffer_views: Vec<Extended>,
    pub materials: Vec<Value>,
    pub textures: Vec<Value>,
    pub images: Vec<Value>,
    pub samplers: Vec<Value>,
    pub skins: Vec<Value>,
    pub animations: Vec<Value>,
    extensions: Value,
}

/// The keys that only `Raw` is given, and those that nothing reads.
pub(super) const SET_ASIDE: [&str; 10] = [
    "scene",
    "scenes",
    "materials",
    "textures",
    "images",
    "samplers",
    "skins",
    "animations",
    "extensions",
    "cameras",
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Scene {
    nodes: Vec<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Node {
    pub skin: Option<usize>,
    pub extensions: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Mesh {
    pub primitives: Vec<Extended>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Extended {
    pub extensions: Value,
}

impl Raw {
    /// Of the default scene, or if that is empty, of the first that is not.
    pub fn roots(&self) -> Option<Vec<usize>> {
        let mut scenes = self.scenes.get(self.scene).into_iter().chain(&self.scenes);
        scenes.find(|scene| !scene.nodes.is_empty()).map(|scene| scene.nodes.clone())
    }

    /// A VRM's nodes by their roles. Version 1.0 has them in a map, and 0.x in a list.
    pub fn humanoid(&self) -> BTreeMap<String, usize> {
        let bones = |extension: &str| &self.extensions[extension]["humanoid"]["humanBones"];
        let mapped = bones("VRMC_vrm").as_object().into_iter().flatten();
        let listed = bones("VRM").as_array().into_iter().flatten();
        let named = listed.filter_map(|bone| Some((bone["bone"].as_str()?, bone)));
        let named = named.chain(mapped.map(|(role, bone)| (role.as_str(), bone)));
        named.filter_map(|(role, bone)| Some((role.to_owned(), index(&bone["node"])?))).collect()
    }
}

pub(super) fn index(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

/// `None` where it is absent, or of another type.
pub(super) fn typed<Type: serde::de::DeserializeOwned>(value: &Value) -> Option<Type> {
    Type::deserialize(value).ok()
}
