//! The summary of a run that hosts report.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use crate::Usage;

/// How long each step took, to the microsecond, in memory that does not grow with the run.
#[derive(Clone, Debug, Default)]
pub struct StepTimes(BTreeMap<u64, u64>);

impl StepTimes {
    /// Counts one step.
    pub fn add(&mut self, time: Duration) {
        *self.0.entry(time.as_micros() as u64).or_default() += 1;
    }

    /// The time, in milliseconds, that this share of the steps did not exceed.
    pub fn quantile_ms(&self, share: f64) -> f64 {
        let (wanted, mut seen) = (self.0.values().sum::<u64>() as f64 * share, 0);
        let found = self.0.iter().find(|&(_, count)| {
            seen += count;
            seen as f64 >= wanted
        });
        found.map_or(0.0, |(&micros, _)| micros as f64 / 1000.0)
    }
}

/// What `--stats` writes as JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    pub frames: u64,
    /// Of every frame and sample, in hexadecimal.
    pub hash: String,
    pub frame_ms_median: f64,
    pub frame_ms_p99: f64,
    pub frame_ms_max: f64,
    /// In the last frame.
    pub triangles: u64,
    /// The last frame's GPU time, in fields.
    pub gpu_load: f32,
    pub slow_frames: u64,
    pub vram_bytes: usize,
    pub model_bytes: usize,
    pub sound_bytes: usize,
    pub lua_bytes: usize,
}

impl Stats {
    pub(crate) fn new(frames: u64, hash: u64, usage: &Usage, times: &StepTimes) -> Self {
        Self {
            frames,
            hash: format!("{hash:016x}"),
            frame_ms_median: times.quantile_ms(0.5),
            frame_ms_p99: times.quantile_ms(0.99),
            frame_ms_max: times.quantile_ms(1.0),
            triangles: usage.triangles,
            gpu_load: usage.gpu_load,
            slow_frames: usage.slow_frames,
            vram_bytes: usage.vram.used,
            model_bytes: usage.models.used,
            sound_bytes: usage.sound.used,
            lua_bytes: usage.lua.used,
        }
    }
}
