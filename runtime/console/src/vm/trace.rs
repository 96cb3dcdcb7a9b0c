//! Reading the stack of running Lua functions.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char};
use std::fmt;

use mlua::ffi;

use crate::bind::Call;

/// A traceback is cut to this many frames, which is what matters of an endless recursion.
const MOST_FRAMES: usize = 12;

/// A function that was running, and where.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frame {
    /// A path in the cart, or `sdk/NAME.lua`.
    pub file: String,
    pub line: u32,
    /// Empty for a function with no name, and for a file's top level.
    pub function: String,
}

impl Frame {
    /// Whether the line is the cart's own, and not the library's.
    pub fn is_in_cart(&self) -> bool {
        !self.file.starts_with("sdk/")
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        if self.function.is_empty() { Ok(()) } else { write!(f, " in {}", self.function) }
    }
}

/// The frames that come from files, innermost first, each with the line that its function starts on.
fn walk<'a>(call: &'a Call) -> impl Iterator<Item = (Frame, u32)> + 'a {
    let levels = (0..).map_while(|level| {
        // SAFETY: `lua_Debug` is plain data, and its strings are null or live for as long as the function runs.
        unsafe {
            let text =
                |text: *const c_char| if text.is_null() { "".into() } else { CStr::from_ptr(text).to_string_lossy() };
            let mut info: ffi::lua_Debug = std::mem::zeroed();
            (ffi::lua_getinfo(call.state(), level, c"sln".as_ptr(), &raw mut info) != 0).then(|| {
                let file = text(info.source).strip_prefix('@')?.to_owned();
                let frame = Frame { file, line: info.currentline.max(0) as u32, function: text(info.name).into() };
                Some((frame, info.linedefined.max(0) as u32))
            })
        }
    });
    levels.flatten()
}

/// The traceback.
pub fn frames(call: &Call) -> Vec<Frame> {
    walk(call).map(|(frame, _)| frame).take(MOST_FRAMES).collect()
}

/// The innermost function, by the line that it starts on.
pub fn running_function(call: &Call) -> Option<Frame> {
    walk(call).next().map(|(frame, line)| Frame { line, ..frame })
}

/// `file:line: ` for the innermost line of the cart's own, or else of the library's.
pub fn blame(call: &Call) -> String {
    let frames = frames(call);
    let frame = frames.iter().find(|frame| frame.is_in_cart()).or(frames.first());
    frame.map_or_else(String::new, |frame| format!("{}:{}: ", frame.file, frame.line))
}
