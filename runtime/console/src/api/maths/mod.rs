//! `maths`.

use crate::bind::Api;

pub fn install(_api: &mut Api) {}
