//! The same triangles and the same sphere, in parry and rapier.

use driftlight_sim::TICK;
use driftlight_sim::skate::board::RADIUS;
use driftlight_sim::terrain::Terrain;
use glam::DVec3;
use rapier3d::control::KinematicCharacterController;
use rapier3d::parry::query::{DefaultQueryDispatcher, ShapeCastOptions, cast_shapes};
use rapier3d::prelude::*;

const SPHERE: Ball = Ball { radius: RADIUS as f32 };

pub struct Peer {
    mesh: SharedShape,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    broad_phase: BroadPhaseBvh,
}

impl Peer {
    pub fn new(terrain: &Terrain) -> Self {
        let indices = (0..terrain.triangles().len() as u32)
            .map(|triangle| [0, 1, 2].map(|corner| 3 * triangle + corner));
        let mesh =
            SharedShape::trimesh(terrain.triangles().as_flattened().to_vec(), indices.collect())
                .expect("there are triangles");
        let (bodies, mut colliders, mut broad_phase) =
            (RigidBodySet::new(), ColliderSet::new(), BroadPhaseBvh::new());
        let park = colliders.insert(ColliderBuilder::new(mesh.clone()));
        broad_phase.update(
            &IntegrationParameters::default(),
            &colliders,
            &bodies,
            &[park],
            &[],
            &mut Vec::new(),
        );
        Self { mesh, bodies, colliders, broad_phase }
    }

    pub fn cast(&self, from: DVec3, to: DVec3) -> bool {
        let options = ShapeCastOptions {
            max_time_of_impact: 1.0,
            stop_at_penetration: false,
            ..Default::default()
        };
        let hit = cast_shapes(
            &Pose::IDENTITY,
            Vector::ZERO,
            &*self.mesh,
            &Pose::from_translation(from.as_vec3()),
            (to - from).as_vec3(),
            &SPHERE,
            options,
        );
        hit.expect("parry casts a ball at a mesh").is_some()
    }

    /// With the controller's default settings. Returns how far it got.
    pub fn walk(&self, from: DVec3, to: DVec3) -> f32 {
        let queries = self.broad_phase.as_query_pipeline(
            &DefaultQueryDispatcher,
            &self.bodies,
            &self.colliders,
            QueryFilter::default(),
        );
        let (from, wanted) = (Pose::from_translation(from.as_vec3()), (to - from).as_vec3());
        KinematicCharacterController::default()
            .move_shape(TICK as f32, &queries, &SPHERE, &from, wanted, |_| {})
            .translation
            .length()
    }
}
