//! Counting what Rust holds for a cart's objects as Lua's memory.

use std::cell::Cell;
use std::rc::Rc;

use super::Shared;
use crate::bind::Call;

/// Bytes that an object keeps outside Lua's heap, and that no other limit covers. They count as Lua's until this is
/// dropped.
pub struct Charge {
    total: Rc<Cell<usize>>,
    bytes: Cell<usize>,
}

impl Charge {
    pub fn new(call: &Call, bytes: usize) -> Self {
        let charge = Self { total: Shared::of(call).guard.charged.clone(), bytes: Cell::new(0) };
        charge.set(call, bytes);
        charge
    }

    /// Counts `bytes` instead.
    pub fn set(&self, call: &Call, bytes: usize) {
        self.total.set(self.total.get() - self.bytes.replace(bytes) + bytes);
        Shared::of(call).guard.note_growth(bytes);
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.total.set(self.total.get() - self.bytes.get());
    }
}
