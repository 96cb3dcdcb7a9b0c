//! How a voice is played, and where it is heard from.

use glam::Vec3;

use crate::{Envelope, Frame};

/// Everything about a voice that a cart can set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    /// A factor on the amplitude.
    pub volume: f32,
    /// A factor on the speed: 2 is an octave up.
    pub pitch: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// Whether it starts again when it ends.
    pub looping: bool,
    /// Where each repeat begins, in seconds.
    pub loop_start: f32,
    /// Its place in the world, if it has one.
    pub position: Option<Vec3>,
    /// The distance in metres within which it has its full volume.
    pub near: f32,
    /// The distance at which it falls silent.
    pub far: f32,
    /// How much of it goes to the reverb, from 0 to 1.
    pub reverb: f32,
    /// A voice never gives its place to one of lower priority.
    pub priority: i32,
    /// Its shape in time.
    pub envelope: Envelope,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
            looping: false,
            loop_start: 0.0,
            position: None,
            near: 5.0,
            far: 60.0,
            reverb: 1.0,
            priority: 0,
            envelope: Envelope::default(),
        }
    }
}

/// The ears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listener {
    /// Where they are.
    pub position: Vec3,
    /// The unit direction from the left ear to the right.
    pub right: Vec3,
}

impl Default for Listener {
    fn default() -> Self {
        Self { position: Vec3::ZERO, right: Vec3::X }
    }
}

/// How far a sound beside the head is panned: the far ear still hears a little.
const WIDEST_PAN: f32 = 0.85;

impl Controls {
    /// The left and right gains that pan and position give.
    pub(crate) fn placement(&self, listener: Listener) -> Frame {
        let (mut gain, mut pan) = (1.0, self.pan);
        if let Some(position) = self.position {
            let offset = position - listener.position;
            let distance = offset.length();
            if !distance.is_finite() || distance >= self.far {
                return [0.0; 2];
            }
            if distance > self.near {
                // The inverse of the distance, bent down to reach nothing at `far`.
                let out = (distance - self.near) / (self.far - self.near);
                gain = self.near / distance * (1.0 - out * out);
            }
            // Within a metre the pan narrows, so that a sound passing through the head does not jump sides.
            pan += WIDEST_PAN * offset.dot(listener.right) / distance.max(1.0);
        }
        [1.0 - pan, 1.0 + pan].map(|side| gain * side.clamp(0.0, 1.0))
    }
}
