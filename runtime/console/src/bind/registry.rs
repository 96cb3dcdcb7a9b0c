//! Giving bindings their Lua names, and the one C function through which Lua calls them all.
#![allow(unsafe_code)]

use std::any::{Any, TypeId};
use std::cell::{OnceCell, RefCell};
use std::ffi::{c_int, c_void};
use std::rc::Rc;

use mlua::ffi;

use super::{Call, Callback, Error, Object, Push, Result, Table, Value};
use crate::machine::Machine;
use crate::vm::{self, Shared};

/// The Rust side of a Lua function.
pub type Binding = fn(&mut Machine, &Call) -> Result;

/// What a VM knows of the classes and references that bindings use.
#[derive(Default)]
pub struct Registry {
    /// By userdata tag, less one.
    classes: OnceCell<Vec<Class>>,
    cache: OnceCell<Callback>,
    released: Rc<RefCell<Vec<c_int>>>,
}

pub(super) struct Class {
    pub name: &'static str,
    pub as_any: fn(*mut c_void) -> *const dyn Any,
    id: TypeId,
}

impl Registry {
    #[inline]
    pub(super) fn class(&self, tag: c_int) -> Option<&Class> {
        self.classes.get()?.get((tag as usize).wrapping_sub(1))
    }

    pub(super) fn tag<T: Object>(&self) -> c_int {
        let classes = self.classes.get().expect("objects are made after the API is installed");
        let index = classes.iter().position(|class| class.id == TypeId::of::<T>());
        index.expect("every Object is registered with Api::class") as c_int + 1
    }

    pub(super) fn cache(&self) -> &Callback {
        self.cache.get().expect("the API is installed")
    }

    pub(super) fn released(&self) -> Rc<RefCell<Vec<c_int>>> {
        Rc::clone(&self.released)
    }

    /// Lets the collector have what dropped [`Callback`]s held.
    pub fn release(&self, call: &Call) {
        for id in self.released.take() {
            // SAFETY: each came from `lua_ref` and is released once.
            unsafe { ffi::lua_unref(call.state(), id) };
        }
    }
}

/// Collects the API as a flat table by full name, which the ROM sorts into libraries and metatables.
pub struct Api<'a> {
    call: &'a Call<'a>,
    shared: &'a Shared,
    entries: Table<'a>,
    metatables: Table<'a>,
    classes: Vec<Class>,
    names: Vec<String>,
}

/// Adds members to the class that `Api::class` began.
pub struct Members<'api, 'a> {
    api: &'api mut Api<'a>,
    class: &'static str,
}

impl<'a> Api<'a> {
    pub(crate) fn new(call: &'a Call<'a>, shared: &'a Shared) -> Self {
        let (entries, metatables) = (call.table(256), call.table(32));
        Self { call, shared, entries, metatables, classes: Vec::new(), names: Vec::new() }
    }

    /// The entries and the classes' metatables, each by name; and the names alone.
    pub(crate) fn finish(self) -> (Table<'a>, Table<'a>, Vec<String>) {
        let registry = &self.shared.registry;
        registry.cache.get_or_init(|| self.call.table(0).keep());
        registry.classes.get_or_init(|| self.classes);
        (self.entries, self.metatables, self.names)
    }

    /// Adds a function, as `"vec3"` or `"gfx.clear"`. A name can be both a function and a library.
    pub fn function(&mut self, name: &str, binding: Binding) -> &mut Self {
        self.add(name, binding, false)
    }

    /// Adds a function that takes VRAM, sound RAM or model memory. It must change nothing when it fails, because it
    /// is then tried once more after a full collection, so that garbage never makes a load fail.
    pub fn loader(&mut self, name: &str, binding: Binding) -> &mut Self {
        self.add(name, binding, true)
    }

    /// Registers `T` as a class of objects.
    pub fn class<T: Object>(&mut self) -> Members<'_, 'a> {
        unsafe extern "C" fn destroy<T>(_: *mut ffi::lua_State, object: *mut c_void) {
            // SAFETY: only a `T` is ever stored under this tag.
            unsafe { object.cast::<T>().drop_in_place() };
        }

        if !self.classes.iter().any(|class| class.id == TypeId::of::<T>()) {
            let as_any = |object: *mut c_void| object.cast::<T>().cast_const() as *const dyn Any;
            self.classes.push(Class { name: T::NAME, as_any, id: TypeId::of::<T>() });
            let (call, tag) = (self.call, self.classes.len() as c_int);
            call.scope(|| {
                self.metatables.set(T::NAME, call.table(0));
                // SAFETY: the tag is new, and its metatable is on top of the stack.
                unsafe {
                    ffi::lua_setuserdatametatable(call.state(), tag);
                    ffi::lua_setuserdatadtor(call.state(), tag, Some(destroy::<T>));
                }
            });
        }
        Members { api: self, class: T::NAME }
    }

    fn add(&mut self, name: &str, binding: Binding, retries: bool) -> &mut Self {
        let entry = Entry { name: name.into(), binding, retries, shared: self.shared };
        self.entries.set(name, entry);
        self.names.push(name.into());
        self
    }
}

impl Members<'_, '_> {
    /// Adds `object:name(…)`, or an operator such as `__mul`.
    pub fn method(self, name: &str, binding: Binding) -> Self {
        self.add(&format!(":{name}"), binding, false)
    }

    /// Adds a method that takes memory; see [`Api::loader`].
    pub fn loader(self, name: &str, binding: Binding) -> Self {
        self.add(&format!(":{name}"), binding, true)
    }

    /// Adds `object.name`.
    pub fn getter(self, name: &str, binding: Binding) -> Self {
        self.add(&format!(".{name}"), binding, false)
    }

    fn add(self, member: &str, binding: Binding, retries: bool) -> Self {
        self.api.add(&format!("{}{member}", self.class), binding, retries);
        self
    }
}

/// The upvalue of a binding's closure.
struct Entry {
    name: Box<str>,
    binding: Binding,
    retries: bool,
    shared: *const Shared,
}

impl Push for Entry {
    fn push(self, call: &Call) {
        // SAFETY: the stack has room, and `enter` expects an `Entry` as its one upvalue.
        unsafe {
            ffi::lua_newuserdata_t(call.state(), self);
            ffi::lua_pushcclosure(call.state(), enter, 1);
        }
    }
}

unsafe extern "C-unwind" fn enter(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the closure was made by `Entry::push`, and `Shared` outlives its VM.
    let (entry, shared, call) = unsafe {
        let entry = &*ffi::lua_touserdata(state, ffi::lua_upvalueindex(1)).cast::<Entry>();
        (entry, &*entry.shared, Call::new(state, &(*entry.shared).registry))
    };
    if entry.retries {
        shared.guard.check_soon();
    }
    // While a file loads, Luau tries out its paths, such as `gfx.typo`, and ignores what they raise.
    let result = shared.machine.try_borrow_mut().map_err(Error::from).and_then(|mut machine| {
        let result = (entry.binding)(&mut machine, &call);
        if result.is_err() && entry.retries { retry(entry, &mut machine, &call) } else { result }
    });
    match result {
        Ok(()) => call.returned(),
        Err(error) => raise(entry, &call, &error),
    }
}

#[cold]
fn retry(entry: &Entry, machine: &mut Machine, call: &Call) -> Result {
    // Queued draws hold their models and textures too.
    machine.scene.flush();
    collect_unused(call);
    (entry.binding)(machine, call)
}

#[cold]
fn raise(entry: &Entry, call: &Call, error: &Error) -> ! {
    // The ROM's own functions have no name that a cart would know.
    let name = if entry.name.starts_with("rom.") { String::new() } else { format!("{}: ", entry.name) };
    Value::String(format!("{}{name}{}", vm::blame(call), error.message()).as_bytes()).push(call);
    // SAFETY: the message is on top. The error unwinds as a C++ exception, which runs Rust's destructors.
    unsafe { ffi::lua_error(call.state()) }
}

/// Collects all garbage, and with it the loaded objects that only the cache still holds.
fn collect_unused(call: &Call) {
    call.cache();
    call.table(1).set("__mode", "v");
    // SAFETY: the cache and a metatable for it are on top of the stack.
    unsafe {
        ffi::lua_setmetatable(call.state(), -2);
        vm::collect(call);
        ffi::lua_pushnil(call.state());
        ffi::lua_setmetatable(call.state(), -2);
    }
}
