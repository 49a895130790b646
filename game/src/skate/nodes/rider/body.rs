//! The robot, built round the pose from pebbles and capsules.
//!
//! Sizes are in metres for the shipped rider. The trunk and the limbs thicken with the shoulders'
//! width and the legs' length. The head, hands and shoes follow only the rider's height.

use super::{Outfit, parts::Parts};
use crate::render::{Ink, Vertex};
use driftlight_sim::skate::rig::{Frame, Limb, Pose, RestPose, SCARF_POINTS};
use glam::{DMat3, DQuat, DVec3, Vec3};

/// The shoulder width and leg length at which the sizes here are true.
const SHOULDERS: f64 = 0.38;
const LEG: f64 = 0.7;

/// Adds parts in frames whose X is the rider's left, Y up and Z the way it faces.
struct Sculptor<'a> {
    parts: &'a mut Parts,
    outfit: &'a Outfit,
    to_facing: DQuat,
    girth: f64,
    stature: f64,
}

/// A frame, and the scale of what is built on it.
#[derive(Clone, Copy)]
struct Mount(Frame, f64);

pub(super) fn add(parts: &mut Parts, rest: &RestPose, outfit: &Outfit, pose: &Pose) {
    let facing = rest.facing();
    let to_facing = DQuat::from_mat3(&DMat3::from_cols(DVec3::Y.cross(facing), DVec3::Y, facing));
    let width = rest.arms[0].root.distance(rest.arms[1].root) / SHOULDERS;
    let mut sculptor = Sculptor {
        parts,
        outfit,
        to_facing,
        girth: (width * width * rest.leg_length() / LEG).cbrt(),
        stature: (rest.head.y / RestPose::default().head.y).max(0.1),
    };
    sculptor.trunk(pose);
    sculptor.head(pose);
    sculptor.scarf(pose);
    for side in 0..2 {
        sculptor.leg(&pose.legs[side], pose.feet[side], rest.legs[side].end.y - rest.deck.y);
        sculptor.arm(&pose.arms[side]);
    }
}

impl Sculptor<'_> {
    fn mount(&self, position: DVec3, rotation: DQuat, scale: f64) -> Mount {
        Mount(Frame { position, rotation: rotation * self.to_facing }, scale)
    }

    fn pebble(
        &mut self,
        Mount(frame, scale): Mount,
        at: [f64; 3],
        radii: [f64; 3],
        boxiness: f32,
        ink: impl Into<Ink>,
    ) {
        let radii = DVec3::from(radii) * scale;
        let middle = frame.to_world(DVec3::from(at) * scale);
        let place = (middle.as_vec3(), frame.rotation.as_quat());
        self.parts.pebble(place, radii.as_vec3(), boxiness, ink.into());
    }

    fn rod(&mut self, ends: [(DVec3, f64); 2], scale: f64, ink: impl Into<Ink>) {
        let ends = ends.map(|(end, radius)| (end.as_vec3(), (radius * scale) as f32));
        self.parts.rod(ends, ink.into());
    }

    /// How much a limb narrows, to meet its hand or its shoe.
    fn taper(&self) -> f64 {
        self.stature / self.girth
    }

    /// Covers the end of a limb's upper part. Their sides line up, so the rim between them is even.
    fn cuff(&mut self, limb: &Limb, radius: f64, ink: impl Into<Ink>) {
        let rim = limb.joint.lerp(limb.root, 0.04);
        self.rod([(rim, radius), (limb.joint, radius)], self.girth, ink);
    }

    fn trunk(&mut self, pose: &Pose) {
        let (outfit, pelvis) = (self.outfit, pose.pelvis.position);
        let neck = pose.arms[0].root.midpoint(pose.arms[1].root);
        let half_spine = neck.distance(pelvis) / self.girth / 2.0;
        self.pebble(
            self.mount(pelvis, pose.pelvis.rotation, self.girth),
            [0.0, -0.01, 0.0],
            [0.15, 0.1, 0.115],
            0.25,
            outfit.trousers,
        );
        let chest = self.mount(pelvis.lerp(neck, 0.62), pose.chest, self.girth);
        self.pebble(chest, [0.0; 3], [0.175, 1.16 * half_spine, 0.135], 0.3, outfit.shell);
        self.pebble(
            chest,
            [0.0, 0.03, 0.125],
            [0.045, 0.045, 0.02],
            0.0,
            Ink::glowing(outfit.lights),
        );
        self.pebble(chest, [0.0, 0.0, -0.125], [0.11, 0.12, 0.055], 0.5, outfit.trim);
        self.pebble(
            chest,
            [0.0, -0.04, -0.175],
            [0.06, 0.016, 0.012],
            0.5,
            Ink::glowing(outfit.lights),
        );
        self.rod([(neck, 0.05), (pose.head.position, 0.04)], self.stature, outfit.trousers);
        let collar = self.mount(neck.lerp(pose.head.position, 0.3), pose.chest, self.stature);
        self.pebble(collar, [0.0; 3], [0.13, 0.05, 0.125], 0.15, outfit.scarf);
    }

    fn head(&mut self, pose: &Pose) {
        let (outfit, head) =
            (self.outfit, self.mount(pose.head.position, pose.head.rotation, self.stature));
        self.pebble(head, [0.0; 3], [0.165, 0.145, 0.155], 0.25, outfit.shell);
        self.pebble(
            head,
            [0.0, -0.008, 0.055],
            [0.163, 0.084, 0.115],
            0.35,
            Ink {
                glow: 0.6,
                ..outfit.trousers.lerp(fyrox::core::color::Color::BLACK, 0.45).into()
            },
        );
        // The eyes slide toward a turn, and narrow in a crouch.
        let (glance, open) = (0.025 * pose.glance, 0.036 * pose.eyes_open);
        for side in [-1.0, 1.0] {
            self.pebble(
                head,
                [0.052 * side + glance, -0.004, 0.164],
                [0.023, open, 0.01],
                0.2,
                Ink::glowing(outfit.lights),
            );
            self.pebble(head, [0.163 * side, -0.01, -0.04], [0.028, 0.06, 0.06], 0.2, outfit.trim);
        }
        let [root, tip] = [[0.165, 0.03, -0.02], [0.19, 0.2, -0.09]]
            .map(|at| head.0.to_world(DVec3::from(at) * self.stature));
        self.rod([(root, 0.009), (tip, 0.006)], self.stature, outfit.trousers);
        self.rod([(tip, 0.022), (tip, 0.022)], self.stature, Ink::glowing(outfit.lights));
    }

    /// `ankle` is the foot node's height above the sole.
    fn leg(&mut self, leg: &Limb, turn: DQuat, ankle: f64) {
        let outfit = self.outfit;
        self.rod([(leg.root, 0.078), (leg.joint, 0.06)], self.girth, outfit.trousers);
        self.rod([(leg.joint, 0.06), (leg.end, 0.044 * self.taper())], self.girth, outfit.trousers);
        self.rod(
            [(leg.joint, 0.061), (leg.joint.lerp(leg.end, 0.08), 0.064)],
            self.girth,
            outfit.trim,
        );
        self.cuff(leg, 0.071, outfit.trim);
        let foot = self.mount(leg.end + turn * DVec3::NEG_Y * ankle, turn, self.stature);
        self.pebble(foot, [0.0, 0.058, 0.045], [0.064, 0.05, 0.122], 0.3, outfit.shell);
        self.pebble(foot, [0.0, 0.02, 0.048], [0.07, 0.022, 0.132], 0.5, outfit.trim);
    }

    fn arm(&mut self, arm: &Limb) {
        let outfit = self.outfit;
        self.rod(
            [(arm.root, 0.072), (arm.root.lerp(arm.joint, 0.2), 0.066)],
            self.girth,
            outfit.trim,
        );
        self.rod([(arm.root, 0.056), (arm.joint, 0.046)], self.girth, outfit.trousers);
        self.rod([(arm.joint, 0.052), (arm.end, 0.038 * self.taper())], self.girth, outfit.shell);
        self.cuff(arm, 0.053, outfit.shell);
        let along = (arm.end - arm.joint).normalize_or_zero() * self.stature;
        self.rod([(arm.end, 0.05), (arm.end + along * 0.045, 0.058)], self.stature, outfit.trim);
        let thumb = (arm.root - arm.joint).reject_from(along).normalize_or_zero() * self.stature;
        self.rod(
            [(arm.end, 0.026), (arm.end + thumb * 0.062 + along * 0.02, 0.024)],
            self.stature,
            outfit.trim,
        );
    }

    /// A flattened tube, so that the cloth has two lit sides and never vanishes edge on.
    fn scarf(&mut self, pose: &Pose) {
        const SIDES: usize = 6;
        let (ink, stature) = (Ink::from(self.outfit.scarf), self.stature as f32);
        let flat = (pose.chest * self.to_facing * DVec3::new(0.5, 0.5, 0.7)).as_vec3();
        let point = |index: usize| pose.scarf[index.min(SCARF_POINTS - 1)].as_vec3();
        self.parts.mesh.grid(SCARF_POINTS + 1, SIDES + 1, |ring, side| {
            let along = (point(ring + 1) - point(ring.saturating_sub(2))).normalize_or(Vec3::NEG_Y);
            let wide = along.cross(flat).normalize_or(along.any_orthonormal_vector());
            let (sin, cos) = (std::f32::consts::TAU * side as f32 / SIDES as f32).sin_cos();
            let size =
                if ring == SCARF_POINTS { 0.0 } else { stature * (0.8 + 0.05 * ring as f32) };
            let (across, through) = (wide * cos, along.cross(wide) * sin);
            Vertex::new(
                point(ring) + (across * 0.05 + through * 0.014) * size,
                (across * 0.4 + through).normalize(),
                ink,
            )
        });
    }
}
