//! A voice's shape in time.

/// Attack, decay, sustain and release. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Envelope {
    /// The straight rise from silence.
    pub attack: f32,
    /// The exponential fall to `sustain`: the time in which all but a hundredth of it is done.
    pub decay: f32,
    /// The level held until the voice is stopped, from 0 to 1.
    pub sustain: f32,
    /// The straight fall to silence once it is stopped.
    pub release: f32,
}

impl Default for Envelope {
    /// Full level at once, and just enough release not to click.
    fn default() -> Self {
        Self { attack: 0.0, decay: 0.0, sustain: 1.0, release: 0.005 }
    }
}

impl Envelope {
    /// The level `age` seconds after the start, before any release.
    pub fn level(&self, age: f32) -> f32 {
        if age < self.attack {
            age / self.attack
        } else if self.sustain == 1.0 || age >= self.attack + 3.0 * self.decay {
            self.sustain
        } else {
            const LN_100: f32 = 4.605_17;
            self.sustain + (1.0 - self.sustain) * libm::expf(-LN_100 * (age - self.attack) / self.decay)
        }
    }

    /// Whether it has decayed to nothing by `age`.
    pub fn is_spent(&self, age: f32) -> bool {
        self.sustain == 0.0 && age >= self.attack + 2.0 * self.decay
    }
}
