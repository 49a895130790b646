//! Gamepads through gilrs, including those plugged in while the game runs: their events and motors.

use super::{Axis, Button, DeviceEvent};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{EventType, Gamepad, Gilrs, GilrsBuilder};
use std::collections::HashMap;

/// How hard a gamepad's two motors run, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rumble {
    pub heavy: f32,
    pub light: f32,
}

pub(crate) struct Gamepads {
    gilrs: Option<Gilrs>,
    /// The heavy and light motors of each pad that is rumbling. Dropping them stops it.
    motors: HashMap<usize, [Effect; 2]>,
}

impl Gamepads {
    /// Where the system has no gamepad support, the game runs on the keyboard alone.
    pub fn open() -> Self {
        // The default filters would add a second dead zone to ours.
        Self {
            gilrs: GilrsBuilder::new().with_default_filters(false).build().ok(),
            motors: HashMap::new(),
        }
    }

    pub fn next_event(&mut self) -> Option<DeviceEvent> {
        let gilrs = self.gilrs.as_mut()?;
        loop {
            let event = gilrs.next_event()?;
            let pad = usize::from(event.id);
            return Some(match event.event {
                EventType::ButtonChanged(button, value, _) => {
                    DeviceEvent::PadButton { pad, button, value }
                }
                EventType::AxisChanged(Axis::LeftZ | Axis::RightZ, ..)
                    if !has_triggers_on_axes(&gilrs.gamepad(event.id)) =>
                {
                    continue;
                }
                EventType::AxisChanged(axis, value, _) => DeviceEvent::PadAxis { pad, axis, value },
                EventType::Disconnected => DeviceEvent::PadUnplugged { pad },
                _ => continue,
            });
        }
    }

    /// Runs these pads' motors until the next call. A pad that has none, or refuses, stays still.
    pub fn rumble(&mut self, wanted: &[(usize, Rumble)]) {
        self.motors.retain(|pad, _| wanted.iter().any(|(other, _)| other == pad));
        for &(pad, Rumble { heavy, light }) in wanted {
            let Some(motors) = self.motors.remove(&pad).or_else(|| self.start_motors(pad)) else {
                continue;
            };
            motors.iter().zip([heavy, light]).for_each(|(motor, gain)| _ = motor.set_gain(gain));
            self.motors.insert(pad, motors);
        }
    }

    fn start_motors(&mut self, pad: usize) -> Option<[Effect; 2]> {
        let gilrs = self.gilrs.as_mut()?;
        let (id, _) = gilrs.gamepads().find(|(id, _)| usize::from(*id) == pad)?;
        let mut start = |kind| {
            let base = BaseEffect { kind, ..BaseEffect::default() };
            let motor = EffectBuilder::new()
                .add_effect(base)
                .gamepads(&[id])
                .gain(0.0)
                .finish(gilrs)
                .ok()?;
            motor.play().ok().map(|()| motor)
        };
        let magnitude = u16::MAX;
        Some([
            start(BaseEffectType::Strong { magnitude })?,
            start(BaseEffectType::Weak { magnitude })?,
        ])
    }
}

/// On a pad with no right stick of its own, the Z axes are that stick, and rest half way.
fn has_triggers_on_axes(pad: &Gamepad) -> bool {
    pad.button_code(Button::RightTrigger2).is_none() && pad.axis_code(Axis::RightStickX).is_some()
}
