//! A rigged model as the rider's body: its meshes, bound to bones that the rig drives.

mod binding;
mod correction;

use super::import::{Asset, Cover, Files, Influences, Patch, srgb};
use crate::render::material::{Extras, Finish, Solid};
use crate::render::{Drawing, Ink, Layer, Vertex, new_surface, refill, rgb};
use binding::Binding;
use correction::Correction;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::humanoid::{Fit, Humanoid, ROLES, VRM_NAMES};
use driftlight_sim::skate::rig::{Pose, RestPose};
use fyrox::core::color::Color;
use glam::{Affine3A, DVec3, Mat3A, Vec3, Vec3A};
use std::collections::BTreeMap;

/// Each is bent for every frame.
const MOST_TRIANGLES: usize = 500_000;
/// What is blended is cut out at this opacity instead, as a body's parts cannot be sorted.
const SHEER_CUTOFF: f32 = 0.3;
/// For the materials of a character that was never given any colour.
const COATS: [Color; 3] = [rgb(0x3f8fe8), rgb(0x3a2f78), rgb(0xfff6ea)];

pub(super) struct Figure {
    pub fit: Fit,
    pieces: Vec<Piece>,
}

/// All that has one texture, in the character's own space.
struct Piece {
    finish: Finish,
    mesh: Mesh<Ink>,
    /// For each vertex. The joints are the skeleton's bones.
    influences: Vec<Influences>,
}

/// Two are the same only if they were read together.
impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Figure {
    /// `files` are the model's, beside which may be one that corrects the guesses.
    pub fn of(asset: &Asset, files: &Files) -> Result<Self, String> {
        let correction = Correction::beside(files, asset)?;
        let mut binding = Binding::of(asset, &correction)?;
        let mapped = VRM_NAMES.map(|name| binding.bone_of(*asset.humanoid.get(name)?));
        let corrected = correction.bones.map(|part| binding.bone_of(part?));
        let humanoid = Humanoid::find(&binding.skeleton(asset), mapped, corrected).map_err(|lack| {
            let (file, example) = (Correction::file_name(files.path()), "hips, thighs and upper arms");
            match asset.skins.is_empty() {
                true => format!("it has no skeleton: it has no skin and no VRM map, and no nodes are named as {example}. Rig it, and export it with its armature"),
                false => format!("{lack}. If it has them, name them in {file}"),
            }
        })?;
        binding.put_away_what_is_held(asset, &humanoid, &correction);
        let triangles: usize = binding.patches.iter().map(|(_, patch)| patch.triangles.len()).sum();
        if triangles == 0 || triangles > MOST_TRIANGLES {
            return Err(format!(
                "it shows {triangles} triangles, and a rider has from 1 to {MOST_TRIANGLES}"
            ));
        }
        let fit = Fit::new(&binding.skeleton(asset), humanoid, correction.height);
        let is_white = |patch: &Patch| {
            (0..patch.positions.len()).all(|vertex| patch.color(vertex).min_element() > 0.97)
        };
        let is_uncolored = binding
            .patches
            .iter()
            .all(|(_, patch)| patch.look.texture.is_none() && is_white(patch));
        let mut pieces = BTreeMap::new();
        let mut coats = COATS.into_iter().cycle();
        for (_, patch) in &binding.patches {
            let picture = patch.look.texture.clone().filter(|_| !patch.uvs.is_empty());
            let finish = Finish { picture, ..Solid::Figure.into() };
            let empty =
                || Piece { finish: finish.clone(), mesh: Mesh::default(), influences: Vec::new() };
            pieces.entry(finish.key()).or_insert_with(empty).add(
                patch,
                fit.to_own.as_affine3a(),
                is_uncolored.then(|| coats.next()).flatten(),
            );
        }
        Ok(Self { fit, pieces: pieces.into_values().collect() })
    }

    /// Where its bones are, under the names that traces give the joints.
    pub fn bones(&self, pose: &Pose, rest: &RestPose) -> BTreeMap<&'static str, DVec3> {
        let places = ROLES.into_iter().zip(self.fit.joints(&self.fit.bones_in(pose, rest)));
        places.filter_map(|(role, place)| Some((role, place?))).collect()
    }

    /// One for each of its textures.
    pub fn meshes(&self, pose: &Pose, rest: &RestPose) -> impl Iterator<Item = Mesh<Ink>> {
        let bones = self.fit.bones_in(pose, rest);
        let bones: Vec<Affine3A> = bones.iter().map(|bone| bone.as_affine3a()).collect();
        self.pieces.iter().map(move |piece| piece.bent(&bones))
    }

    /// Empty, for `pose` to fill.
    pub fn drawings(&self, extras: Extras) -> Vec<Drawing> {
        let drawing = |piece: &Piece| {
            Drawing::new(
                &new_surface(&Mesh::<Ink>::default()),
                &piece.finish.material(extras),
                Layer::Rider,
            )
        };
        self.pieces.iter().map(drawing).collect()
    }

    pub fn pose(&self, drawings: &[Drawing], pose: &Pose, rest: &RestPose) {
        drawings
            .iter()
            .zip(self.meshes(pose, rest))
            .for_each(|(drawing, mesh)| refill(&drawing.surface, &mesh));
    }
}

impl Piece {
    fn add(&mut self, patch: &Patch, to_own: Affine3A, coat: Option<Color>) {
        let (look, first) = (&patch.look, self.mesh.vertices.len() as u32);
        let transform = to_own * Affine3A::from_mat4(patch.transform);
        let turn = transform.matrix3.inverse().transpose();
        // An unlit character is a cartoon, and is lit as the game's own are.
        let emission = if look.emission_texture.is_some() { Vec3::ZERO } else { look.emission };
        // A mask's cutoff goes where a pattern's strength would.
        let panels = match look.cover {
            Cover::Opaque => 0.0,
            Cover::Masked(cutoff) => cutoff,
            Cover::Sheer => SHEER_CUTOFF,
        };
        for (index, normal) in patch.normals().into_iter().enumerate() {
            let color = coat.unwrap_or(srgb(patch.color(index).max(emission.extend(0.0))));
            let ink = Ink { glow: emission.max_element(), panels, ..color.into() };
            let position = transform.transform_point3(patch.positions[index].into());
            let uv = patch.uvs.get(index).copied().unwrap_or_default().into();
            self.mesh.vertices.push(Vertex {
                uv,
                ..Vertex::new(position, (turn * normal).normalize_or(Vec3::Y), ink)
            });
        }
        self.influences.extend(patch.influences.iter());
        let order = if turn.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        self.mesh
            .triangles
            .extend(patch.triangles.iter().map(|corners| order.map(|at| first + corners[at])));
    }

    fn bent(&self, bones: &[Affine3A]) -> Mesh<Ink> {
        let vertex = |(vertex, influences): (&Vertex, &Influences)| {
            let (mut turn, mut shift) = (Mat3A::ZERO, Vec3A::ZERO);
            for (bone, share) in influences.iter().take_while(|(_, share)| *share > 0.0) {
                let bone = &bones[usize::from(*bone)];
                (turn, shift) = (turn + bone.matrix3 * *share, shift + bone.translation * *share);
            }
            let position = (turn * Vec3A::from(vertex.position) + shift).into();
            Vertex { position, normal: turn * vertex.normal, ..*vertex }
        };
        let vertices = self.mesh.vertices.iter().zip(&self.influences).map(vertex).collect();
        Mesh { vertices, triangles: self.mesh.triangles.clone() }
    }
}
