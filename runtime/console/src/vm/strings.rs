//! A `string.find` whose plain search takes linear time. Luau's is quadratic, and passes no safe point.
#![allow(unsafe_code)]

use std::ffi::c_int;

use mlua::ffi;

/// A needle shorter than this cannot make the search slow.
const LONG_NEEDLE: usize = 64;
/// What makes a needle a pattern, which Luau does interrupt.
const SPECIALS: &[u8] = b"^$*+?.([%-";

/// Replaces `string.find`.
///
/// # Safety
/// `state` must be a main thread with the standard libraries open.
pub(super) unsafe fn install(state: *mut ffi::lua_State) {
    // SAFETY: the caller vouches for `state`, and the stack ends as it began.
    unsafe {
        ffi::lua_getglobal(state, c"string".as_ptr());
        ffi::lua_getfield(state, -1, c"find".as_ptr());
        ffi::lua_pushcclosured(state, find, c"find".as_ptr(), 1);
        ffi::lua_setfield(state, -2, c"find".as_ptr());
        ffi::lua_pop(state, 1);
    }
}

unsafe extern "C-unwind" fn find(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the strings are arguments, so they outlive the call, and the upvalue is Luau's own `find`.
    unsafe {
        let [text, needle] = [1, 2].map(|position| {
            let mut length = 0;
            let bytes = ffi::luaL_checklstring(state, position, &raw mut length);
            std::slice::from_raw_parts(bytes.cast::<u8>(), length)
        });
        let is_plain = || ffi::lua_toboolean(state, 4) != 0 || !needle.iter().any(|byte| SPECIALS.contains(byte));
        if needle.len() < LONG_NEEDLE || !is_plain() {
            return ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1)).map_or(0, |original| original(state));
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
