//! A damped spring, stepped in closed form, so that it is exact and stable for any step.

/// One value that chases a target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spring {
    pub value: f64,
    pub velocity: f64,
}

/// Closer than this to critical damping, the other two solutions divide by almost nothing.
const NEARLY_CRITICAL: f64 = 1e-6;

impl Spring {
    pub fn at(value: f64) -> Self {
        Self { value, velocity: 0.0 }
    }

    /// `frequency` is ω in rad/s. `damping` is ζ: below 1 it overshoots, above 1 it creeps.
    pub fn advance(&mut self, target: f64, frequency: f64, damping: f64, seconds: f64) {
        let decay = damping * frequency;
        let split = frequency * (damping * damping - 1.0).abs().sqrt();
        // Every solution is a sum of an even and an odd term that share one decay.
        let fade = (-decay * seconds).exp();
        let (even, odd) = if split < NEARLY_CRITICAL {
            (fade, fade * seconds)
        } else if damping < 1.0 {
            let (sin, cos) = (split * seconds).sin_cos();
            (fade * cos, fade * sin / split)
        } else {
            let slow = ((split - decay) * seconds).exp();
            let fast = ((-split - decay) * seconds).exp();
            ((slow + fast) / 2.0, (slow - fast) / (2.0 * split))
        };
        let (offset, velocity) = (self.value - target, self.velocity);
        self.value = target + offset * even + (velocity + decay * offset) * odd;
        self.velocity = velocity * even - (decay * velocity + frequency * frequency * offset) * odd;
    }

    /// One tick of the fastest approach that does not overshoot.
    pub(crate) fn ease(&mut self, target: f64, frequency: f64) {
        self.advance(target, frequency, 1.0, crate::TICK);
    }

    /// The same, no faster than `top_rate` a second.
    pub(crate) fn ease_within(&mut self, target: f64, frequency: f64, top_rate: f64) {
        let (from, most) = (self.value, top_rate * crate::TICK);
        self.ease(target, frequency);
        self.value = self.value.clamp(from - most, from + most);
        self.velocity = self.velocity.clamp(-top_rate, top_rate);
    }

    /// Stops dead at either limit.
    pub(crate) fn confine(&mut self, low: f64, high: f64) {
        if !(low..=high).contains(&self.value) {
            *self = Self::at(self.value.max(low).min(high));
        }
    }
}
