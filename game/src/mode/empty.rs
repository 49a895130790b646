//! Stands behind a menu while there is no level to show.

use super::{About, Mode, write_trace_line};
use crate::input::Devices;
use crate::render::{Framing, Picture, flat, rgb};
use glam::Vec2;
use std::io::{self, Write};

pub(crate) struct EmptyMode;

impl Mode for EmptyMode {
    fn about(&self) -> &'static About {
        &About { name: "", actions: &[], hints: &[] }
    }

    fn step(&mut self, _: u64, _: &mut Devices) {}

    fn write_trace(&self, tick: u64, out: &mut dyn Write) -> io::Result<()> {
        write_trace_line(tick, (), out)
    }

    fn picture(&mut self, _: Framing) -> Picture {
        Picture::flat(flat::eye(Vec2::ZERO, Vec2::ONE), rgb(0x281f63), Vec::new())
    }
}
