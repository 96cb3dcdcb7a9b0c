//! The ledger of model memory, which meshes, clips and collision share.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::ModelError;

/// The size of model memory, in bytes.
pub const MODEL_MEMORY_BYTES: usize = 8 << 20;

/// How many of the largest residents an error lists.
const RESIDENTS_LISTED: usize = 5;

/// A handle to one console's model memory. Clones share the ledger.
#[derive(Clone, Debug, Default)]
pub struct ModelMemory(Rc<RefCell<Ledger>>);

#[derive(Debug, Default)]
struct Ledger {
    residents: BTreeMap<u64, (String, usize)>,
    used: usize,
    peak: usize,
    next_id: u64,
}

impl ModelMemory {
    /// Books `bytes` under `name` until the lease is dropped. Fails with [`ModelError::NoRoom`].
    pub fn reserve(&self, name: &str, bytes: usize) -> Result<Lease, ModelError> {
        self.check_room(name, bytes, 0)?;
        let mut ledger = self.0.borrow_mut();
        let id = ledger.next_id;
        ledger.next_id += 1;
        ledger.residents.insert(id, (name.to_owned(), 0));
        ledger.set(id, bytes);
        Ok(Lease { memory: self.clone(), id })
    }

    /// The bytes in use.
    pub fn used(&self) -> usize {
        self.0.borrow().used
    }

    /// The bytes left.
    pub fn free(&self) -> usize {
        MODEL_MEMORY_BYTES - self.used()
    }

    /// The most bytes that were ever in use at once.
    pub fn peak(&self) -> usize {
        self.0.borrow().peak
    }

    /// The name and size of everything held, largest first.
    pub fn residents(&self) -> Vec<(String, usize)> {
        let mut residents: Vec<_> = self.0.borrow().residents.values().cloned().collect();
        residents.sort_by_key(|&(_, bytes)| Reverse(bytes));
        residents
    }

    fn check_room(&self, name: &str, needed: usize, reused: usize) -> Result<(), ModelError> {
        let free = self.free() + reused;
        if needed <= free {
            return Ok(());
        }
        let mut largest = self.residents();
        largest.truncate(RESIDENTS_LISTED);
        Err(ModelError::NoRoom { name: name.to_owned(), needed, free, largest })
    }
}

impl Ledger {
    fn set(&mut self, id: u64, bytes: usize) {
        if let Some((_, held)) = self.residents.get_mut(&id) {
            self.used = self.used - *held + bytes;
            self.peak = self.peak.max(self.used);
            *held = bytes;
        }
    }
}

/// Bytes booked in model memory. Dropping it gives them back.
#[derive(Debug)]
pub struct Lease {
    memory: ModelMemory,
    id: u64,
}

impl Lease {
    /// The bytes held.
    pub fn bytes(&self) -> usize {
        self.memory.0.borrow().residents[&self.id].1
    }

    /// Holds `bytes` instead. On failure the lease stays as it was.
    pub fn resize(&self, bytes: usize) -> Result<(), ModelError> {
        let (name, held) = self.memory.0.borrow().residents[&self.id].clone();
        self.memory.check_room(&name, bytes, held)?;
        self.memory.0.borrow_mut().set(self.id, bytes);
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut ledger = self.memory.0.borrow_mut();
        ledger.set(self.id, 0);
        ledger.residents.remove(&self.id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_to_the_last_byte_and_no_further() {
        let memory = ModelMemory::default();
        let level = memory.reserve("level.glb", MODEL_MEMORY_BYTES - 10).unwrap();
        assert_eq!(
            memory.reserve("hero.glb", 11).unwrap_err().to_string(),
            "no room in model memory for hero.glb: it needs 11 bytes and 10 are free. \
             The largest residents: level.glb (8388598 bytes). Free a model, or use fewer vertices or clips"
        );
        let _hero = memory.reserve("hero.glb", 10).unwrap();
        assert_eq!(memory.free(), 0);
        drop(level);
        assert_eq!((memory.used(), memory.peak()), (10, MODEL_MEMORY_BYTES));
    }

    #[test]
    fn a_lease_grows_into_its_own_bytes() {
        let memory = ModelMemory::default();
        let lease = memory.reserve("level.glb", MODEL_MEMORY_BYTES - 1).unwrap();
        lease.resize(MODEL_MEMORY_BYTES).unwrap();
        assert!(lease.resize(MODEL_MEMORY_BYTES + 1).is_err());
        assert_eq!(lease.bytes(), MODEL_MEMORY_BYTES);
    }
}
