//! Where the left stick is as a trick's button goes down.

use glam::DVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::skate) enum Pick {
    #[default]
    Centre,
    Left,
    Right,
    Forward,
    Back,
    BackLeft,
    BackRight,
}

impl Pick {
    /// Forward is also the key that pushes, so with a side it counts for nothing.
    pub fn of(stick: DVec2) -> Self {
        let is_held = |part: f64| stick.length() > 0.45 && part > 0.38 * stick.length();
        match (is_held(-stick.x), is_held(stick.x), is_held(-stick.y)) {
            (true, _, true) => Self::BackLeft,
            (_, true, true) => Self::BackRight,
            (true, ..) => Self::Left,
            (_, true, _) => Self::Right,
            (.., true) => Self::Back,
            _ if is_held(stick.y) => Self::Forward,
            _ => Self::Centre,
        }
    }
}
