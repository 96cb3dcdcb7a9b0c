//! The VM: its language, sandbox and limits, its errors, and the `run` command.

mod errors;
mod fuzz;
mod language;
mod limits;
mod run;
mod sandbox;
mod soak;
mod text;
