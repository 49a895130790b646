//! Makes rigged characters as different tools would export them: a tube on each bone.

use crate::gltf::Gltf;
use glam::{Mat4, Quat, Vec3};
use serde_json::{Value, json};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    Mixamo,
    Rigify,
    Unreal,
    Godot,
    KayKit,
    /// `Bone.001` and so on.
    Numbers,
}

/// Lengths are in metres.
#[derive(Clone, Copy, Debug)]
pub struct Character {
    pub naming: Naming,
    pub leg: f32,
    pub arm: f32,
    pub head_radius: f32,
    /// From a T pose down, in radians.
    pub arm_droop: f32,
    pub has_knees: bool,
    pub has_collar_bones: bool,
    pub has_twist_bones: bool,
    pub has_fingers: bool,
    /// With controls that move nothing, and feet that hang from those.
    pub has_controls: bool,
    /// The space that it is modelled in. Its root node undoes this.
    pub space: Mat4,
    /// Round each tube, and along it.
    pub detail: u32,
}

/// It stands on the origin and faces +Z.
pub struct Bone {
    pub name: String,
    /// What traces call it, if they do.
    pub role: String,
    pub parent: Option<usize>,
    pub place: Vec3,
    /// The ends and the radius of what it moves.
    pub tube: Option<([Vec3; 2], f32)>,
}

/// The height of an ankle, in metres.
pub const ANKLE: f32 = 0.08;

/// Each part in the words of each `Naming`. `#` is the side.
const NAMES: [(&str, [&str; 5]); 12] = [
    ("pelvis", ["mixamorig:Hips", "DEF-spine", "pelvis", "Hips", "hips"]),
    ("spine", ["mixamorig:Spine", "DEF-spine.001", "spine_01", "Spine", "spine"]),
    ("chest", ["mixamorig:Spine2", "DEF-spine.003", "spine_03", "Chest", "chest"]),
    ("neck", ["mixamorig:Neck", "DEF-spine.004", "neck_01", "Neck", "neck"]),
    ("head", ["mixamorig:Head", "DEF-spine.006", "head", "Head", "head"]),
    ("collar", ["mixamorig:#Shoulder", "DEF-shoulder.#", "clavicle_#", "#Shoulder", "collar.#"]),
    ("shoulder", ["mixamorig:#Arm", "DEF-upper_arm.#", "upperarm_#", "#UpperArm", "upperarm.#"]),
    ("elbow", ["mixamorig:#ForeArm", "DEF-forearm.#", "lowerarm_#", "#LowerArm", "lowerarm.#"]),
    ("hand", ["mixamorig:#Hand", "DEF-hand.#", "hand_#", "#Hand", "wrist.#"]),
    ("hip", ["mixamorig:#UpLeg", "DEF-thigh.#", "thigh_#", "#UpperLeg", "upperleg.#"]),
    ("knee", ["mixamorig:#Leg", "DEF-shin.#", "calf_#", "#LowerLeg", "lowerleg.#"]),
    ("foot", ["mixamorig:#Foot", "DEF-foot.#", "foot_#", "#Foot", "foot.#"]),
];

impl Default for Character {
    fn default() -> Self {
        Self {
            naming: Naming::Mixamo,
            leg: 0.86,
            arm: 0.54,
            head_radius: 0.11,
            arm_droop: 0.0,
            has_knees: true,
            has_collar_bones: true,
            has_twist_bones: false,
            has_fingers: false,
            has_controls: false,
            space: Mat4::IDENTITY,
            detail: 4,
        }
    }
}

struct Rigging<'a> {
    character: &'a Character,
    bones: Vec<Bone>,
}

impl Rigging<'_> {
    /// `side` is 1 for the left, -1 for the right and 0 for the middle.
    fn add(&mut self, part: &str, side: f32, parent: usize, ends: [Vec3; 2], radius: f32) -> usize {
        let (naming, is_right) = (self.character.naming, usize::from(side < 0.0));
        let sides = [["Left", "Right"], ["L", "R"], ["l", "r"], ["Left", "Right"], ["l", "r"]];
        let known = NAMES.iter().find(|(own, _)| *own == part);
        let name = match known.and_then(|(_, names)| names.get(naming as usize)) {
            Some(name) => name.replace('#', sides[naming as usize][is_right]),
            None if naming == Naming::Numbers => format!("Bone.{:03}", self.bones.len()),
            None => format!("{part}.{}", ["L", "R"][is_right]),
        };
        let role =
            if side == 0.0 { part.to_owned() } else { format!("{part}_{}", ["l", "r"][is_right]) };
        let tube = (radius > 0.0).then_some((ends, radius));
        self.bones.push(Bone { name, role, parent: Some(parent), place: ends[0], tube });
        self.bones.len() - 1
    }

    /// Returns the bone that the next hangs from.
    fn add_split(
        &mut self,
        part: &str,
        side: f32,
        parent: usize,
        [from, to]: [Vec3; 2],
        radius: f32,
    ) -> usize {
        if !self.character.has_twist_bones {
            return self.add(part, side, parent, [from, to], radius);
        }
        let first = self.add(part, side, parent, [from, from.midpoint(to)], radius);
        let second = self.add("twist", side, first, [from.midpoint(to), to], radius);
        if self.character.naming != Naming::Numbers {
            self.bones[second].name = format!("{}.001", self.bones[first].name);
        }
        second
    }

    fn add_leg(&mut self, side: f32, pelvis: usize) {
        let own = self.character;
        let [hip, knee, ankle] =
            [1.0, 0.5, 0.0].map(|share| Vec3::new(0.1 * side, ANKLE + share * own.leg, 0.0));
        let mut above = self.add_split(
            "hip",
            side,
            pelvis,
            [hip, if own.has_knees { knee } else { ankle }],
            0.07,
        );
        if own.has_knees {
            above = self.add_split("knee", side, above, [knee, ankle], 0.05);
        }
        if own.has_controls {
            self.add("knee_ik", side, 0, [knee + Vec3::Z; 2], 0.0);
            above = self.add("foot_ik", side, 0, [ankle; 2], 0.0);
        }
        let [heel, ball, toe] =
            [-0.05, 0.12, 0.19].map(|ahead| Vec3::new(ankle.x, ANKLE / 2.0, ahead));
        let foot = self.add("foot", side, above, [heel, ball], ANKLE / 2.0);
        self.bones[foot].place = ankle;
        self.add("toes", side, foot, [ball, toe], ANKLE / 2.0);
    }

    fn add_arm(&mut self, side: f32, chest: usize, height: f32) {
        let own = self.character;
        let (shoulder, way) = (
            Vec3::new(0.19 * side, height, 0.0),
            Quat::from_rotation_z(-own.arm_droop * side) * Vec3::X * side,
        );
        let [elbow, wrist, knuckle] =
            [own.arm / 2.0, own.arm, own.arm + 0.08].map(|out| shoulder + way * out);
        let mut above = chest;
        if own.has_collar_bones {
            above = self.add("collar", side, above, [shoulder.with_x(0.03 * side), shoulder], 0.05);
        }
        above = self.add_split("shoulder", side, above, [shoulder, elbow], 0.045);
        above = self.add_split("elbow", side, above, [elbow, wrist], 0.04);
        let hand = self.add("hand", side, above, [wrist, knuckle], 0.035);
        for across in [-0.025, 0.0, 0.025].into_iter().filter(|_| own.has_fingers) {
            let [root, middle, tip] =
                [0.0, 0.04, 0.07].map(|out| knuckle + way * out + Vec3::Z * across);
            let finger = self.add("finger", side, hand, [root, middle], 0.01);
            self.add("fingertip", side, finger, [middle, tip], 0.01);
        }
    }
}

impl Character {
    /// The first is the root.
    pub fn bones(&self) -> Vec<Bone> {
        let root = Bone {
            name: "Armature".into(),
            role: String::new(),
            parent: None,
            place: Vec3::ZERO,
            tube: None,
        };
        let mut rigging = Rigging { character: self, bones: vec![root] };
        let heights = [0.04, 0.16, 0.34, 0.54, 0.62, 0.62 + 2.0 * self.head_radius];
        let places = heights.map(|height| Vec3::Y * (ANKLE + self.leg + height));
        let trunk = [
            ("pelvis", 0.14),
            ("spine", 0.13),
            ("chest", 0.15),
            ("neck", 0.05),
            ("head", self.head_radius),
        ];
        for (parent, (part, radius)) in trunk.into_iter().enumerate() {
            rigging.add(part, 0.0, parent, [places[parent], places[parent + 1]], radius);
        }
        // The right comes first, so that nothing can rely on the order.
        for side in [-1.0, 1.0] {
            rigging.add_arm(side, 3, places[3].y - 0.05);
            rigging.add_leg(side, 1);
        }
        rigging.bones
    }

    /// Each bone is the node of the same number, and the mesh is the last.
    pub fn gltf(&self) -> Gltf {
        let (bones, mut positions, mut joints, mut indices) =
            (self.bones(), Vec::new(), Vec::new(), Vec::new());
        for (joint, (ends, radius)) in
            (0_u16..).zip(&bones).filter_map(|(joint, bone)| Some((joint, bone.tube?)))
        {
            let (first, (points, corners)) =
                (positions.len() as u32, tube(ends, radius, self.detail));
            positions
                .extend(points.iter().map(|point| self.space.transform_point3(*point).to_array()));
            joints.extend(points.iter().flat_map(|_| [joint, 0, 0, 0]).flat_map(u16::to_le_bytes));
            indices.extend(corners.into_iter().map(|corner| first + corner));
        }
        let mut model = Gltf::of(&positions).indexed(&indices);
        model.primitive()["attributes"]["JOINTS_0"] =
            model.accessor(&joints, 5123, "VEC4", positions.len()).into();
        model.primitive()["attributes"]["WEIGHTS_0"] =
            model.floats(&vec![[1.0, 0.0, 0.0, 0.0]; positions.len()]).into();

        // Each bone has axes of its own, as it does in any real file.
        let bound = |index: usize| {
            let turn = Quat::from_scaled_axis(Vec3::new(0.7, 1.3, -0.4) * index as f32);
            Mat4::from_rotation_translation(turn, self.space.transform_point3(bones[index].place))
        };
        let node = |(index, bone): (usize, &Bone)| {
            let children: Vec<usize> =
                (0..bones.len()).filter(|child| bones[*child].parent == Some(index)).collect();
            let local = bone.parent.map_or(self.space, bound).inverse() * bound(index);
            json!({"name": bone.name, "matrix": local.to_cols_array(), "children": children})
        };
        let mesh = json!({"name": "Body", "mesh": 0, "skin": 0});
        let nodes: Value = bones.iter().enumerate().map(node).chain([mesh]).collect();
        let binds = (0..bones.len()).flat_map(|index| bound(index).inverse().to_cols_array());
        let binds = model.accessor(
            &binds.flat_map(f32::to_le_bytes).collect::<Vec<_>>(),
            5126,
            "MAT4",
            bones.len(),
        );
        model.with("/nodes", nodes).with("/scenes/0/nodes", json!([0, bones.len()])).with(
            "/skins",
            json!([{"joints": Vec::from_iter(0..bones.len()), "inverseBindMatrices": binds}]),
        )
    }
}

/// Closed at both ends.
fn tube([from, to]: [Vec3; 2], radius: f32, detail: u32) -> (Vec<Vec3>, Vec<u32>) {
    let way = (to - from).normalize();
    let aside = if way.z.abs() > 0.9 { Vec3::X } else { way.cross(Vec3::Z).normalize() };
    let point = |ring: u32, step: u32| {
        let round = Quat::from_axis_angle(way, TAU * step as f32 / detail as f32) * aside;
        let is_cap = ring == 0 || ring == detail + 2;
        from.lerp(to, (ring.clamp(1, detail + 1) - 1) as f32 / detail as f32)
            + round * radius * f32::from(!is_cap)
    };
    let cells =
        |rings: u32| (0..rings).flat_map(move |ring| (0..detail).map(move |step| (ring, step)));
    let quad = |(ring, step): (u32, u32)| {
        let [here, next] = [step, (step + 1) % detail].map(|step| ring * detail + step);
        [here, next, next + detail, here, next + detail, here + detail]
    };
    (
        cells(detail + 3).map(|(ring, step)| point(ring, step)).collect(),
        cells(detail + 2).flat_map(quad).collect(),
    )
}
