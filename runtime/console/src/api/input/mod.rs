//! `input`.

pub mod event;

use crate::Event;
use crate::bind::Api;

#[derive(Default)]
pub struct Input {}

impl Input {
    pub fn apply(&mut self, _events: &[Event]) {}
}

pub fn install(_api: &mut Api) {}
