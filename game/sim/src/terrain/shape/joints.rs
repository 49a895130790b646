//! The level edges by which pieces are joined, and how one piece changes to suit another.

use super::flow::PIPE_SHELL;
use super::sunken::RIM;
use super::{Rim, Shape, Transition, path};
use glam::{Mat4, Quat, Vec2, Vec3};
use std::f32::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    pub ends: [Vec3; 2],
    /// Level, toward where the other piece goes.
    pub outward: Vec3,
    pub kind: JointKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JointKind {
    /// Where a ramp is ridden onto.
    Toe,
    /// The foot of a side, whose profile may carry on into the next piece.
    Side,
    /// Any other edge on the ground.
    Foot,
    /// The edge of a deck, or of the ground.
    Top,
    /// The ground's edge from within, for a piece to stand flush with.
    Brink,
}

/// A ramp that rises toward +Z from a toe through the origin.
struct Ramp {
    width: f64,
    /// The metres along Z and up at which its deck begins.
    lip: Vec2,
    deck: f64,
}

impl Joint {
    pub fn middle(&self) -> Vec3 {
        self.ends[0].midpoint(self.ends[1])
    }

    pub fn transformed(self, transform: Mat4) -> Self {
        let ends = self.ends.map(|end| transform.transform_point3(end));
        let across = (ends[1] - ends[0]).cross(Vec3::Y).normalize_or_zero();
        let outward = across * across.dot(transform.transform_vector3(self.outward)).signum();
        Self { ends, outward, ..self }
    }

    fn across(middle: Vec3, outward: Vec3, length: f32, kind: JointKind) -> Self {
        let half = Vec3::Y.cross(outward) * length / 2.0;
        Self { ends: [middle - half, middle + half], outward, kind }
    }
}

impl Ramp {
    fn curved(transition: &Transition, width: f64) -> Self {
        Self { width, lip: transition.face().end(), deck: transition.deck }
    }

    /// The toe; the sides at -X and +X; then the back's foot and top, and the sides of any deck.
    fn joints(&self) -> Vec<Joint> {
        let (width, deck) = (self.width as f32, self.deck as f32);
        let (back, top) = (self.lip.x + deck, Vec3::Y * self.lip.y);
        let sides = |middle: Vec3, length: f32, kind| {
            [Vec3::NEG_X, Vec3::X]
                .map(|side| Joint::across(middle + side * width / 2.0, side, length, kind))
        };
        let mut joints = vec![Joint::across(Vec3::ZERO, Vec3::NEG_Z, width, JointKind::Toe)];
        joints.extend(sides(Vec3::Z * back / 2.0, back, JointKind::Side));
        joints.push(Joint::across(Vec3::Z * back, Vec3::Z, width, JointKind::Foot));
        joints.push(Joint::across(Vec3::Z * back + top, Vec3::Z, width, JointKind::Top));
        let deck_sides = sides(Vec3::Z * (back - deck / 2.0) + top, deck, JointKind::Top);
        joints.extend(deck_sides.into_iter().filter(|_| deck > 0.0));
        joints
    }
}

/// The edges at -Z and +Z are of the first kind, and those at -X and +X of the second.
fn rectangle(width: f64, length: f64, height: f64, kinds: [JointKind; 2]) -> Vec<Joint> {
    let (size, middle) = (Vec3::new(width as f32, 0.0, length as f32), Vec3::Y * height as f32);
    let edge = |outward: Vec3, length: f32, kind| {
        Joint::across(middle + outward * size / 2.0, outward, length, kind)
    };
    let ends = [Vec3::NEG_Z, Vec3::Z].map(|outward| edge(outward, size.x, kinds[0]));
    let sides = [Vec3::NEG_X, Vec3::X].map(|outward| edge(outward, size.z, kinds[1]));
    [ends, sides].concat()
}

fn brinks(width: f64, length: f64, height: f64) -> Vec<Joint> {
    let edges = rectangle(width, length, height, [JointKind::Brink; 2]).into_iter();
    edges.map(|edge| Joint { outward: -edge.outward, ..edge }).collect()
}

fn turned(joints: Vec<Joint>, turn: f32, offset: Vec3) -> Vec<Joint> {
    let transform = Mat4::from_rotation_translation(Quat::from_rotation_y(turn), offset);
    joints.into_iter().map(|joint| joint.transformed(transform)).collect()
}

impl Shape {
    /// In its own space. A change of size keeps their number and their order.
    #[doc(hidden)]
    pub fn joints(&self) -> Vec<Joint> {
        use JointKind::{Foot, Side, Toe, Top};
        let lip = |run: f64, height: f64| Vec2::new(run as f32, height as f32);
        let run_of = |height: f64, angle: f64| height / angle.to_radians().tan();
        let sunken = |width: f64, length: f64| {
            let margin = 2.0 * f64::from(self.basin().map_or(0.0, |basin| basin.run()) + RIM);
            // Its corners are round, so an edge is no longer than the floor.
            let ends = rectangle(width, length + margin, 0.0, [Foot; 2]);
            [&ends[..2], &rectangle(width + margin, length, 0.0, [Foot; 2])[2..]].concat()
        };
        match self {
            Self::Island(island) if island.rim == Rim::Open => {
                let (width, length) = (island.width, island.length);
                [rectangle(width, length, 0.0, [Top; 2]), brinks(width, length, 0.0)].concat()
            }
            Self::Island(island) => brinks(island.width, island.length, 0.0),
            Self::Platform(super::Platform { height, width, length }) => [
                rectangle(*width, *length, 0.0, [Foot; 2]),
                rectangle(*width, *length, *height, [Top; 2]),
                brinks(*width, *length, *height),
            ]
            .concat(),
            Self::QuarterPipe(pipe) => Ramp::curved(&pipe.transition, pipe.width).joints(),
            Self::HalfPipe(pipe) => {
                let wall = Ramp::curved(&pipe.transition, pipe.width).joints();
                let toe = Vec3::Z * pipe.flat as f32 / 2.0;
                [turned(wall.clone(), 0.0, toe), turned(wall, PI, -toe)].concat()
            }
            Self::Bowl(bowl) => {
                let back = 2.0 * (f64::from(bowl.transition.face().end().x) + bowl.transition.deck);
                rectangle(bowl.width + back, bowl.length + back, bowl.transition.height, [Top; 2])
            }
            Self::BowlCorner(corner) => {
                let end = |side: usize, turn: f32| {
                    let edge = Ramp::curved(&corner.transition, 0.0).joints()[side];
                    let toe = Quat::from_rotation_y(turn) * Vec3::Z * corner.inner_radius as f32;
                    turned(vec![edge], turn, toe)
                };
                [end(1, 0.0), end(2, corner.angle.to_radians() as f32)].concat()
            }
            Self::CurvedRamp(ramp) => {
                let stations = path::through(&ramp.points);
                let end = |side: usize, at: usize| {
                    let edge = Ramp::curved(&ramp.transition, 0.0).joints()[side];
                    let (toe, outward) = (stations[at].position, stations[at].outward);
                    turned(vec![edge], outward.x.atan2(outward.z), toe)
                };
                [end(1, 0), end(2, stations.len() - 1)].concat()
            }
            Self::Hip(hip) => {
                let wall = Ramp::curved(&hip.transition, hip.length);
                let of_side = |side: f32, outer: usize| {
                    let (all, outward) = (wall.joints(), hip.outward(side));
                    let middle = Vec3::Y.cross(outward) * side * hip.length as f32 / 2.0;
                    let own = vec![all[0], all[outer], all[outer + 4]];
                    turned(own, outward.x.atan2(outward.z), middle - outward * wall.lip.x)
                };
                [of_side(1.0, 2), of_side(-1.0, 1)].concat()
            }
            Self::Spine(spine) => {
                rectangle(spine.width, 2.0 * f64::from(spine.profile().end().x), 0.0, [Toe, Side])
            }
            Self::Bank(bank) => {
                let lip = lip(run_of(bank.height, bank.angle), bank.height);
                Ramp { width: bank.width, lip, deck: bank.deck }.joints()
            }
            Self::Kicker(kicker) => {
                let lip = lip(kicker.length.max(kicker.height), kicker.height);
                Ramp { width: kicker.width, lip, deck: 0.0 }.joints()
            }
            Self::RollIn(slope) => {
                Ramp { width: slope.width, lip: slope.slope().end(), deck: slope.deck }.joints()
            }
            Self::Stairs(stairs) => {
                let lip = lip(stairs.run(), stairs.height());
                let mut joints = Ramp { width: stairs.width, lip, deck: stairs.deck }.joints();
                joints[0].kind = Foot;
                joints
            }
            Self::Hubba(hubba) => {
                let lip = lip(hubba.run, hubba.rise);
                Ramp { width: hubba.width, lip, deck: hubba.deck }.joints()[1..4].to_vec()
            }
            Self::Roller(roller) => {
                let length = roller.length * f64::from(roller.count);
                let joints = rectangle(roller.width, length, 0.0, [Toe, Side]);
                turned(joints, 0.0, Vec3::Z * length as f32 / 2.0)
            }
            Self::Funbox(funbox) => {
                let banks = 2.0 * run_of(funbox.height, funbox.angle);
                rectangle(funbox.width + banks, funbox.length + banks, 0.0, [Toe; 2])
            }
            Self::Pyramid(pyramid) => {
                let toe = |side: &[Vec3]| {
                    let outward = (side[0] + side[1]).normalize();
                    Joint { ends: [side[0], side[1]], outward, kind: Toe }
                };
                pyramid.ring(pyramid.reach(), 0.0).windows(2).map(toe).collect()
            }
            Self::FullPipe(pipe) => {
                let width = pipe.flat + 2.0 * (pipe.radius + f64::from(PIPE_SHELL));
                rectangle(width, pipe.length, 0.0, [Foot; 2])
            }
            Self::Ledge(ledge) => rectangle(ledge.width, ledge.length, 0.0, [Foot; 2]),
            Self::Wall(wall) => rectangle(wall.thickness, wall.length, 0.0, [Foot; 2]),
            Self::SunkenBowl(bowl) => sunken(bowl.width, bowl.length),
            Self::Pool(pool) => sunken(pool.width, pool.length),
            _ => Vec::new(),
        }
    }

    /// With its deck this many metres up. `None` for one that is moved up or down instead.
    #[doc(hidden)]
    pub fn raised_to(&self, height: f64) -> Option<Self> {
        let mut shape = self.clone();
        match &mut shape {
            Self::Bank(bank) => bank.height = height,
            Self::Kicker(kicker) => kicker.height = height,
            Self::RollIn(slope) => slope.height = height,
            Self::Platform(platform) => platform.height = height,
            Self::Stairs(stairs) => {
                stairs.steps = (height / stairs.rise).round().max(1.0) as u32;
                stairs.rise = height / f64::from(stairs.steps);
            }
            other => other.transition_mut()?.height = height,
        }
        Some(shape)
    }

    /// With the profile that carries on from a piece at its side.
    #[doc(hidden)]
    pub fn matched_to(&self, neighbour: &Self) -> Self {
        let (mut shape, mut neighbour) = (self.clone(), neighbour.clone());
        if let (Some(own), Some(other)) = (shape.radius_mut(), neighbour.radius_mut()) {
            *own = *other;
        }
        match (&mut shape, neighbour) {
            (Self::Bank(bank), Self::Bank(other)) => bank.angle = other.angle,
            (Self::Hubba(hubba), Self::Stairs(stairs)) if stairs.steps > 1 => {
                (hubba.rise, hubba.run, hubba.deck) = (stairs.height(), stairs.run(), stairs.deck);
            }
            _ => {}
        }
        shape
    }

    fn radius_mut(&mut self) -> Option<&mut f64> {
        match self {
            Self::Spine(spine) => Some(&mut spine.radius),
            other => Some(&mut other.transition_mut()?.radius),
        }
    }

    fn transition_mut(&mut self) -> Option<&mut Transition> {
        match self {
            Self::QuarterPipe(pipe) => Some(&mut pipe.transition),
            Self::HalfPipe(pipe) => Some(&mut pipe.transition),
            Self::Bowl(bowl) => Some(&mut bowl.transition),
            Self::BowlCorner(corner) => Some(&mut corner.transition),
            Self::Hip(hip) => Some(&mut hip.transition),
            Self::CurvedRamp(ramp) => Some(&mut ramp.transition),
            _ => None,
        }
    }
}
