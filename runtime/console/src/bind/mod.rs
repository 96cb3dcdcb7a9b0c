//! The layer between Lua's stack and Rust, through which every binding is written.
//!
//! A binding is a plain function. It reads its arguments from a [`Call`], does one thing to the machine, and ends
//! with `Ok(())` or `call.ret(…)`:
//!
//! ```text
//! pub fn install(api: &mut Api) {
//!     api.loader("audio.sound", sound);
//!     api.class::<Sound>()
//!         .getter("duration", |_, call| call.ret(call.this::<Sound>()?.duration()))
//!         .method("play", play);
//! }
//!
//! fn play(machine: &mut Machine, call: &Call) -> Result {
//!     let sound: &Sound = call.this()?;
//!     let [volume, looped] = call.options(2, ["volume", "loop"])?;
//!     call.ret(machine.audio.play(sound, volume.or(1.0)?, looped.or(false)?)?)
//! }
//! ```
//!
//! Every error gains the cart's file and line and the binding's name, and `?` takes any error type. Numbers and
//! vectors that come out of [`FromValue`] are finite. A binding never runs Lua code, metamethods included; to have a
//! function called later, keep a [`Callback`]. An object that holds memory outside every limit keeps a `vm::Charge`.
//!
//! This sits on mlua's raw interface because a call through its safe one costs twice as much, and carts make
//! thousands a frame. The `unsafe` is all in `stack` and `registry`.

mod error;
mod field;
mod registry;
mod stack;
mod value;

pub use error::{Error, Result, did_you_mean, remedy};
pub use field::Field;
pub(crate) use registry::{Api, Registry};
pub use stack::{Call, Callback, Push, Table};
pub use value::{FromValue, Object, Value};
