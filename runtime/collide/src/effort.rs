//! A bound on the work of one call. Bodies share shapes, so model memory does not limit the triangles in one place.

use std::cell::Cell;

use crate::error::Error;

/// The triangles and bodies that a ray, an overlap or a move may look at. A usual one looks at under a hundred.
pub(crate) const FOR_A_QUESTION: u32 = 4_000_000;
/// The same for a path, which may have to map a whole level.
pub(crate) const FOR_A_PATH: u32 = 100 * FOR_A_QUESTION;

/// What the current call has left. Once it is spent, searches find nothing.
#[derive(Default)]
pub(crate) struct Effort(Cell<u32>);

impl Effort {
    pub fn allow(&self, tests: u32) {
        self.0.set(tests);
    }

    #[inline]
    pub fn spend(&self, tests: usize) {
        self.0.set(self.0.get().saturating_sub(tests as u32));
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    /// The call's answer, unless it was cut short.
    pub fn vouch_for<T>(&self, answer: T) -> Result<T, Error> {
        if self.is_spent() { Err(Error::Crowded) } else { Ok(answer) }
    }
}
