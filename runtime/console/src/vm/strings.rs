//! The string functions that search. Luau's can take the text's length times the needle's, and pass no safe point.
#![allow(unsafe_code)]

use std::ffi::c_int;

use mlua::ffi;

use super::Shared;

/// A needle shorter than this cannot make the search slow.
const LONG_NEEDLE: usize = 64;
/// What makes a needle a pattern.
const SPECIALS: &[u8] = b"^$*+?.([%-";
/// The most that a text's length times its pattern's may be. One repeated set, `[…]*`, can take that many steps.
const LONGEST_MATCH: u64 = 1 << 32;

/// Replaces `string.find`, `match`, `gmatch` and `gsub`.
///
/// # Safety
/// `state` must be a main thread with the standard libraries open.
pub(super) unsafe fn install(state: *mut ffi::lua_State) {
    // SAFETY: the caller vouches for `state`, and the stack ends as it began.
    unsafe {
        ffi::lua_getglobal(state, c"string".as_ptr());
        for name in [c"find", c"match", c"gmatch", c"gsub"] {
            ffi::lua_getfield(state, -1, name.as_ptr());
            ffi::lua_pushcclosured(state, if name == c"find" { find } else { search }, name.as_ptr(), 1);
            ffi::lua_setfield(state, -2, name.as_ptr());
        }
        ffi::lua_pop(state, 1);
    }
}

/// Calls Luau's own function, which is the upvalue, unless the pattern is too long for the text.
unsafe extern "C-unwind" fn search(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: this is a running thread of a `Vm`, and Luau's functions take their arguments from this call.
    unsafe {
        let length = |position| match ffi::lua_type(state, position) {
            ffi::LUA_TSTRING => ffi::lua_objlen(state, position) as u64,
            _ => 0,
        };
        let pattern = length(2);
        if pattern >= LONG_NEEDLE as u64 {
            Shared::of_state(state).guard.check_soon();
            if pattern * length(1) > LONGEST_MATCH {
                ffi::luaL_argerror(state, 2, c"this pattern is too long for so long a text; shorten either".as_ptr());
            }
        }
        ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1)).map_or(0, |original| original(state))
    }
}

/// As [`search`], but a long plain needle is found in linear time.
unsafe extern "C-unwind" fn find(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the strings are arguments, so they outlive the call.
    unsafe {
        let [text, needle] = [1, 2].map(|position| {
            let mut length = 0;
            let bytes = ffi::luaL_checklstring(state, position, &raw mut length);
            std::slice::from_raw_parts(bytes.cast::<u8>(), length)
        });
        let is_plain = || ffi::lua_toboolean(state, 4) != 0 || !needle.iter().any(|byte| SPECIALS.contains(byte));
        if needle.len() < LONG_NEEDLE || !is_plain() {
            return search(state);
        }
        let start = match ffi::luaL_optinteger_(state, 3, 1) {
            from_end @ ..0 => text.len().saturating_sub(from_end.unsigned_abs() as usize),
            from_start => (from_start as usize).saturating_sub(1),
        };
        let Some(offset) = text.get(start..).and_then(|rest| memchr::memmem::find(rest, needle)) else {
            ffi::lua_pushnil(state);
            return 1;
        };
        ffi::lua_pushnumber(state, (start + offset + 1) as f64);
        ffi::lua_pushnumber(state, (start + offset + needle.len()) as f64);
        2
    }
}
