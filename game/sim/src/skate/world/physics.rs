//! Rapier's parts, gathered so that they can be stepped.

use crate::TICK;
use rapier3d::prelude::*;

#[derive(Default)]
pub(super) struct Physics {
    pub bodies: RigidBodySet,
    pub colliders: ColliderSet,
    pipeline: PhysicsPipeline,
    islands: IslandManager,
    broad_phase: BroadPhaseBvh,
    narrow_phase: NarrowPhase,
    joints: ImpulseJointSet,
    multibody_joints: MultibodyJointSet,
    ccd: CCDSolver,
}

impl Physics {
    pub fn add(
        &mut self,
        body: RigidBodyBuilder,
        colliders: impl IntoIterator<Item = ColliderBuilder>,
    ) -> RigidBodyHandle {
        let body = self.bodies.insert(body);
        for collider in colliders {
            self.colliders.insert_with_parent(collider, body, &mut self.bodies);
        }
        body
    }

    pub fn remove_collider(&mut self, collider: ColliderHandle) {
        self.colliders.remove(collider, &mut self.islands, &mut self.bodies, true);
    }

    pub fn step(&mut self, gravity: f32) {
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

/// `None` where there are none.
pub(super) fn collider_of(triangles: impl Iterator<Item = [Vector; 3]>) -> Option<ColliderBuilder> {
    let corners: Vec<Vector> = triangles.flatten().collect();
    let indices =
        (0..corners.len() as u32 / 3).map(|triangle| [0, 1, 2].map(|corner| 3 * triangle + corner));
    ColliderBuilder::trimesh(corners, indices.collect()).ok()
}
