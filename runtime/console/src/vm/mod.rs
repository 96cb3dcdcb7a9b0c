//! The Luau VM: one for each run of a cart, sandboxed and held to its limits.
#![allow(unsafe_code)]

mod charge;
mod compile;
mod guard;
mod portable_maths;
mod strings;
mod trace;

use std::cell::{Ref, RefCell, RefMut};
use std::ffi::c_int;
use std::rc::Rc;
use std::time::Duration;

use mlua::ffi;

pub use self::charge::Charge;
pub use self::compile::{load, set_caching};
pub use self::guard::{Clock, Guard, MEMORY_LIMIT, collect, used_bytes};
pub use self::trace::{Frame, blame};
use crate::bind::{Api, Call, Push, Registry, Table, Value};
use crate::machine::Machine;

/// What Lua's callbacks into Rust can reach.
pub struct Shared {
    pub machine: RefCell<Machine>,
    pub registry: Registry,
    pub guard: Guard,
}

/// A Lua error that nothing caught.
pub struct Failure {
    pub message: String,
    pub trace: Vec<Frame>,
    /// Whether it was the limit on memory.
    pub is_out_of_memory: bool,
}

/// A VM and the machine that its bindings work on.
pub struct Vm {
    /// The main thread. Its stack holds `on_error`, and above that the table that the ROM returned.
    state: *mut ffi::lua_State,
    shared: Rc<Shared>,
    api_names: Vec<String>,
}

const HANDLER: c_int = 1;
const ROM: c_int = 2;

impl Vm {
    /// A VM with what `install` adds to the API, and no cart code run yet.
    pub fn new(machine: Machine, clock: Clock, install: impl FnOnce(&mut Api)) -> Self {
        let shared =
            Rc::new(Shared { machine: machine.into(), registry: Registry::default(), guard: Guard::new(clock) });
        let pointer = Rc::as_ptr(&shared).cast_mut().cast();
        // SAFETY: `shared` is dropped after the state is closed. Nothing here comes near the limit on the heap, and
        // the ROM does not fail, so no error is raised outside a protected call.
        unsafe {
            let state = ffi::lua_newstate(guard::allocate, pointer);
            (*ffi::lua_callbacks(state)).userdata = pointer;
            ffi::luaL_openlibs(state);
            strings::install(state);
            compile::prepare(state);
            ffi::lua_pushcfunction(state, on_error);

            let call = Call::new(state, &shared.registry);
            let mut api = Api::new(&call, &shared);
            install(&mut api);
            let (entries, metatables, api_names) = api.finish();
            ffi::lua_pushvalue(state, ffi::LUA_GLOBALSINDEX);
            let Value::Table(builtins) = call.read_top() else { unreachable!("globals are a table") };
            let boot = load(&call, include_bytes!("../rom/boot.lua"), "=rom", builtins);
            (boot.expect("the ROM compiles"), entries, metatables, builtins).push(&call);
            assert_eq!(ffi::lua_pcall(state, 3, 1, 0), ffi::LUA_OK, "{}", call.read_top().describe());
            ffi::lua_replace(state, ROM);
            ffi::lua_settop(state, ROM);
            ffi::lua_setsafeenv(state, ffi::LUA_GLOBALSINDEX, 1);
            (*ffi::lua_callbacks(state)).interrupt = Some(guard::interrupt);
            Self { state, shared, api_names }
        }
    }

    pub fn machine(&self) -> Ref<'_, Machine> {
        self.shared.machine.borrow()
    }

    pub fn machine_mut(&self) -> RefMut<'_, Machine> {
        self.shared.machine.borrow_mut()
    }

    pub fn guard(&self) -> &Guard {
        &self.shared.guard
    }

    /// Every name that a binding was installed under.
    pub fn api_names(&self) -> &[String] {
        &self.api_names
    }

    /// Bytes in Lua's heap, garbage included.
    pub fn used_bytes(&self) -> usize {
        used_bytes(&self.stack())
    }

    /// Bytes of live data, which takes a full collection.
    pub fn live_bytes(&self) -> usize {
        collect(&self.stack());
        self.used_bytes()
    }

    /// Calls one of the ROM's functions, which has `time` to do `task`, and reads what it returns.
    pub fn call<A: Push, T>(
        &self,
        (task, time): (&'static str, Duration),
        function: &str,
        arguments: A,
        read: impl FnOnce(Value) -> T,
    ) -> Result<T, Failure> {
        let (call, guard) = (self.stack(), self.guard());
        self.shared.registry.release(&call);
        guard.allow(time, task);
        call.scope(|| {
            let rom: Table = call.get(ROM, "rom").expect("the ROM's table is on the stack");
            rom.get(function);
            arguments.push(&call);
            // SAFETY: the function and its arguments are on top of the stack, and the handler at the bottom.
            let status = unsafe { ffi::lua_pcall(self.state, A::COUNT, 1, HANDLER) };
            guard.judge_memory(&call);
            let trace = guard.trace.take();
            match (guard.complaint(), call.read_top()) {
                (None, result) if status == ffi::LUA_OK => Ok(read(result)),
                (Some(message), _) => Err(Failure { message, trace, is_out_of_memory: guard.is_out_of_memory() }),
                (None, Value::String(text)) => {
                    let message = String::from_utf8_lossy(text).into();
                    Err(Failure { message, trace, is_out_of_memory: false })
                }
                (None, other) => Err(Failure { message: other.describe(), trace, is_out_of_memory: false }),
            }
        })
    }

    fn stack(&self) -> Call<'_> {
        // SAFETY: the state lives as long as `self`.
        unsafe { Call::new(self.state, &self.shared.registry) }
    }
}

impl Drop for Vm {
    fn drop(&mut self) {
        // SAFETY: nothing of the VM's is in use any more.
        unsafe { ffi::lua_close(self.state) };
    }
}

impl Shared {
    /// The one that belongs to the VM in which `call` was made.
    pub fn of<'a>(call: &Call<'a>) -> &'a Self {
        // SAFETY: the state is one of a `Vm`, which outlives every call.
        unsafe { Self::of_state(call.state()) }
    }

    /// # Safety
    /// `state` must be a thread of a [`Vm`] that outlives the result.
    #[inline]
    unsafe fn of_state<'a>(state: *mut ffi::lua_State) -> &'a Self {
        // SAFETY: `Vm::new` stored the pointer, and `Shared` outlives its VM.
        unsafe { &*(*ffi::lua_callbacks(state)).userdata.cast() }
    }
}

/// Records where an error was raised, before the stack unwinds, and turns it into text.
unsafe extern "C-unwind" fn on_error(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this on a running thread of a `Vm`, with the error as the one argument.
    unsafe {
        let shared = Shared::of_state(state);
        shared.guard.keep_trace(&Call::new(state, &shared.registry));
        ffi::luaL_tolstring_(state, 1, std::ptr::null_mut());
    }
    1
}
