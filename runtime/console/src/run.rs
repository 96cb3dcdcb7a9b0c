//! One run of a cart, from start-up to a fault or a restart: its callbacks in order, field after field.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use fastrand::Rng;
use polywob_cart::{CartPath, MANIFEST};
use polywob_gpu::{HEIGHT, WIDTH};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::api::{self, audio, effects, graphics};
use crate::bind::{Push, Value};
use crate::machine::{FIELDS_PER_SECOND, Gauge, Machine, SAMPLES_PER_FIELD, Usage};
use crate::vm::{Clock, MEMORY_LIMIT, Vm};
use crate::{Event, Fault, rom};

/// The time that one callback may take.
pub const CALLBACK_TIME: Duration = Duration::from_secs(5);
/// The time that `main.lua` and `_init` may take together.
pub const START_UP_TIME: Duration = Duration::from_secs(20);

/// A cart that has been switched on.
pub struct Run {
    pub vm: Vm,
    pub fault: Option<Fault>,
    /// Whether the fault left the cart unable to go on, even once it is put right.
    is_spent: bool,
    /// Edited files that have not been taken up yet.
    stale: BTreeSet<CartPath>,
    /// The picture on show.
    pub frame: Vec<u16>,
    pub samples: [[i16; 2]; SAMPLES_PER_FIELD],
    /// Of every frame and sample so far.
    pub hash: u64,
    /// Fields for which the picture is still held, because it took more than one.
    held: u32,
    draw_random: Rng,
}

impl Run {
    /// A machine with a fresh VM, in which none of the cart's code has run.
    pub fn new(machine: Machine, clock: Clock) -> Self {
        Self {
            draw_random: Rng::with_seed(!machine.seed),
            vm: Vm::new(machine, clock, api::install),
            fault: None,
            is_spent: false,
            stale: BTreeSet::new(),
            frame: vec![0; WIDTH * HEIGHT],
            samples: [[0; 2]; SAMPLES_PER_FIELD],
            hash: 0,
            held: 0,
        }
    }

    /// Runs a part of the ROM that only authors need.
    pub fn extend(&mut self, source: &str) {
        self.call(("the ROM", CALLBACK_TIME), "extend", source, |_| ()).expect("the ROM runs");
    }

    /// Takes up edits to `paths`, and carries on if the cart had stopped. Gives false if that needs a restart.
    pub fn reload(&mut self, paths: &[CartPath]) -> bool {
        if self.is_spent || paths.iter().any(|path| path.as_str() == MANIFEST) {
            return false;
        }
        // A file that could not be loaded is tried again with the next edit, so that its error is not forgotten.
        self.stale.extend(paths.iter().cloned());
        let mut fault = None;
        self.stale.retain(|path| {
            let machine = &mut *self.vm.machine_mut();
            let error = machine.cart.exists(path).then(|| api::reload(machine, path).err()).flatten();
            error.map(|error| fault = Some(Fault::new(error.message()))).is_some()
        });
        let result = self.call(("reloading", START_UP_TIME), "reload", (), |done| matches!(done, Value::Bool(true)));
        self.vm.machine_mut().scene.discard_time();
        self.fault = result.as_ref().err().cloned().or(fault);
        result.unwrap_or(true)
    }

    /// Runs `main.lua` and `_init`.
    pub fn start(&mut self) {
        self.attempt(|run| run.call(("start-up", START_UP_TIME), "start", (), |_| ()));
        self.is_spent = self.fault.is_some();
        self.vm.machine_mut().scene.discard_time();
    }

    /// Plays one field, unless the cart has stopped.
    pub fn field(&mut self, events: &[Event]) {
        if self.fault.is_none() {
            self.attempt(|run| run.try_field(events));
        }
    }

    /// Keeps the fault of `work`. A bug in the console stops this cart, and not the shelf or the page that it is on.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Fault>) {
        self.fault = catch_unwind(AssertUnwindSafe(|| work(self).err())).unwrap_or_else(|_| {
            self.is_spent = true;
            Some(Fault::new("the console itself failed, which is a bug in Polywob; please report it with this cart"))
        });
    }

    fn try_field(&mut self, events: &[Event]) -> Result<(), Fault> {
        let chosen = self.vm.machine_mut().input.apply(events);
        for callback in &chosen {
            self.call(("a menu item", CALLBACK_TIME), "invoke", callback, |_| ())?;
        }
        self.call(("_update", CALLBACK_TIME), "call", ("_update", 1.0 / f64::from(FIELDS_PER_SECOND)), |_| ())?;
        match self.held.checked_sub(1) {
            Some(left) => self.held = left,
            None => self.draw()?,
        }

        let machine = &mut *self.vm.machine_mut();
        audio::mix(machine, &mut self.samples).map_err(|error| Fault::new(error.message()))?;
        effects::end_field(machine);
        machine.frame += 1;
        self.hash = xxh3_64_with_seed(bytemuck::cast_slice(&self.frame), self.hash);
        self.hash = xxh3_64_with_seed(bytemuck::cast_slice(&self.samples), self.hash);
        if let Some(profile) = &mut *self.vm.guard().profile.borrow_mut() {
            profile.end_field();
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<(), Fault> {
        std::mem::swap(&mut self.vm.machine_mut().random, &mut self.draw_random);
        let drawn = self.call(("_draw", CALLBACK_TIME), "call", "_draw", |_| ());
        let machine = &mut *self.vm.machine_mut();
        std::mem::swap(&mut machine.random, &mut self.draw_random);
        // Even a frame that failed is ended, so that the next starts afresh after a reload.
        let fields = graphics::present(machine, &mut self.frame);
        drawn?;
        self.held = fields.map_err(|error| Fault::new(error.message()))?.saturating_sub(1);
        machine.drawing.slow_frames += u64::from(self.held > 0);
        Ok(())
    }

    /// Calls one of the ROM's functions, and explains any error.
    pub fn call<T>(
        &mut self,
        task: (&'static str, Duration),
        function: &str,
        arguments: impl Push,
        read: impl FnOnce(Value) -> T,
    ) -> Result<T, Fault> {
        self.vm.call(task, function, arguments, read).map_err(|failure| {
            self.is_spent |= failure.is_out_of_memory;
            let cart = self.vm.machine().cart.clone();
            Fault::explain(failure, &cart, &|global| self.names(global))
        })
    }

    /// The keys of a global table, or all the globals.
    fn names(&self, global: Option<&str>) -> Option<Vec<String>> {
        let read =
            |names: Value| if let Value::Table(names) = names { rom::names_in(names, |_| true).ok() } else { None };
        self.vm.call(("a look at the globals", Duration::from_secs(1)), "names", global, read).ok()?
    }

    /// The use of every limit.
    pub fn usage(&self) -> Usage {
        Usage { lua: Gauge { used: self.vm.used_bytes(), limit: MEMORY_LIMIT }, ..self.vm.machine().usage() }
    }
}
