//! The GPU, through its public interface.

mod captures;
mod reference;
