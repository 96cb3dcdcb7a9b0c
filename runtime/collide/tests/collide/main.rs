//! The collision world, through its public interface.

mod levels;
mod mover;
mod paths;
mod queries;
