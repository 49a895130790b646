//! Where there is no X11, OpenGL shows every frame. `x11.rs` has the same items.

use crate::render::smoothing::Spared;
use fyrox::window::Window;
use glam::UVec2;

pub enum Presenter {}

impl Presenter {
    pub fn of(_: &Window) -> Option<Self> {
        None
    }

    pub fn show(
        &mut self,
        _: UVec2,
        _: impl FnOnce(&mut [u8]),
        _: Vec<Spared>,
    ) -> Result<(), String> {
        match *self {}
    }

    pub fn wait(&mut self) {}
}
