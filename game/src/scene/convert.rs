//! The engine uses nalgebra and the rules use glam.

use driftlight_sim::motion::heading_toward;
use fyrox::core::algebra::{Matrix4, Quaternion, UnitQuaternion, Vector3};
use glam::{DVec3, Mat4, Quat, Vec3};

/// Beyond this many metres from the origin, what is drawn no longer lines up with what is ridden.
pub(crate) const FURTHEST: f64 = 1e6;

pub fn to_glam(matrix: &Matrix4<f32>) -> Mat4 {
    Mat4::from_cols_slice(matrix.as_slice())
}

pub fn to_matrix(matrix: Mat4) -> Matrix4<f32> {
    Matrix4::from_column_slice(&matrix.to_cols_array())
}

pub fn to_point(vector: Vector3<f32>) -> DVec3 {
    Vec3::new(vector.x, vector.y, vector.z).as_dvec3()
}

/// The compass direction of a node's +Z, in radians.
pub fn heading_of(node: &fyrox::scene::base::Base) -> f64 {
    heading_toward(to_point(node.look_vector()))
}

pub fn to_vector(point: Vec3) -> Vector3<f32> {
    Vector3::from(point.to_array())
}

pub fn to_rotation(turn: Quat) -> UnitQuaternion<f32> {
    UnitQuaternion::from_quaternion(Quaternion::from(turn.to_array()))
}

/// Why a node's place cannot be used, if it cannot.
pub(crate) fn transform_fault(node: &fyrox::scene::base::Base) -> Option<&'static str> {
    let transform = to_glam(&node.global_transform());
    if !transform.is_finite() {
        Some("its position, rotation or scale is not a number")
    } else if f64::from(transform.w_axis.length()) > FURTHEST {
        Some("it is more than 1000 km from the origin")
    } else {
        (transform.determinant().abs() < 1e-12).then_some("its scale is zero")
    }
}
