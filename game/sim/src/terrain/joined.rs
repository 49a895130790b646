//! Sorts triangles into the groups that hang together by their corners.

use glam::Vec3;
use std::collections::{BTreeMap, HashMap};

pub(crate) fn joined_groups<Face>(
    faces: Vec<Face>,
    corners: impl Fn(&Face) -> [Vec3; 3],
) -> impl Iterator<Item = Vec<Face>> {
    let (mut leaders, mut owners): (Vec<usize>, _) = ((0..faces.len()).collect(), HashMap::new());
    for (index, face) in faces.iter().enumerate() {
        for corner in corners(face) {
            let other = *owners.entry((corner + 0.0).to_array().map(f32::to_bits)).or_insert(index);
            let [own, other] = [index, other].map(|member| leader_of(&mut leaders, member));
            leaders[own] = other;
        }
    }
    let mut groups = BTreeMap::<usize, Vec<Face>>::new();
    for (index, face) in faces.into_iter().enumerate() {
        groups.entry(leader_of(&mut leaders, index)).or_default().push(face);
    }
    groups.into_values()
}

fn leader_of(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}
