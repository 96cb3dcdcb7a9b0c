//! The pause menu, and the mapping from the host's events to the cart's.

use crate::machine::Machine;
use crate::{Event, Settings};

pub enum Outcome {
    Play(Vec<Event>),
    Paused,
    Restart,
    Quit,
}

pub struct Shell {
    settings: Settings,
}

impl Shell {
    pub fn new(settings: Settings) -> Self {
        Self { settings }
    }

    pub fn input(&mut self, raw: &[Event], _machine: &mut Machine) -> Outcome {
        Outcome::Play(raw.to_vec())
    }

    /// The cart has a new machine, which has seen no input.
    pub fn restarted(&mut self) {}

    pub fn present(&mut self, _frame: &mut [u16], _samples: &mut [[i16; 2]]) {}

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }
}
