//! Writes glTF files, sound or otherwise, for tests and benchmarks.

use image::{ImageFormat, RgbaImage};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub buffer: Vec<u8>,
}

impl Default for Gltf {
    /// One node, `Floor`, whose mesh has one primitive with no attributes yet.
    fn default() -> Self {
        let json = json!({
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"name": "Floor", "mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {}}]}],
            "accessors": [], "bufferViews": [], "buffers": [{"byteLength": 0}],
        });
        Self { json, buffer: Vec::new() }
    }
}

impl Gltf {
    pub fn of(positions: &[[f32; 3]]) -> Self {
        let mut model = Self::default();
        model.primitive()["attributes"]["POSITION"] = model.floats(positions).into();
        model
    }

    /// A level square, wound to face up.
    pub fn floor(half: f32, height: f32) -> Self {
        let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]];
        Self::of(&corners.map(|[x, z]| [x * half, height, z * half])).indexed(&[0, 1, 2, 0, 2, 3])
    }

    pub fn with_material(self, material: Value) -> Self {
        self.with("/materials", json!([material])).with("/meshes/0/primitives/0/material", 0.into())
    }

    /// As texture 0, laid once over each four vertices.
    pub fn with_picture(mut self, picture: &RgbaImage, format: ImageFormat) -> Self {
        let mut bytes = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).expect("memory takes it");
        let count = self.json["accessors"][0]["count"].as_u64().unwrap_or(0) as usize;
        let uvs = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]].repeat(count.div_ceil(4));
        self.primitive()["attributes"]["TEXCOORD_0"] = self.floats(&uvs[..count]).into();
        let image =
            json!({"bufferView": self.view(bytes.get_ref()), "mimeType": format.to_mime_type()});
        self.with("/images", json!([image])).with("/textures", json!([{"source": 0}]))
    }

    pub fn indexed(mut self, indices: &[u32]) -> Self {
        let bytes: Vec<u8> = indices.iter().flat_map(|index| index.to_le_bytes()).collect();
        self.primitive()["indices"] = self.accessor(&bytes, 5125, "SCALAR", indices.len()).into();
        self
    }

    /// `pointer` is a JSON pointer, all of whose steps but the last exist.
    pub fn with(mut self, pointer: &str, value: Value) -> Self {
        let (parent, key) = pointer.rsplit_once('/').expect("a pointer starts with a slash");
        self.json.pointer_mut(parent).expect("its parent is there")[key] = value;
        self
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn push(&mut self, list: &str, item: Value) -> usize {
        let items =
            self.json.pointer_mut(list).and_then(Value::as_array_mut).expect("it is a list");
        items.push(item);
        items.len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len()});
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.json["buffers"][0]["byteLength"] = self.buffer.len().into();
        self.push("/bufferViews", view)
    }

    pub fn accessor(&mut self, bytes: &[u8], component: u32, kind: &str, count: usize) -> usize {
        let view = self.view(bytes);
        self.push(
            "/accessors",
            json!({"bufferView": view, "componentType": component, "type": kind, "count": count}),
        )
    }

    pub fn floats<const WIDTH: usize>(&mut self, items: &[[f32; WIDTH]]) -> usize {
        let bytes: Vec<u8> =
            items.as_flattened().iter().flat_map(|float| float.to_le_bytes()).collect();
        self.accessor(&bytes, 5126, &format!("VEC{WIDTH}"), items.len())
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let header = [
            *b"glTF",
            word(2),
            word(28 + text.len() + self.buffer.len()),
            word(text.len()),
            *b"JSON",
        ];
        [header.as_flattened(), &text, &word(self.buffer.len()), b"BIN\0", &self.buffer].concat()
    }
}
