//! A rigged model as the rider's body: its meshes, bound to bones that the rig drives.

mod binding;
mod correction;
mod piece;

use super::import::{Asset, Files, Patch};
use crate::render::material::{Extras, Finish, Solid};
use crate::render::{Drawing, Ink, Layer, new_surface, rgb};
use binding::Binding;
use correction::Correction;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::humanoid::{Fit, Humanoid, ROLES, Skeleton, VRM_NAMES};
use driftlight_sim::skate::rig::{Pose, RestPose};
use fyrox::core::color::Color;
use glam::{Affine3A, DVec3};
use piece::Piece;
use std::collections::BTreeMap;

/// Each is bent for every frame.
const MOST_TRIANGLES: usize = 500_000;
/// As many as can be told apart from the chase camera, on a screen 720 pixels high.
const ENOUGH_TRIANGLES: usize = 7000;
/// In a message.
const MOST_NAMES: usize = 60;
/// For the materials of a character that was never given any colour.
const COATS: [Color; 3] = [rgb(0x3f8fe8), rgb(0x3a2f78), rgb(0xfff6ea)];

pub(super) struct Figure {
    pub fit: Fit,
    pieces: Vec<Piece>,
    /// The same with fewer triangles. Empty if it has few enough.
    simpler: Vec<Piece>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Whole,
    /// For when it is small on the screen.
    Simpler,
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
        let skeleton = binding.skeleton(asset);
        let humanoid = Humanoid::find(&skeleton, mapped, corrected).map_err(|lack| {
            let (file, example) = (Correction::file_name(files.path()), "hips, thighs and upper arms");
            match asset.skins.is_empty() {
                true => format!("it has no skeleton: it has no skin and no VRM map, and no nodes are named as {example}. Rig it, and export it with its armature"),
                false => format!("{lack}. If it has them, name them in {file}. Its bones are {}", joint_names(&skeleton)),
            }
        })?;
        if let Some(roles) = humanoid
            .stray(&skeleton)
            .filter(|roles| roles.iter().any(|role| corrected[*role].is_some()))
        {
            let named = |role: usize| {
                format!(
                    "`{}` ({})",
                    humanoid.roles()[role].map_or("", |bone| &skeleton.bones[bone].name),
                    ROLES[role]
                )
            };
            let file = Correction::file_name(files.path());
            return Err(format!(
                "{file}: {} is part of the limb of {}",
                named(roles[0]),
                named(roles[1])
            ));
        }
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
            // Filtering for a slant is slow in software, and little of a body is seen at one.
            picture.iter().for_each(|picture| picture.data_ref().set_anisotropy_level(1.0));
            let finish = Finish { picture, ..Solid::Figure.into() };
            pieces.entry(finish.key()).or_insert_with(|| Piece::new(finish)).add(
                patch,
                fit.to_own.as_affine3a(),
                is_uncolored.then(|| coats.next()).flatten(),
            );
        }
        let mut figure = Self { fit, pieces: pieces.into_values().collect(), simpler: Vec::new() };
        if triangles > ENOUGH_TRIANGLES {
            let (share, rest) = (ENOUGH_TRIANGLES as f32 / triangles as f32, &figure.fit.rest);
            let crouch = figure.moves(&Pose::at_rest(rest), rest);
            figure.simpler =
                figure.pieces.iter().map(|piece| piece.simplified(share, &crouch)).collect();
        }
        Ok(figure)
    }

    /// Where its bones are, under the names that traces give the joints.
    pub fn bones(&self, pose: &Pose, rest: &RestPose) -> BTreeMap<&'static str, DVec3> {
        let places = ROLES.into_iter().zip(self.fit.joints(&self.fit.bones_in(pose, rest)));
        places.filter_map(|(role, place)| Some((role, place?))).collect()
    }

    /// One for each of its textures.
    pub fn meshes(
        &self,
        pose: &Pose,
        rest: &RestPose,
        detail: Detail,
    ) -> impl Iterator<Item = Mesh<Ink>> {
        let (bones, is_whole) =
            (self.moves(pose, rest), detail == Detail::Whole || self.simpler.is_empty());
        if is_whole { &self.pieces } else { &self.simpler }
            .iter()
            .map(move |piece| piece.bent(&bones))
    }

    fn moves(&self, pose: &Pose, rest: &RestPose) -> Vec<Affine3A> {
        self.fit.bones_in(pose, rest).iter().map(|bone| bone.as_affine3a()).collect()
    }

    /// Empty, for `meshes` to fill.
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
}

fn joint_names(skeleton: &Skeleton) -> String {
    let names: Vec<&str> =
        skeleton.bones.iter().filter(|bone| bone.is_joint).map(|bone| bone.name.as_str()).collect();
    match names.split_at_checked(MOST_NAMES) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
