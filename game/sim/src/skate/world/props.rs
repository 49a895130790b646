//! Cones, crates and a scene's loose bodies: rapier's rigid bodies, which riders scatter and which
//! never slow a board.

use super::physics::{Physics, collider_of};
use crate::TICK;
use crate::skate::Event;
use crate::skate::board::RADIUS;
use crate::skate::feature::{Feature, Placed};
use crate::skate::rig::Frame;
use crate::skate::skater::Skater;
use crate::terrain::{Body, Terrain};
use glam::{DAffine3, DVec3};
use rapier3d::prelude::*;
use std::collections::BTreeMap;

/// In metres.
pub const CONE_HEIGHT: f32 = 0.6;
pub const CONE_RADIUS: f32 = 0.2;
pub const CRATE_SIDE: f32 = 0.6;
/// Props collide with the terrain this far round where any of them started, in metres.
const RANGE: f64 = 30.0;
/// Sleeping props are not stepped until a rider or a moving body is this near one, in metres.
const NEAR: f64 = 1.2;
/// A prop that gains this much speed in a tick, in m/s, has been knocked.
const KNOCK: f32 = 1.5;

/// A prop of any shape.
#[derive(Clone)]
pub struct LooseBody {
    pub body: RigidBodyBuilder,
    pub colliders: Vec<ColliderBuilder>,
}

/// By its place among the world's features, or among its loose bodies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prop {
    Feature(usize),
    Loose(usize),
}

struct Simulated {
    body: RigidBodyHandle,
    start: DVec3,
    /// In metres: how much further than a cone it reaches.
    size: f64,
}

pub(super) struct Props {
    props: BTreeMap<Prop, Simulated>,
    /// A stand-in for each skater, and for each of the terrain's bodies.
    riders: Vec<RigidBodyHandle>,
    movers: Vec<RigidBodyHandle>,
    ground: Option<ColliderHandle>,
    /// Below this height a prop has gone into the void.
    abyss: f32,
    physics: Physics,
}

impl Props {
    /// `None` where there are none.
    pub fn new(features: &[Placed], loose: &[LooseBody], terrain: &Terrain) -> Option<Self> {
        let (mut physics, mut props) = (Physics::default(), BTreeMap::new());
        let mut add = |prop, LooseBody { body, colliders }, size| {
            let body = physics.add(body, colliders);
            let start = physics.bodies[body].translation().as_dvec3();
            props.insert(prop, Simulated { body, start, size });
        };
        for (index, placed) in features.iter().enumerate() {
            LooseBody::of(placed).into_iter().for_each(|body| add(Prop::Feature(index), body, 0.0));
        }
        for (index, body) in loose.iter().enumerate() {
            add(Prop::Loose(index), body.clone(), body.radius());
        }
        props.first_key_value()?;

        let abyss = terrain.bounds().map_or(0.0, |(low, _)| low.y as f32) - 50.0;
        let (riders, movers) = (Vec::new(), Vec::new());
        let mut props = Self { props, riders, movers, ground: None, abyss, physics };
        props.lay_ground(terrain);
        Some(props)
    }

    /// Takes up what is still in the terrain.
    pub fn lay_ground(&mut self, terrain: &Terrain) {
        let is_in_range = |[a, b, c]: &[Vector; 3]| {
            let (low, high) = (a.min(*b).min(*c).as_dvec3(), a.max(*b).max(*c).as_dvec3());
            self.props.values().any(|prop| prop.start.clamp(low, high).distance(prop.start) < RANGE)
        };
        let ground = collider_of(terrain.triangles().iter().copied().filter(is_in_range));
        self.ground.take().into_iter().for_each(|old| self.physics.remove_collider(old));
        self.ground = ground.map(|ground| self.physics.colliders.insert(ground));
    }

    pub fn step(&mut self, skaters: &mut [Skater], terrain: &Terrain) {
        self.wake_near_movers(terrain);
        if !self.props.values().any(|prop| self.is_stirring(prop, skaters)) {
            return;
        }
        self.follow_skaters(skaters);
        self.follow_movers(terrain);
        let bodies = &self.physics.bodies;
        let before: Vec<Vector> =
            self.props.values().map(|prop| bodies[prop.body].linvel()).collect();
        self.physics.step(skaters[0].tuning.board.gravity as f32);

        for ((prop, Simulated { body, .. }), before) in self.props.iter().zip(before) {
            let body = &mut self.physics.bodies[*body];
            let place = body.translation().as_dvec3();
            let distance = |skater: &Skater| skater.board().center().distance(place);
            let nearest = skaters.iter_mut().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            // What a machine knocks over by itself is nobody's doing.
            let is_machines = || terrain.bodies().any(|(_, body)| is_moving_near(body, place, 0.0));
            if body.linvel().length() > before.length() + KNOCK
                && let Some(skater) =
                    nearest.filter(|near| distance(near) < 3.0 * NEAR || !is_machines())
            {
                // A flat shove only slides it. Some lift sends it flying.
                let lift = Vector::Y * 0.35 * (body.linvel() - before).length();
                body.set_linvel(body.linvel() + lift, true);
                skater.report(match *prop {
                    Prop::Feature(feature) => Event::Knock { feature },
                    Prop::Loose(body) => Event::Scatter { body },
                });
            }
            if body.translation().y < self.abyss {
                body.set_enabled(false);
            }
        }
    }

    pub fn frame(&self, prop: Prop) -> Option<Frame> {
        let body = &self.physics.bodies[self.props.get(&prop)?.body];
        let (position, rotation) = (body.translation().as_dvec3(), body.rotation().as_dquat());
        Some(Frame { position, rotation: rotation.normalize() })
    }

    fn is_stirring(&self, prop: &Simulated, skaters: &[Skater]) -> bool {
        let body = &self.physics.bodies[prop.body];
        let is_near = |skater: &Skater| {
            let reach = NEAR + prop.size + skater.board().world_velocity().length() * TICK;
            body.translation().as_dvec3().distance(skater.board().center()) < reach
        };
        body.is_enabled() && (!body.is_sleeping() || skaters.iter().any(is_near))
    }

    fn wake_near_movers(&mut self, terrain: &Terrain) {
        for (_, mover) in terrain.bodies().filter(|(_, body)| body.has_moved()) {
            for prop in self.props.values() {
                let place = self.physics.bodies[prop.body].translation().as_dvec3();
                if is_moving_near(mover, place, prop.size) {
                    self.physics.bodies[prop.body].wake_up(true);
                }
            }
        }
    }

    fn follow_skaters(&mut self, skaters: &[Skater]) {
        self.riders.resize_with(skaters.len(), || {
            let shape =
                ColliderBuilder::capsule_y(0.45, RADIUS as f32).translation(Vector::Y * 0.35);
            let body = RigidBodyBuilder::kinematic_velocity_based();
            self.physics.add(body.translation(Vector::Y * self.abyss), [shape])
        });
        for (rider, board) in self.riders.iter().zip(skaters.iter().map(Skater::board)) {
            let (rider, velocity) = (&mut self.physics.bodies[*rider], board.world_velocity());
            rider.set_translation((board.center() - velocity * TICK).as_vec3(), true);
            rider.set_linvel(velocity.as_vec3(), true);
        }
    }

    fn follow_movers(&mut self, terrain: &Terrain) {
        self.movers.resize_with(terrain.bodies().len(), || {
            self.physics.add(RigidBodyBuilder::kinematic_position_based(), [])
        });
        for (mover, (_, body)) in self.movers.iter().zip(terrain.bodies()) {
            let [before, now] = body.transforms();
            self.physics.bodies[*mover].set_enabled(now.is_some());
            let Some(now) = now else { continue };
            // Rapier's bodies have no scale, so it goes into the triangles, as it is at first.
            if self.physics.bodies[*mover].colliders().is_empty() {
                let scale = now.to_scale_rotation_translation().0.as_vec3();
                let scaled = body.triangles().iter().map(|corners| corners.map(|at| at * scale));
                let Physics { bodies, colliders, .. } = &mut self.physics;
                if let Some(shape) = collider_of(scaled) {
                    colliders.insert_with_parent(shape, *mover, bodies);
                }
            }
            let from = body.shift(now.translation).and(before).unwrap_or(now);
            self.physics.bodies[*mover].set_position(pose_of(from), false);
            self.physics.bodies[*mover].set_next_kinematic_position(pose_of(now));
        }
    }
}

impl LooseBody {
    fn of(placed: &Placed) -> Option<Self> {
        let half = CRATE_SIDE / 2.0;
        let (shape, height) = match placed.feature {
            Feature::Cone => (ColliderBuilder::cone(CONE_HEIGHT / 2.0, CONE_RADIUS), CONE_HEIGHT),
            Feature::Crate => (ColliderBuilder::cuboid(half, half, half), CRATE_SIDE),
            _ => return None,
        };
        let body = RigidBodyBuilder::dynamic()
            .translation(placed.position.as_vec3())
            .rotation(Vector::Y * placed.heading as f32);
        Some(Self {
            body: body.linear_damping(0.4).angular_damping(2.0).ccd_enabled(true).sleeping(true),
            colliders: vec![shape.translation(Vector::Y * height / 2.0).restitution(0.25)],
        })
    }

    fn radius(&self) -> f64 {
        let reach = |collider: &ColliderBuilder| {
            let sphere = collider.shape.compute_bounding_sphere(&collider.position);
            sphere.center().length() + sphere.radius()
        };
        self.colliders.iter().map(reach).fold(0.0, f32::max).into()
    }
}

fn is_moving_near(body: &Body, place: DVec3, size: f64) -> bool {
    // One that has just gone may have been holding the prop up, wherever that is.
    body.has_moved() && (body.bounds().is_none() || body.is_near(place, NEAR + size))
}

fn pose_of(transform: DAffine3) -> Pose {
    let (_, rotation, position) = transform.to_scale_rotation_translation();
    Pose::from_parts(position.as_vec3(), rotation.as_quat().normalize())
}
