//! A short run of a cart that reports its errors and the most that it used of every limit.

use std::fmt;
use std::time::Instant;

use polywob_cart::{Cart, MAX_BYTES};
use serde::{Serialize, Serializer};

use crate::machine::Machine;
use crate::run::{Run, START_UP_TIME};
use crate::tools::size;
use crate::{Config, Fault, Gauge, Profile, StepTimes, Usage};

/// How many of VRAM's residents, and of Lua's functions, the text names.
const SHOWN: usize = 8;

/// What `polywob check` says.
#[derive(Serialize)]
pub struct Report {
    pub title: String,
    pub frames: u64,
    #[serde(serialize_with = "serialize_errors")]
    pub errors: Vec<Fault>,
    /// The most of each limit that was in use at the end of any field; but for Lua, the live data at the end.
    #[serde(flatten)]
    pub usage: Usage,
    pub cart: Gauge,
    pub frame_ms_median: f64,
    pub frame_ms_p99: f64,
    /// The longest step of Lua's garbage collector.
    pub collector_ms_max: f64,
    /// What is in VRAM at the end, largest first.
    pub vram_residents: Vec<Resident>,
    /// What import had to change, such as a texture that was scaled down.
    pub imports: Vec<String>,
    /// Lua's time by function, slowest first.
    pub profile: Vec<Function>,
}

#[derive(Serialize)]
pub struct Resident {
    pub name: String,
    pub bytes: usize,
}

#[derive(Serialize)]
pub struct Function {
    pub function: String,
    pub ms_per_frame: f64,
}

fn serialize_errors<S: Serializer>(errors: &[Fault], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(errors.iter().map(|Fault { place, message, hint, .. }| {
        let (file, line) = place.clone().unzip();
        serde_json::json!({ "file": file, "line": line, "message": message, "hint": hint })
    }))
}

/// Plays `frames` fields of the cart, and compiles every Lua file in it, loaded or not.
pub fn check(cart: &Cart, config: &Config, frames: u64) -> Report {
    let mut run = Run::new(Machine::new(cart.clone(), config.seed, config.save.clone()), config.clock);
    run.start();
    run.vm.guard().profile.replace(Some(Profile::default()));
    let (mut usage, mut times) = (run.usage(), StepTimes::default());
    for field in 0..frames {
        let has_quit = run.vm.machine_mut().take_requests().contains(&crate::Request::Quit);
        if has_quit || run.fault.is_some() {
            break;
        }
        let start = Instant::now();
        run.field(config.replay.as_ref().map_or(&[], |replay| replay.events(field)));
        times.add(start.elapsed());
        usage = usage.max(run.usage());
    }
    let profile = run.vm.guard().profile.take().unwrap_or_default();
    usage.lua.used = run.vm.live_bytes();

    let mut errors = Vec::from_iter(run.fault.take());
    for path in cart.files().iter().filter(|path| ["lua", "luau"].contains(&&*path.extension())) {
        let error = run.call(("compiling", START_UP_TIME), "load", path.as_str(), |_| ()).err();
        errors.extend(error.filter(|error| errors.iter().all(|known| known.message != error.message)));
    }
    let machine = run.vm.machine();
    let residents = machine.scene.vram().residents().into_iter();
    let functions = profile.functions().into_iter();
    Report {
        title: cart.manifest().title.clone(),
        frames: machine.frame,
        errors,
        usage,
        cart: Gauge { used: cart.bytes() as usize, limit: MAX_BYTES as usize },
        frame_ms_median: times.quantile_ms(0.5),
        frame_ms_p99: times.quantile_ms(0.99),
        collector_ms_max: profile.longest_collection().as_secs_f64() * 1e3,
        vram_residents: residents.map(|resident| Resident { name: resident.name, bytes: resident.bytes }).collect(),
        imports: machine.art.notes(),
        profile: functions
            .map(|(function, time)| Function { function: function.to_string(), ms_per_frame: time.as_secs_f64() * 1e3 })
            .collect(),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { title, frames, usage, .. } = self;
        let errors = match self.errors.len() {
            0 => "no errors".into(),
            1 => "1 error".into(),
            count => format!("{count} errors"),
        };
        writeln!(f, "{title}: {frames} frames, {errors}\n")?;
        let cart = ("Cart", self.cart.fraction(), format!("{} of {}", size(self.cart.used), size(self.cart.limit)));
        for (name, fraction, text) in usage.meters().into_iter().chain([cart]) {
            let bar = "#".repeat((fraction.min(1.0) * 20.0).ceil() as usize);
            writeln!(f, "  {name:<7} [{bar:.<20}] {:>4.0}%  {text}", fraction * 100.0)?;
        }
        if usage.slow_frames > 0 {
            writeln!(
                f,
                "\n{} frames took more than a field of GPU time, which players see as slowdown.",
                usage.slow_frames
            )?;
        }
        writeln!(f, "\nIn VRAM")?;
        for Resident { name, bytes } in self.vram_residents.iter().take(SHOWN) {
            writeln!(f, "  {:>10}  {name}", size(*bytes))?;
        }
        if let Some(rest) = self.vram_residents.get(SHOWN..).filter(|rest| !rest.is_empty()) {
            writeln!(f, "  {:>10}  {} more", size(rest.iter().map(|resident| resident.bytes).sum()), rest.len())?;
        }
        if !self.imports.is_empty() {
            writeln!(f, "\nChanged on import\n  {}", self.imports.join("\n  "))?;
        }
        write!(
            f,
            "\nTime on this computer: {:.2} ms a frame, {:.2} at p99, and {:.2} for the longest garbage collection",
            self.frame_ms_median, self.frame_ms_p99, self.collector_ms_max
        )?;
        self.profile
            .iter()
            .take(SHOWN)
            .try_for_each(|each| write!(f, "\n  {:>7.3} ms  {}", each.ms_per_frame, each.function))
    }
}
