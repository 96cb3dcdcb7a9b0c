//! The console: a pure step from one field's input to a frame, sound and requests.
//!
//! It knows no window, device or disk, and is the only crate that knows Lua. A host makes a [`Console`], calls
//! [`Console::step`] sixty times a second, shows the frame, plays the samples and carries out the [`Request`]s.

mod api;
mod bind;
mod check;
mod console;
mod fault;
mod machine;
mod menu;
mod profile;
mod reload;
mod replay;
mod request;
mod rom;
mod run;
pub mod settings;
mod sources;
mod stats;
pub mod testing;
pub mod text;
mod tools;
mod vm;

pub use api::input::event::{self, Event};
pub use check::{Report, check};
pub use console::{Config, Console, to_rgb};
pub use fault::Fault;
pub use machine::{FIELDS_PER_SECOND, Gauge, SAMPLES_PER_FIELD, Usage};
pub use polywob_gpu::{HEIGHT, WIDTH};
pub use profile::Profile;
pub use replay::{Replay, ReplayError};
pub use request::Request;
pub use settings::Settings;
pub use stats::{Stats, StepTimes};
pub use vm::{Clock, Frame};
