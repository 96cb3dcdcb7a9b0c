//! A list that can grow without clearing what it grows over.

use std::ops::Deref;

/// Like a `Vec`, but it keeps its old items when it shrinks, so that room for new ones is free.
#[derive(Default)]
pub(crate) struct Pile<T> {
    items: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> Pile<T> {
    /// Adds items of no particular value, for the caller to overwrite.
    #[inline]
    pub fn grow(&mut self, count: usize) -> &mut [T] {
        self.len += count;
        if self.len > self.items.len() {
            self.items.resize(self.len, T::default());
        }
        &mut self.items[self.len - count..][..count]
    }

    pub fn push(&mut self, item: T) {
        self.grow(1)[0] = item;
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T> Deref for Pile<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}
