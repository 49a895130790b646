//! The one glTF importer. A model that is played, one in a scene and a character all begin here.

mod accessor;
mod clips;
mod document;
mod files;
mod materials;
mod meshes;
mod pictures;
mod raw;
mod skins;
mod unpack;

pub(super) use clips::{Channel, Clip, Property};
pub(in crate::skate) use files::Files;
pub(in crate::skate) use skins::{Influences, Skin};

use super::{Model, Patch};
use crate::platform::{Progress, without_panic};
use crate::scene::convert::FURTHEST;
use document::{Document, damaged};
use glam::{Mat4, Vec3};
use meshes::Meshes;
use std::collections::{BTreeMap, HashSet};

const MOST_TRIANGLES: usize = 10_000_000;
const DEEPEST_NODE: usize = 10_000;

pub(in crate::skate) struct Asset {
    /// One for each of the file's nodes, in its order.
    pub parts: Vec<Part>,
    /// Those that are in the file's scene, parents first.
    pub order: Vec<usize>,
    pub skins: Vec<Skin>,
    /// The part that a VRM gives for each of its bones' names.
    pub humanoid: BTreeMap<String, usize>,
    pub warnings: Vec<String>,
    pub(super) clips: Vec<Clip>,
    /// Metres in each of its units.
    pub(super) scale: f32,
}

pub(in crate::skate) struct Part {
    pub name: String,
    pub parent: Option<usize>,
    pub local: Mat4,
    pub world: Mat4,
    /// It is in the file's scene, and neither it nor anything above it is hidden.
    pub is_shown: bool,
    pub has_mesh: bool,
    pub skin: Option<usize>,
    /// In its own space, and not yet bent by any skin.
    pub patches: Vec<Patch>,
    /// What its name, or that of a part above it, says.
    is_decoration: Option<bool>,
}

impl Asset {
    pub fn read(files: Files, scale: f64, progress: &Progress) -> Result<Self, String> {
        let gather = || {
            let bytes = files.model()?;
            Self::gather(&Document::open(files, &bytes)?, scale as f32, progress)
        };
        without_panic(gather).map_err(damaged)?
    }

    /// Whether a file has a skin or a VRM's map of bones. It is quicker than reading all of it.
    pub fn is_rigged(files: Files) -> bool {
        let look = || Document::outline(&files.model().ok()?).ok();
        let raw = without_panic(look).ok().flatten();
        raw.is_some_and(|raw| !raw.skins.is_empty() || !raw.humanoid().is_empty())
    }

    fn gather(document: &Document, scale: f32, progress: &Progress) -> Result<Self, String> {
        let mut asset = Self {
            parts: parts_of(document)?,
            order: Vec::new(),
            skins: Vec::new(),
            humanoid: document.raw.humanoid(),
            warnings: Vec::new(),
            clips: Vec::new(),
            scale,
        };
        asset.humanoid.retain(|_, part| *part < asset.parts.len());
        asset.walk(document)?;
        asset.skins = Skin::all_of(document, &mut asset.warnings);
        asset.read_meshes(document, progress)?;
        asset.clips = Clip::all_of(document, &mut asset.warnings);
        asset.order.iter().try_for_each(|part| asset.check_reach(*part))?;
        Ok(asset)
    }

    /// Finds what is in the file's scene, and where.
    fn walk(&mut self, document: &Document) -> Result<(), String> {
        let roots = document.raw.roots().unwrap_or_else(|| {
            (0..self.parts.len()).filter(|part| self.parts[*part].parent.is_none()).collect()
        });
        let mut pending: Vec<_> = roots.into_iter().map(|root| (root, None::<usize>, 1)).collect();
        let mut visited = vec![false; self.parts.len()];
        while let Some((index, parent, depth)) = pending.pop() {
            let node = document.checked.nodes().nth(index);
            let node = node.ok_or_else(|| damaged("its scene names a node that is not there"))?;
            if std::mem::replace(&mut visited[index], true) {
                return Err(self.at(index, "it is in the scene twice, or is its own ancestor"));
            }
            if depth > DEEPEST_NODE {
                return Err(self.at(index, format!("it is nested more than {DEEPEST_NODE} deep")));
            }
            let above = parent.map(|parent| &self.parts[parent]);
            let (world, is_shown, is_decoration) = above
                .map_or((Mat4::from_scale(Vec3::splat(self.scale)), true, None), |above| {
                    (above.world, above.is_shown, above.is_decoration)
                });
            let (part, raw) = (&mut self.parts[index], &document.raw.nodes[index]);
            (part.parent, part.world) = (parent, world * part.local);
            part.is_shown = is_shown && raw.extensions["KHR_node_visibility"]["visible"] != false;
            part.is_decoration = part.is_decoration.or(is_decoration);
            pending.extend(node.children().map(|child| (child.index(), Some(index), depth + 1)));
            self.order.push(index);
        }
        // What is outside the scene may be in a circle.
        for (part, _) in self.parts.iter_mut().zip(visited).filter(|(_, visited)| !visited) {
            part.parent = None;
        }
        Ok(())
    }

    /// Everything is counted before it is read.
    fn read_meshes(&mut self, document: &Document, progress: &Progress) -> Result<(), String> {
        let nodes = self.order.iter().filter_map(|part| document.checked.nodes().nth(*part));
        let nodes: Vec<_> = nodes.filter(|node| node.mesh().is_some()).collect();
        let mut total = 0_usize;
        for node in &nodes {
            let count = meshes::triangle_count(document, node);
            total = total.saturating_add(count.map_err(|cause| self.at(node.index(), cause))?);
        }
        if total > MOST_TRIANGLES {
            return Err(format!("it has {total} triangles, and the limit is {MOST_TRIANGLES}"));
        }
        let mut meshes = Meshes::new(document);
        for (done, node) in nodes.iter().enumerate() {
            progress.report("Reading meshes", 0.1 + 0.4 * done as f32 / nodes.len() as f32);
            let patches = meshes.of(node, self.parts[node.index()].is_decoration);
            self.parts[node.index()].patches =
                patches.map_err(|cause| self.at(node.index(), cause))?;
        }
        self.warnings.extend(meshes.into_warnings());
        Ok(())
    }

    fn check_reach(&self, part: usize) -> Result<(), String> {
        let is_astray = |place: &Vec3| !place.abs().cmple(Vec3::splat(FURTHEST as f32)).all();
        let patches = self.in_world(part);
        match patches.iter().flat_map(Patch::placed_triangles).flatten().find(is_astray) {
            Some(place) if place.is_finite() => {
                Err(self.at(part, "it is more than 1000 km from the origin; try --scale"))
            }
            Some(_) => Err(self.at(part, "a position is not a finite number")),
            None => Ok(()),
        }
    }

    /// A part's patches where the file's nodes put them.
    pub fn in_world(&self, part: usize) -> Vec<Patch> {
        self.posed(part, &|part| self.parts[part].world)
    }

    /// The same, with each part placed by `world`.
    pub fn posed(&self, part: usize, world: &dyn Fn(usize) -> Mat4) -> Vec<Patch> {
        let place = |patch: &Patch| match self.skin_of(part, patch) {
            Some(skin) => skin.bend(patch, world),
            None => patch.moved(world(part)),
        };
        self.parts[part].patches.iter().map(place).collect()
    }

    pub fn skin_of(&self, part: usize, patch: &Patch) -> Option<&Skin> {
        let skin = self.skins.get(self.parts[part].skin?)?;
        (!skin.joints.is_empty() && !patch.influences.is_empty()).then_some(skin)
    }

    /// A part, and then each above it.
    pub fn lineage(&self, part: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(part), |part| self.parts[*part].parent)
    }

    /// All that is shown and that no animation moves.
    pub fn still(&self) -> Model {
        // A copy in the same place would only be drawn over the first.
        let (moves, mut seen) = (self.moving_parts(), HashSet::new());
        let is_new = |patch: &Patch| {
            let arrays = (patch.positions.as_ptr(), patch.triangles.as_ptr());
            seen.insert((arrays, patch.transform.to_cols_array().map(f32::to_bits)))
        };
        let parts = self.order.iter().filter(|part| self.parts[**part].is_shown && !moves[**part]);
        Model { patches: parts.flat_map(|part| self.in_world(*part)).filter(is_new).collect() }
    }

    /// For each part, whether an animation that plays moves it.
    pub(super) fn moving_parts(&self) -> Vec<bool> {
        let mut moves = vec![false; self.parts.len()];
        let playing = self.clips.iter().filter(|clip| clip.plays);
        playing.flat_map(|clip| &clip.channels).for_each(|channel| moves[channel.part] = true);
        for part in &self.order {
            moves[*part] |= self.parts[*part].parent.is_some_and(|parent| moves[parent]);
        }
        moves
    }

    /// With those that only matter in a park.
    pub fn warnings_as_a_park(&self) -> Vec<String> {
        let moves = self.moving_parts();
        let bends = |part: &&usize| {
            let own = &self.parts[**part];
            let skin = own.skin.and_then(|skin| self.skins.get(skin)).filter(|_| own.is_shown);
            let is_animated = |joint: &usize| moves[*joint];
            self.clips.iter().any(|clip| clip.morphs.contains(part))
                || skin.is_some_and(|skin| skin.joints.iter().any(is_animated))
        };
        let stiff = self.order.iter().find(bends).map(|part| {
            self.at(*part, "an animation bends it, which is not played: only whole nodes move")
        });
        self.warnings.iter().cloned().chain(stiff).collect()
    }

    fn at(&self, part: usize, cause: impl std::fmt::Display) -> String {
        at(&self.parts[part].name, part, cause)
    }
}

fn at(name: &str, index: usize, cause: impl std::fmt::Display) -> String {
    match name {
        "" => format!("node `{index}`: {cause}"),
        _ => format!("node `{name}`: {cause}"),
    }
}

/// Not yet placed, and with no triangles.
fn parts_of(document: &Document) -> Result<Vec<Part>, String> {
    let part = |node: gltf::Node| Part {
        name: node.name().unwrap_or_default().to_owned(),
        parent: None,
        local: Mat4::from_cols_array_2d(&node.transform().matrix()),
        world: Mat4::IDENTITY,
        is_shown: false,
        has_mesh: node.mesh().is_some(),
        skin: document.raw.nodes[node.index()].skin,
        patches: Vec::new(),
        is_decoration: node.name().and_then(materials::is_decoration_by_name),
    };
    let mut parts: Vec<Part> = document.checked.nodes().map(part).collect();
    for node in document.checked.nodes() {
        for child in node.children().map(|child| child.index()) {
            if parts[child].parent.replace(node.index()).is_some() {
                let cause = "it has two parents, or is its own ancestor";
                return Err(at(&parts[child].name, child, cause));
            }
        }
    }
    Ok(parts)
}
