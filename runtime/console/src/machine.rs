//! The hardware that a cart's bindings work on. Each run of a cart has its own.

use fastrand::Rng;
use polywob_cart::{Cart, Depth};
use polywob_gpu::{DepthMode, VRAM_BYTES};
use polywob_model::{MODEL_MEMORY_BYTES, ModelMemory};
use polywob_scene::Scene;
use polywob_tv::Suggestion;
use serde::Serialize;

use crate::Request;
use crate::api::{art, audio, collide, effects, input, save};

/// The rate of `Console::step` and of `_update`.
pub const FIELDS_PER_SECOND: u32 = 60;
/// Stereo samples in one field, at 44,100 Hz.
pub const SAMPLES_PER_FIELD: usize = 735;

/// The most that a cart may print in one field.
const MOST_PRINTED: usize = 16 << 20;

/// Everything that Lua can touch.
pub struct Machine {
    pub cart: Cart,
    pub seed: u64,
    /// Fields that have been completed.
    pub frame: u64,
    /// The stream of `math.random`. While `_draw` runs, its own stream takes this one's place.
    pub random: Rng,
    pub requests: Vec<Request>,
    pub scene: Scene,
    pub model_memory: ModelMemory,
    pub art: art::Art,
    pub effects: effects::Effects,
    pub collide: collide::Collide,
    pub audio: audio::Audio,
    pub input: input::Input,
    pub save: save::Save,
    /// The TV that the cart asks for.
    pub tv: Suggestion,
    pub drawing: Drawing,
    printed: String,
}

/// What the GPU has done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drawing {
    /// Triangles in the last frame.
    pub triangles: u64,
    /// The last frame's GPU time, in fields.
    pub load: f32,
    /// Frames that took more than a field.
    pub slow_frames: u64,
}

/// How much of a limit is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Gauge {
    pub used: usize,
    pub limit: usize,
}

impl Gauge {
    /// What is left.
    pub fn free(self) -> usize {
        self.limit.saturating_sub(self.used)
    }

    /// The share that is used, from 0 to 1.
    pub fn fraction(self) -> f32 {
        self.used as f32 / self.limit.max(1) as f32
    }
}

/// The use of every limit. Memory is in bytes.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Usage {
    pub vram: Gauge,
    pub models: Gauge,
    pub sound: Gauge,
    pub voices: Gauge,
    /// Lua's heap, garbage included.
    pub lua: Gauge,
    pub save: Gauge,
    /// Triangles in the last frame.
    pub triangles: u64,
    /// The last frame's GPU time, in fields: over 1 is slowdown.
    pub gpu_load: f32,
    pub slow_frames: u64,
}

impl Usage {
    /// The greater of each figure.
    pub fn max(self, other: Self) -> Self {
        let most = |a: Gauge, b: Gauge| if a.used > b.used { a } else { b };
        Self {
            vram: most(self.vram, other.vram),
            models: most(self.models, other.models),
            sound: most(self.sound, other.sound),
            voices: most(self.voices, other.voices),
            lua: most(self.lua, other.lua),
            save: most(self.save, other.save),
            triangles: self.triangles.max(other.triangles),
            gpu_load: self.gpu_load.max(other.gpu_load),
            slow_frames: self.slow_frames.max(other.slow_frames),
        }
    }
}

impl Machine {
    pub fn new(cart: Cart, seed: u64, save: Option<Vec<u8>>) -> Self {
        let manifest = cart.manifest();
        let depth = if manifest.depth == Depth::Sort { DepthMode::Sort } else { DepthMode::Buffer };
        Self {
            cart,
            seed,
            frame: 0,
            random: Rng::with_seed(seed),
            requests: Vec::new(),
            scene: Scene::new(depth, manifest.gpu_clock),
            model_memory: ModelMemory::default(),
            art: art::Art::default(),
            effects: effects::Effects::default(),
            collide: collide::Collide::default(),
            audio: audio::Audio::default(),
            input: input::Input::default(),
            save: save::Save::new(save),
            tv: Suggestion::default(),
            drawing: Drawing::default(),
            printed: String::new(),
        }
    }

    /// The seconds that have been played: `sys.time()`.
    pub fn time(&self) -> f64 {
        self.frame as f64 / f64::from(FIELDS_PER_SECOND)
    }

    /// Adds a line to standard output.
    pub fn print(&mut self, line: &str) {
        if self.printed.len() < MOST_PRINTED {
            self.printed.extend([line, "\n"]);
            if self.printed.len() >= MOST_PRINTED {
                self.printed.push_str("(the rest was cut: a cart may print 16 MiB in one field)\n");
            }
        }
    }

    /// Everything that has been asked of the host since the last time.
    pub fn take_requests(&mut self) -> Vec<Request> {
        if !self.printed.is_empty() {
            self.requests.insert(0, Request::Print(std::mem::take(&mut self.printed)));
        }
        std::mem::take(&mut self.requests)
    }

    /// The use of every limit but Lua's, which the VM knows.
    pub fn usage(&self) -> Usage {
        Usage {
            vram: Gauge { used: self.scene.vram().used_bytes(), limit: VRAM_BYTES },
            models: Gauge { used: self.model_memory.used(), limit: MODEL_MEMORY_BYTES },
            sound: self.audio.memory(),
            voices: self.audio.voices(),
            lua: Gauge::default(),
            save: self.save.size(),
            triangles: self.drawing.triangles,
            gpu_load: self.drawing.load,
            slow_frames: self.drawing.slow_frames,
        }
    }
}
