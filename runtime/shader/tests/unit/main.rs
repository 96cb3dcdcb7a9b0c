//! The shader unit through its public interface.

mod errors;
mod fuzz;
mod language;
mod rig;
