//! The limits on Lua's memory and time. Once one is passed it stays passed: every later safe point raises again, so
//! neither `pcall` nor a coroutine can hold the error off.
#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::ptr;
use std::rc::Rc;
use std::time::Duration;

use mlua::ffi;

use super::Shared;
use super::trace::{self, Frame};
use crate::bind::{Call, Push};
use crate::profile::Profile;

const MIB: usize = 1 << 20;
/// The most that a cart's live Lua data may take.
pub const MEMORY_LIMIT: usize = 32 * MIB;
/// The heap, garbage and all, at which a running callback is stopped to have its live data counted.
const SUSPICIOUS_HEAP: usize = 2 * MEMORY_LIMIT;
/// The heap past which allocation fails. It leaves room for garbage, and for one table or string to double.
const LARGEST_HEAP: usize = 4 * MEMORY_LIMIT;
/// An allocation this large is slow enough to be worth a look at the clock.
const LARGE_BLOCK: usize = 64 << 10;
/// Safe points between looks at the clock: few enough that a loop of slow library calls is still caught soon.
const CHECK_EVERY: u32 = 64;

/// The time since any fixed moment. It stops runaway code and feeds the profile; no cart can read it.
pub type Clock = fn() -> Duration;

/// A limit that was passed.
#[derive(Clone, Copy)]
enum Breach {
    Memory,
    Time,
}

/// Watches one VM.
pub struct Guard {
    clock: Clock,
    countdown: Cell<u32>,
    allowance: Cell<(Duration, &'static str)>,
    deadline: Cell<Duration>,
    heap: Cell<usize>,
    /// The sum of every [`Charge`](super::Charge).
    pub(super) charged: Rc<Cell<usize>>,
    suspicious_heap: Cell<usize>,
    is_loading: Cell<bool>,
    /// Live bytes at the last count.
    live: Cell<usize>,
    breach: Cell<Option<Breach>>,
    /// Where the first error was raised.
    pub trace: RefCell<Vec<Frame>>,
    pub profile: RefCell<Option<Profile>>,
}

impl Guard {
    pub fn new(clock: Clock) -> Self {
        Self {
            clock,
            countdown: Cell::new(0),
            allowance: Cell::default(),
            deadline: Cell::new(Duration::MAX),
            heap: Cell::new(0),
            charged: Rc::default(),
            suspicious_heap: Cell::new(SUSPICIOUS_HEAP),
            is_loading: Cell::new(false),
            live: Cell::new(0),
            breach: Cell::new(None),
            trace: RefCell::default(),
            profile: RefCell::default(),
        }
    }

    /// Gives `task`, which errors name, this much time from now.
    pub fn allow(&self, time: Duration, task: &'static str) {
        let now = (self.clock)();
        self.allowance.set((time, task));
        self.deadline.set(now + time);
        self.breach.set(None);
        if let Some(profile) = &mut *self.profile.borrow_mut() {
            profile.resume(now);
        }
    }

    /// Has the next safe point check the limits.
    #[inline]
    pub fn check_soon(&self) {
        self.countdown.set(0);
    }

    /// Has the limits checked soon if an object has grown to a size that warrants it.
    pub(super) fn note_growth(&self, bytes: usize) {
        if bytes >= LARGE_BLOCK {
            self.check_soon();
        }
    }

    /// Runs `load`, during which any Lua code fails at its first safe point.
    ///
    /// Luau tries out paths such as `gfx.draw` as it loads a chunk, which can run metamethods. The chunk is not yet
    /// anchored then, so a collection would free it.
    pub(super) fn while_loading<T>(&self, load: impl FnOnce() -> T) -> T {
        self.is_loading.set(true);
        self.check_soon();
        let result = load();
        self.is_loading.set(false);
        result
    }

    /// The heap, garbage and all, and what objects hold outside it.
    fn held(&self) -> usize {
        self.heap.get() + self.charged.get()
    }

    pub fn is_out_of_memory(&self) -> bool {
        matches!(self.breach.get(), Some(Breach::Memory))
    }

    fn is_breached(&self) -> bool {
        self.breach.get().is_some()
    }

    /// The error for the limit that was passed, if one was.
    pub fn complaint(&self) -> Option<String> {
        let (time, task) = self.allowance.get();
        self.breach.get().map(|breach| match breach {
            Breach::Memory => format!(
                "out of Lua memory: a cart may keep {} MiB of live data; look for a table or a string that keeps growing",
                MEMORY_LIMIT / MIB
            ),
            Breach::Time => format!(
                "{task} ran for more than {} s; look for a loop that never ends, or spread the work over several fields",
                time.as_secs()
            ),
        })
    }

    /// Checks, between callbacks, that live data is within the limit. Counting takes a full collection, so it is done
    /// only when the heap is past the limit and has grown since the last count.
    pub fn judge_memory(&self, call: &Call) {
        if used_bytes(call) > MEMORY_LIMIT.max(self.live.get() + MIB / 4) {
            self.count_live(call);
        }
    }

    fn count_live(&self, call: &Call) {
        collect(call);
        self.live.set(used_bytes(call));
        self.suspicious_heap.set(SUSPICIOUS_HEAP.max(self.held() + MEMORY_LIMIT / 2));
        if self.live.get() > MEMORY_LIMIT {
            self.breach.set(Some(Breach::Memory));
        }
    }

    #[cold]
    fn time_collector(&self) {
        if let Some(profile) = &mut *self.profile.borrow_mut() {
            profile.collector_edge((self.clock)());
        }
    }

    #[cold]
    fn check(&self, call: &Call) {
        if self.is_loading.get() {
            raise(call, "no code may run while a chunk loads");
        }
        if !self.is_breached() {
            let now = (self.clock)();
            if let Some(profile) = &mut *self.profile.borrow_mut() {
                profile.sample(now, || trace::running_function(call));
            }
            if now > self.deadline.get() {
                self.breach.set(Some(Breach::Time));
            } else if self.held() > self.suspicious_heap.get() {
                self.count_live(call);
            }
        }
        if self.is_breached() {
            self.keep_trace(call);
            raise(call, "a limit was passed");
        }
        self.countdown.set(CHECK_EVERY);
    }

    /// Records the stack, unless it has been recorded for this error already.
    pub fn keep_trace(&self, call: &Call) {
        if self.trace.borrow().is_empty() {
            self.trace.replace(trace::frames(call));
        }
    }
}

/// Raises a Lua error from the interrupt.
fn raise(call: &Call, message: &str) -> ! {
    // SAFETY: Luau allows an interrupt at a safe point to use the stack and to raise.
    unsafe {
        ffi::lua_rawcheckstack(call.state(), 1);
        message.push(call);
        ffi::lua_error(call.state())
    }
}

/// Bytes in Lua's heap, garbage included, and those that are charged to it.
pub fn used_bytes(call: &Call) -> usize {
    // SAFETY: the state is live.
    let heap = unsafe { ffi::lua_totalbytes(call.state(), -1) };
    heap + Shared::of(call).guard.charged.get()
}

/// Collects all garbage.
pub fn collect(call: &Call) {
    Shared::of(call).registry.release(call);
    // SAFETY: whatever Rust has borrowed is anchored on the stack.
    unsafe { ffi::lua_gc(call.state(), ffi::LUA_GCCOLLECT, 0) };
}

/// Luau's interrupt, called at each loop, call and return, and with `collector` set in each step of the collector.
pub(super) unsafe extern "C-unwind" fn interrupt(state: *mut ffi::lua_State, collector: c_int) {
    // SAFETY: only a `Vm` has this interrupt.
    let shared = unsafe { Shared::of_state(state) };
    match shared.guard.countdown.get().checked_sub(1) {
        _ if collector >= 0 => shared.guard.time_collector(),
        Some(left) => shared.guard.countdown.set(left),
        // SAFETY: `state` is the running thread.
        None => shared.guard.check(&unsafe { Call::new(state, &shared.registry) }),
    }
}

/// Luau's allocator. mlua has one with a limit, but it forgets a refusal that `pcall` has caught.
pub(super) unsafe extern "C" fn allocate(
    shared: *mut c_void,
    block: *mut c_void,
    old: usize,
    new: usize,
) -> *mut c_void {
    // SAFETY: `Vm::new` passed this pointer, and `Shared` outlives its VM.
    let guard = unsafe { &(*shared.cast::<Shared>()).guard };
    let old = if block.is_null() { 0 } else { old };
    let heap = (guard.heap.get() - old).saturating_add(new);
    if new > old && (new >= LARGE_BLOCK || heap > guard.suspicious_heap.get()) {
        guard.check_soon();
        if heap > LARGEST_HEAP {
            guard.breach.set(Some(Breach::Memory));
            return ptr::null_mut();
        }
    }
    guard.heap.set(heap);
    // SAFETY: sizes are at most `LARGEST_HEAP`, and Luau gives each block back with the size that it asked for.
    unsafe {
        let layout = |size| Layout::from_size_align_unchecked(size, 16);
        match (old, new) {
            (0, 0) => ptr::null_mut(),
            (0, _) => alloc::alloc(layout(new)).cast(),
            (_, 0) => {
                alloc::dealloc(block.cast(), layout(old));
                ptr::null_mut()
            }
            _ => alloc::realloc(block.cast(), layout(old), new).cast(),
        }
    }
}
