//! The handle that a cart holds to a model.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::{Lease, ModelData, ModelError, ModelMemory};

/// A model that is booked in model memory. Clones are the same model, and dropping the last frees it.
#[derive(Clone, Debug)]
pub struct Model(Rc<Slot>);

/// A reference to a model that does not keep it loaded.
#[derive(Clone, Debug)]
pub struct WeakModel(Weak<Slot>);

#[derive(Debug)]
struct Slot {
    name: String,
    held: RefCell<Option<(Rc<ModelData>, Lease)>>,
}

impl Model {
    /// Books `data` in `memory`. Fails with [`ModelError::NoRoom`].
    pub fn new(data: ModelData, memory: &ModelMemory) -> Result<Self, ModelError> {
        let lease = memory.reserve(data.name(), data.bytes())?;
        Ok(Self(Rc::new(Slot { name: data.name().to_owned(), held: RefCell::new(Some((Rc::new(data), lease))) })))
    }

    /// Its file's path, or a description if it has none.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its contents as they are now, which a later reload or `free` does not change.
    #[inline]
    pub fn data(&self) -> Result<Rc<ModelData>, ModelError> {
        let held = self.0.held.borrow();
        held.as_ref().map(|(data, _)| data.clone()).ok_or_else(|| ModelError::Freed(self.0.name.clone()))
    }

    /// Swaps in new contents, for every holder of the model. On failure it keeps the old.
    pub fn replace(&self, new: ModelData) -> Result<(), ModelError> {
        let mut held = self.0.held.borrow_mut();
        let (data, lease) = held.as_mut().ok_or_else(|| ModelError::Freed(self.0.name.clone()))?;
        lease.resize(new.bytes())?;
        *data = Rc::new(new);
        Ok(())
    }

    /// Gives its memory back now, and lets go of its textures.
    pub fn free(&self) {
        self.0.held.take();
    }

    /// Whether [`free`](Self::free) was called.
    #[inline]
    pub fn is_freed(&self) -> bool {
        self.0.held.borrow().is_none()
    }

    /// A reference that does not keep it loaded.
    pub fn downgrade(&self) -> WeakModel {
        WeakModel(Rc::downgrade(&self.0))
    }

    /// A number that no other live model has.
    pub fn id(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl WeakModel {
    /// The model, unless it has been dropped or freed.
    pub fn upgrade(&self) -> Option<Model> {
        self.0.upgrade().map(Model).filter(|model| !model.is_freed())
    }
}
