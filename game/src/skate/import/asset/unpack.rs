//! Turns what is compressed, or left out as all zeros, into plain buffers.

use super::files::Files;
use super::raw::{Raw, index, typed};
use draco_core::{DataType, DecodeLimits, DecoderBuffer, Mesh, MeshDecoder, PointIndex};
use gltf::json::accessor::{ComponentType, GenericComponentType};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Buffer, Index, Root, buffer::View};
use optimesh::{indexcodec, vertexcodec, vertexfilter};
use serde::Deserialize;
use serde_json::Value;
use std::borrow::Cow;

const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
const DRACO: &str = "KHR_draco_mesh_compression";

pub(super) struct Unpacker<'a, 'bytes> {
    pub root: &'a mut Root,
    pub buffers: &'a mut Vec<Cow<'bytes, [u8]>>,
    pub files: &'a Files<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Meshopt {
    buffer: usize,
    #[serde(default)]
    byte_offset: usize,
    byte_length: usize,
    byte_stride: usize,
    count: usize,
    mode: String,
    #[serde(default)]
    filter: String,
}

/// Whether a buffer only stands in for what meshopt holds, for readers that cannot decode it.
pub(super) fn is_fallback(extensions: &Value) -> bool {
    MESHOPT.iter().any(|name| extensions[name]["fallback"] == true)
}

impl Unpacker<'_, '_> {
    pub fn unpack(mut self, raw: &Raw) -> Result<(), String> {
        for (view, own) in raw.buffer_views.iter().enumerate() {
            if let Some(packing) = MESHOPT.iter().find_map(|name| own.extensions.get(name)) {
                self.meshopt(view, packing)
                    .map_err(|cause| format!("its meshopt data cannot be decoded: {cause}"))?;
            }
        }
        for (mesh, own) in raw.meshes.iter().enumerate() {
            for (primitive, own) in own.primitives.iter().enumerate() {
                if let Some(packing) = own.extensions.get(DRACO) {
                    self.draco([mesh, primitive], packing)
                        .map_err(|cause| format!("its Draco data cannot be decoded: {cause}"))?;
                }
            }
        }
        self.zeros()
    }

    fn meshopt(&mut self, view: usize, packing: &Value) -> Result<(), String> {
        let packing: Meshopt = typed(packing).ok_or("its description is incomplete")?;
        let Meshopt { count, byte_stride: stride, .. } = packing;
        let packed = self.bytes(packing.buffer, packing.byte_offset, packing.byte_length)?;
        self.files.take_room(count.saturating_mul(stride))?;
        let mut bytes = vec![0; count * stride];
        let decoded = match (packing.mode.as_str(), stride) {
            ("ATTRIBUTES", 4..=256) if stride.is_multiple_of(4) => {
                let decoded = vertexcodec::decode_vertex_buffer(&mut bytes, count, stride, packed);
                decoded.map_err(|cause| format!("{cause:?}"))?;
                Ok(())
            }
            ("TRIANGLES", 2) => {
                as_words(&mut bytes, |to: &mut [u16]| indexcodec::decode_index_buffer(to, packed))
            }
            ("TRIANGLES", 4) => {
                as_words(&mut bytes, |to: &mut [u32]| indexcodec::decode_index_buffer(to, packed))
            }
            ("INDICES", 2) => {
                as_words(&mut bytes, |to: &mut [u16]| indexcodec::decode_index_sequence(to, packed))
            }
            ("INDICES", 4) => {
                as_words(&mut bytes, |to: &mut [u32]| indexcodec::decode_index_sequence(to, packed))
            }
            (mode, _) => return Err(format!("there is no mode {mode} with a stride of {stride}")),
        };
        decoded.map_err(|cause| format!("{cause:?}"))?;
        match (packing.filter.as_str(), stride) {
            ("" | "NONE", _) => {}
            ("OCTAHEDRAL", 4) => as_words(&mut bytes, vertexfilter::decode_filter_oct8),
            ("OCTAHEDRAL", 8) => as_words(&mut bytes, vertexfilter::decode_filter_oct16),
            ("QUATERNION", 8) => as_words(&mut bytes, vertexfilter::decode_filter_quat),
            ("EXPONENTIAL", _) => as_words(&mut bytes, vertexfilter::decode_filter_exp),
            ("COLOR", 4) => vertexfilter::decode_filter_color8(&mut bytes),
            ("COLOR", 8) => as_words(&mut bytes, vertexfilter::decode_filter_color16),
            (filter, _) => {
                return Err(format!("there is no filter {filter} with a stride of {stride}"));
            }
        }
        let byte_stride = self.root.buffer_views[view].byte_stride;
        self.root.buffer_views[view] = View { byte_stride, ..self.view_of(bytes) };
        Ok(())
    }

    fn draco(&mut self, [mesh, primitive]: [usize; 2], packing: &Value) -> Result<(), String> {
        let primitive = self.root.meshes[mesh].primitives[primitive].clone();
        // A file may hold it plainly too, and primitives may share what has been decoded.
        let has_data = |accessor: &Index<Accessor>| {
            self.root.get(*accessor).is_none_or(|accessor| accessor.buffer_view.is_some())
        };
        if primitive.attributes.values().chain(&primitive.indices).all(has_data) {
            return Ok(());
        }
        let view = index(&packing["bufferView"]).and_then(|view| self.root.buffer_views.get(view));
        let view = view.ok_or("its buffer view is not there")?;
        let start = view.byte_offset.unwrap_or_default().0 as usize;
        let packed = self.bytes(view.buffer.value(), start, view.byte_length.0 as usize)?;
        let room = self.files.room();
        let limits = DecodeLimits::default().with_max_decoded_bytes(room).with_max_faces(room / 12);
        let mut decoded = Mesh::new();
        MeshDecoder::new()
            .decode(&mut DecoderBuffer::new(packed).with_limits(limits), &mut decoded)
            .map_err(|cause| cause.to_string())?;

        for (semantic, accessor) in &primitive.attributes {
            let id = index(&packing["attributes"][semantic.to_string()]);
            let Some(id) = id else { continue };
            let attribute =
                decoded.attribute_by_unique_id(id as u32).ok_or("an attribute is missing")?;
            let (size, count) = (attribute.byte_stride() as usize, decoded.num_points());
            self.files.take_room(count.saturating_mul(size))?;
            let value = |point: usize| {
                let place = attribute.mapped_index(PointIndex(point as u32)).0 as usize;
                &attribute.buffer().data()[place * size..][..size]
            };
            let bytes = (0..count).flat_map(value).copied().collect();
            self.fill(*accessor, bytes, count, component_type(attribute.data_type())?)?;
        }
        let corners: Vec<u32> =
            decoded.faces().as_flattened().iter().map(|point| point.0).collect();
        self.files.take_room(size_of_val(&*corners))?;
        primitive.indices.map_or(Ok(()), |indices| {
            self.fill(
                indices,
                bytemuck::cast_slice(&corners).to_vec(),
                corners.len(),
                ComponentType::U32,
            )
        })
    }

    /// An accessor with no view is all zeros. They all share one.
    fn zeros(&mut self) -> Result<(), String> {
        let is_empty = |own: &Accessor| own.buffer_view.is_none() && own.sparse.is_none();
        let size = |own: &Accessor| match (own.component_type, own.type_) {
            (Valid(part), Valid(kind)) => {
                (own.count.0 as usize).saturating_mul(part.0.size() * kind.multiplicity())
            }
            _ => 0,
        };
        let Some(longest) = self.root.accessors.iter().filter(|own| is_empty(own)).map(size).max()
        else {
            return Ok(());
        };
        self.files
            .take_room(longest)
            .map_err(|cause| format!("an accessor is all zeros, and {cause}"))?;
        let view = self.view_of(vec![0; longest]);
        let view = self.root.push(view);
        for accessor in self.root.accessors.iter_mut().filter(|own| is_empty(own)) {
            (accessor.buffer_view, accessor.byte_offset) = (Some(view), None);
        }
        Ok(())
    }

    fn bytes(&self, buffer: usize, start: usize, length: usize) -> Result<&[u8], &'static str> {
        let bytes = self.buffers.get(buffer).and_then(|bytes| bytes.get(start..)?.get(..length));
        bytes.ok_or("it runs past the end of its buffer")
    }

    fn fill(
        &mut self,
        accessor: Index<Accessor>,
        bytes: Vec<u8>,
        count: usize,
        kind: ComponentType,
    ) -> Result<(), String> {
        let view = self.view_of(bytes);
        let view = self.root.push(view);
        let own =
            self.root.accessors.get_mut(accessor.value()).ok_or("an accessor is not there")?;
        (own.buffer_view, own.byte_offset, own.count) = (Some(view), None, count.into());
        own.component_type = Valid(GenericComponentType(kind));
        Ok(())
    }

    /// Of all of a new buffer.
    fn view_of(&mut self, bytes: Vec<u8>) -> View {
        let byte_length = bytes.len().into();
        self.buffers.push(bytes.into());
        let (name, uri, extensions, extras) = Default::default();
        let buffer = self.root.push(Buffer { byte_length, name, uri, extensions, extras });
        let (byte_offset, byte_stride, name, target, extensions, extras) = Default::default();
        View { buffer, byte_length, byte_offset, byte_stride, name, target, extensions, extras }
    }
}

/// The bytes may not be aligned for words, so the work is done on a copy.
fn as_words<Word: bytemuck::Pod, Done>(
    bytes: &mut [u8],
    work: impl FnOnce(&mut [Word]) -> Done,
) -> Done {
    let mut words: Vec<Word> =
        bytes.chunks_exact(size_of::<Word>()).map(bytemuck::pod_read_unaligned).collect();
    let done = work(&mut words);
    bytes[..size_of_val(&*words)].copy_from_slice(bytemuck::cast_slice(&words));
    done
}

fn component_type(kind: DataType) -> Result<ComponentType, &'static str> {
    Ok(match kind {
        DataType::Int8 => ComponentType::I8,
        DataType::Uint8 => ComponentType::U8,
        DataType::Int16 => ComponentType::I16,
        DataType::Uint16 => ComponentType::U16,
        DataType::Uint32 => ComponentType::U32,
        DataType::Float32 => ComponentType::F32,
        _ => return Err("an attribute is of a type that glTF does not have"),
    })
}
