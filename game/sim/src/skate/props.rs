//! Cones and crates: rapier's rigid bodies, which the rider scatters and which never slow the board.

use super::Event;
use super::board::{Board, RADIUS};
use super::feature::{Feature, Placed};
use super::rig::Frame;
use crate::TICK;
use crate::terrain::Terrain;
use glam::{DQuat, DVec3};
use rapier3d::prelude::*;

/// In metres.
pub const CONE_HEIGHT: f32 = 0.6;
pub const CONE_RADIUS: f32 = 0.2;
pub const CRATE_SIDE: f32 = 0.6;
/// Props collide with the terrain this far round where any of them started, in metres.
const RANGE: f64 = 30.0;
/// A sleeping world is not stepped until the rider is this near a prop, in metres.
const NEAR: f64 = 1.2;
/// A prop that gains this much speed in a tick, in m/s, has been knocked.
const KNOCK: f32 = 1.5;

pub(super) struct Props {
    /// Each prop's place among the features, and its body.
    props: Vec<(usize, RigidBodyHandle)>,
    rider: RigidBodyHandle,
    /// Below this height a prop has gone into the void.
    abyss: f32,
    world: World,
}

#[derive(Default)]
struct World {
    pipeline: PhysicsPipeline,
    islands: IslandManager,
    broad_phase: BroadPhaseBvh,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    joints: ImpulseJointSet,
    multibody_joints: MultibodyJointSet,
    ccd: CCDSolver,
}

impl Props {
    /// `None` where the features hold none.
    pub fn new(features: &[Placed], terrain: &Terrain) -> Option<Self> {
        let (mut world, mut props) = (World::default(), Vec::new());
        for (index, placed) in features.iter().enumerate() {
            let (shape, height) = match placed.feature {
                Feature::Cone => {
                    (ColliderBuilder::cone(CONE_HEIGHT / 2.0, CONE_RADIUS), CONE_HEIGHT)
                }
                Feature::Crate => (
                    ColliderBuilder::cuboid(CRATE_SIDE / 2.0, CRATE_SIDE / 2.0, CRATE_SIDE / 2.0),
                    CRATE_SIDE,
                ),
                _ => continue,
            };
            let body = RigidBodyBuilder::dynamic()
                .translation(placed.position.as_vec3())
                .rotation(Vector::Y * placed.heading as f32);
            let body =
                body.linear_damping(0.4).angular_damping(2.0).ccd_enabled(true).sleeping(true);
            props.push((
                index,
                world.add(body, shape.translation(Vector::Y * height / 2.0).restitution(0.25)),
            ));
        }
        props.first()?;
        let is_in_range = |corners: &&[Vector; 3]| {
            let (low, high) = (
                corners[0].min(corners[1]).min(corners[2]).as_dvec3(),
                corners[0].max(corners[1]).max(corners[2]).as_dvec3(),
            );
            props
                .iter()
                .map(|(index, _)| features[*index].position)
                .any(|place| place.clamp(low, high).distance(place) < RANGE)
        };
        let corners: Vec<Vector> =
            terrain.triangles().iter().filter(is_in_range).flatten().copied().collect();
        let indices = (0..corners.len() as u32 / 3)
            .map(|triangle| [0, 1, 2].map(|corner| 3 * triangle + corner))
            .collect();
        if let Ok(ground) = ColliderBuilder::trimesh(corners, indices) {
            world.colliders.insert(ground);
        }
        let abyss = terrain.bounds().map_or(0.0, |(low, _)| low.y as f32) - 50.0;
        let rider = RigidBodyBuilder::kinematic_velocity_based().translation(Vector::Y * abyss);
        let rider = world.add(
            rider,
            ColliderBuilder::capsule_y(0.45, RADIUS as f32).translation(Vector::Y * 0.35),
        );
        Some(Self { props, rider, abyss, world })
    }

    pub fn step(&mut self, board: &Board, gravity: f64, events: &mut Vec<Event>) {
        let bodies = &mut self.world.bodies;
        let is_stirring = |body: &RigidBody| {
            body.is_enabled()
                && (!body.is_sleeping()
                    || body.translation().as_dvec3().distance(board.center())
                        < NEAR + board.velocity().length() * TICK)
        };
        if !self.props.iter().any(|(_, body)| is_stirring(&bodies[*body])) {
            return;
        }
        bodies[self.rider]
            .set_translation((board.center() - board.velocity() * TICK).as_vec3(), true);
        bodies[self.rider].set_linvel(board.velocity().as_vec3(), true);
        let before: Vec<Vector> =
            self.props.iter().map(|(_, body)| bodies[*body].linvel()).collect();
        self.world.step(gravity as f32);
        for ((feature, body), before) in self.props.iter().zip(before) {
            let body = &mut self.world.bodies[*body];
            if body.linvel().length() > before.length() + KNOCK {
                // A flat shove only slides it. Some lift sends it flying.
                body.set_linvel(
                    body.linvel() + Vector::Y * 0.35 * (body.linvel() - before).length(),
                    true,
                );
                events.push(Event::Knock { feature: *feature });
            }
            if body.translation().y < self.abyss {
                body.set_enabled(false);
            }
        }
    }

    /// Where a feature is now, if it is a prop.
    pub fn frame(&self, feature: usize) -> Option<Frame> {
        let body = &self.world.bodies[self.props.iter().find(|(index, _)| *index == feature)?.1];
        let (position, rotation): (DVec3, DQuat) =
            (body.translation().as_dvec3(), body.rotation().as_dquat());
        Some(Frame { position, rotation: rotation.normalize() })
    }
}

impl World {
    fn add(&mut self, body: RigidBodyBuilder, collider: ColliderBuilder) -> RigidBodyHandle {
        let body = self.bodies.insert(body);
        self.colliders.insert_with_parent(collider, body, &mut self.bodies);
        body
    }

    fn step(&mut self, gravity: f32) {
        let parameters = IntegrationParameters { dt: TICK as f32, ..Default::default() };
        self.pipeline.step(
            Vector::NEG_Y * gravity,
            &parameters,
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.joints,
            &mut self.multibody_joints,
            &mut self.ccd,
            &(),
            &(),
        );
    }
}
