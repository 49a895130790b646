//! The planes met during one move: slide along one, follow the crease of two, stop between more.

use fyrox_core::arrayvec::ArrayVec;
use glam::DVec3;

#[derive(Default)]
pub(super) struct Walls(ArrayVec<DVec3, 6>);

impl Walls {
    pub fn add(&mut self, normal: DVec3) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push(normal);
    }

    pub fn normals(&self) -> &[DVec3] {
        &self.0
    }

    /// The nearest velocity that goes into none of the planes.
    pub fn clip(&self, velocity: DVec3) -> DVec3 {
        let free = |option: &DVec3| self.0.iter().all(|wall| option.dot(*wall) >= -1e-9);
        if free(&velocity) {
            return velocity;
        }
        let slides = self.0.iter().map(|wall| velocity.reject_from_normalized(*wall));
        let creases = self.0.iter().enumerate().flat_map(|(index, first)| {
            let lines = self.0[..index].iter().map(|second| first.cross(*second));
            lines
                .filter(|line| line.length_squared() > 1e-12)
                .map(move |line| velocity.project_onto(line))
        });
        let nearest = |a: &DVec3, b: &DVec3| a.length_squared().total_cmp(&b.length_squared());
        slides.chain(creases).filter(free).max_by(nearest).unwrap_or(DVec3::ZERO)
    }
}
