//! Reads a glTF accessor of any number type, having checked that the file holds what it claims.

use super::document::Document;
use glam::Mat4;
use gltf::Accessor;
use gltf::accessor::{DataType, Item, Iter};
use gltf::buffer::View;

const PAST_THE_END: &str = "run past the end of their buffer";

impl Document<'_> {
    /// Nothing is allocated for an accessor until it has passed this.
    pub fn check(&self, accessor: &Accessor) -> Result<(), &'static str> {
        let holds = |view: View, offset: usize, count: usize, size: usize| {
            let span = view.stride().unwrap_or(size).checked_mul(count.saturating_sub(1))?;
            let end = span.checked_add(offset)?.checked_add(size)?;
            (end <= self.bytes_of(&view)?.len()
                && view.stride().is_none_or(|stride| stride >= size))
            .then_some(())
        };
        if let Some(view) = accessor.view() {
            holds(view, accessor.offset(), accessor.count(), accessor.size())
                .ok_or(PAST_THE_END)?;
        }
        if let Some(sparse) = accessor.sparse() {
            let (indices, values) = (sparse.indices(), sparse.values());
            holds(indices.view(), indices.offset(), sparse.count(), indices.index_type().size())
                .ok_or(PAST_THE_END)?;
            holds(values.view(), values.offset(), sparse.count(), accessor.size())
                .ok_or(PAST_THE_END)?;
        }
        Ok(())
    }

    pub fn floats<const WIDTH: usize>(
        &self,
        accessor: &Accessor,
    ) -> Result<Vec<[f32; WIDTH]>, &'static str>
    where
        [i8; WIDTH]: Item,
        [u8; WIDTH]: Item,
        [i16; WIDTH]: Item,
        [u16; WIDTH]: Item,
        [f32; WIDTH]: Item,
    {
        let unit = |most: f32| if accessor.normalized() { most.recip() } else { 1.0 };
        match accessor.data_type() {
            DataType::F32 => self.items(accessor, |item| item),
            DataType::I8 => self.items(accessor, |item: [i8; WIDTH]| {
                item.map(|part| f32::from(part) * unit(127.0))
            }),
            DataType::U8 => self.items(accessor, |item: [u8; WIDTH]| {
                item.map(|part| f32::from(part) * unit(255.0))
            }),
            DataType::I16 => self.items(accessor, |item: [i16; WIDTH]| {
                item.map(|part| f32::from(part) * unit(32767.0))
            }),
            DataType::U16 => self.items(accessor, |item: [u16; WIDTH]| {
                item.map(|part| f32::from(part) * unit(65535.0))
            }),
            DataType::U32 => Err("are of a type that glTF does not allow for them"),
        }
    }

    pub fn scalars(&self, accessor: &Accessor) -> Result<Vec<f32>, &'static str> {
        self.items(accessor, |item| item)
    }

    pub fn matrices(&self, accessor: &Accessor) -> Result<Vec<Mat4>, &'static str> {
        self.items(accessor, |columns: [[f32; 4]; 4]| Mat4::from_cols_array_2d(&columns))
    }

    pub fn indices(&self, accessor: &Accessor) -> Result<Vec<u32>, &'static str> {
        match accessor.data_type() {
            DataType::U8 => self.items::<u8, _>(accessor, u32::from),
            DataType::U16 => self.items::<u16, _>(accessor, u32::from),
            DataType::U32 => self.items(accessor, |index| index),
            _ => Err("are not unsigned whole numbers"),
        }
    }

    fn items<Stored: Item, Wanted>(
        &self,
        accessor: &Accessor,
        convert: impl Fn(Stored) -> Wanted,
    ) -> Result<Vec<Wanted>, &'static str> {
        if accessor.size() != size_of::<Stored>() {
            return Err("have the wrong number of parts");
        }
        self.check(accessor)?;
        let items = Iter::<Stored>::new(accessor.clone(), |buffer| {
            self.buffers.get(buffer.index()).map(|bytes| &**bytes)
        });
        Ok(items.ok_or("have no data")?.take(accessor.count()).map(convert).collect())
    }
}
