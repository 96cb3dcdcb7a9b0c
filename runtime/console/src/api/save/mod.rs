//! `save`.

use crate::Gauge;
use crate::bind::Api;

pub struct Save {}

impl Save {
    pub fn new(_bytes: Option<Vec<u8>>) -> Self {
        Self {}
    }

    pub fn size(&self) -> Gauge {
        Gauge::default()
    }
}

pub fn install(_api: &mut Api) {}
