//! Baked light on disk, under a hash of all that it was worked out from. The game does without it:
//! a file that is missing or damaged, or that cannot be written, costs only a bake.

use super::Texel;
use super::rays::Caster;
use super::subject::{Batch, Subject};
use crate::platform::{
    LARGEST_FILE, is_file, keep_among_latest, read_plain_file, read_to_limit, user_folders,
    write_whole,
};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;

/// Raise it when the same park would be lit differently.
const METHOD: u32 = 2;
/// Of the files used last.
const KEPT: usize = 16;

pub(super) struct Cache {
    file: PathBuf,
}

impl Cache {
    pub fn of(subject: &Subject, batches: &[Batch], casters: &[Caster]) -> Option<Self> {
        let mut hash = DefaultHasher::new();
        (METHOD, casters.len(), subject.lamps.len()).hash(&mut hash);
        for Batch { kind, mesh } in batches {
            (kind.finish.solid, &mesh.triangles, bytemuck::cast_slice::<_, u8>(&mesh.vertices))
                .hash(&mut hash);
        }
        let lamps = subject.lamps.iter().chain(&subject.beacons).map(|lamp| lamp.place);
        let places = lamps
            .chain(casters.iter().map(|caster| caster.corners[0]))
            .chain(subject.reach)
            .chain([subject.to_sun]);
        places.for_each(|place| place.to_array().map(f32::to_bits).hash(&mut hash));
        Some(Self { file: user_folders()?.cache.join(format!("light/{:016x}.gz", hash.finish())) })
    }

    pub fn is_filled(&self) -> bool {
        is_file(&self.file)
    }

    pub fn read(&self) -> Option<Vec<Texel>> {
        let packed = read_plain_file(&self.file, LARGEST_FILE).ok()?;
        let bytes = read_to_limit(GzDecoder::new(&packed[..]), LARGEST_FILE).ok()?;
        _ = keep_among_latest(&self.file, KEPT);
        Some(bytes.as_chunks().0.to_vec())
    }

    pub fn write(&self, light: &[Texel]) {
        _ = self.try_to_write(light);
    }

    fn try_to_write(&self, light: &[Texel]) -> io::Result<()> {
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(light.as_flattened())?;
        write_whole(&self.file, &packer.finish()?)?;
        keep_among_latest(&self.file, KEPT)
    }
}
