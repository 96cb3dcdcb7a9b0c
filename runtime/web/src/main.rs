//! The console as WebAssembly, for the page in `page/`. `scripts/build-web` builds both.
//!
//! The page writes a message where [`polywob_reserve`] says: a [`Command`] as one line of JSON, and then any bytes that
//! go with it. [`polywob_answer`] carries it out. `page/core.js` is the other end.

#![allow(unsafe_code, reason = "the page calls two functions by their unmangled names")]

mod host;
mod input;

use std::cell::RefCell;

use serde_json::json;

use host::{Command, Host};

thread_local! {
    static HOST: RefCell<Host> = RefCell::default();
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
}

fn main() {}

/// Makes room for a message of `length` bytes, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn polywob_reserve(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        *message = vec![0; length];
        message.as_mut_ptr()
    })
}

/// Carries out the message, and gives the address of the answer: JSON that ends with a zero byte.
#[unsafe(no_mangle)]
pub extern "C" fn polywob_answer() -> *const u8 {
    MESSAGE.with_borrow_mut(|message| {
        let line_end = message.iter().position(|&byte| byte == b'\n').unwrap_or(message.len());
        let answer = serde_json::from_slice::<Command>(&message[..line_end]).map_err(Into::into).and_then(|command| {
            HOST.with_borrow_mut(|host| host.obey(command, message.get(line_end + 1..).unwrap_or_default()))
        });
        *message = format!("{}\0", answer.unwrap_or_else(|error| json!({ "error": error.to_string() }))).into();
        message.as_ptr()
    })
}
