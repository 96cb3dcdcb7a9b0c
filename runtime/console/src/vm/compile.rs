//! From source text to a function, in native code where there is any. No other way leads into the VM, so a cart
//! cannot bring its own bytecode.
#![allow(unsafe_code)]

use std::ffi::CString;

use mlua::chunk::Compiler;
use mlua::ffi;

use super::Shared;
use crate::bind::{Call, Push, Table, Value};

/// Readies a new state for native code.
///
/// # Safety
/// `state` must be a main thread in which nothing has run.
pub(super) unsafe fn prepare(state: *mut ffi::lua_State) {
    #[cfg(not(target_family = "wasm"))]
    // SAFETY: the caller vouches for `state`.
    unsafe {
        if ffi::luau_codegen_supported() != 0 {
            ffi::luau_codegen_create(state);
        }
    }
    #[cfg(target_family = "wasm")]
    let _ = state;
}

/// Compiles `source` to a function whose globals are `environment`. `name` is `@` and a path for a file.
pub fn load<'a>(call: &'a Call, source: &[u8], name: &str, environment: Table) -> Result<Value<'a>, String> {
    let compiler = Compiler::new()
        // Level 2 would fold away a built-in that the cart has replaced.
        .set_optimization_level(1)
        .set_type_info_level(1)
        .set_vector_ctor("vec3")
        // Native code fuses their multiply and add on some processors, which changes the last bit.
        .set_disabled_builtins(["math.lerp", "vector.lerp"]);
    let bytecode = compiler.compile(source).map_err(|error| match error {
        mlua::Error::SyntaxError { message, .. } => format!("{}:{message}", name.get(1..).unwrap_or(name)),
        other => other.to_string(),
    })?;
    let (state, chunk_name) = (call.state(), CString::new(name).map_err(|error| error.to_string())?);
    environment.push(call);
    // SAFETY: the bytecode is the compiler's own, and the environment is on top of the stack.
    unsafe {
        let load = || ffi::luau_load(state, chunk_name.as_ptr(), bytecode.as_ptr().cast(), bytecode.len(), -1);
        if Shared::of(call).guard.while_loading(load) != 0 {
            return Err(call.read_top().describe());
        }
        // Only files: the ROM and `loadstring` run too little to repay the time, and native code is never freed.
        #[cfg(not(target_family = "wasm"))]
        if name.starts_with('@') && ffi::luau_codegen_supported() != 0 {
            ffi::luau_codegen_compile(state, -1);
        }
    }
    Ok(call.read_top())
}

/// Tells Luau whether code that runs in `environment` may rely on the built-ins that it found as it loaded.
pub fn set_caching(call: &Call, environment: Table, enabled: bool) {
    environment.push(call);
    // SAFETY: a table is on top of the stack.
    unsafe { ffi::lua_setsafeenv(call.state(), -1, enabled.into()) };
}
