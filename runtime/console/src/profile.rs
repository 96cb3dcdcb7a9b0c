//! Where a cart's Lua spends its time, sampled whenever the guard looks at the clock.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::vm::Frame;

/// The least time between samples, which keeps the cost of naming the function out of the result.
const INTERVAL: Duration = Duration::from_micros(20);

/// Time by function. A function's time includes the API calls that it makes, but not the Lua functions.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    last: Duration,
    times: BTreeMap<Frame, Duration>,
    fields: u32,
    /// When the collector's current step began.
    collecting_since: Option<Duration>,
    longest_collection: Duration,
}

impl Profile {
    /// Leaves out the time since Lua last ran.
    pub(crate) fn resume(&mut self, now: Duration) {
        self.last = now;
    }

    /// Charges the time since the last sample to the running function.
    pub(crate) fn sample(&mut self, now: Duration, running: impl FnOnce() -> Option<Frame>) {
        let elapsed = now.saturating_sub(self.last);
        if elapsed >= INTERVAL {
            if let Some(function) = running() {
                *self.times.entry(function).or_default() += elapsed;
            }
            self.last = now;
        }
    }

    /// Notes the start or the end of one of the collector's steps; they come in pairs.
    pub(crate) fn collector_edge(&mut self, now: Duration) {
        match self.collecting_since.take() {
            Some(start) => self.longest_collection = self.longest_collection.max(now.saturating_sub(start)),
            None => self.collecting_since = Some(now),
        }
    }

    /// The longest that the collector held Lua up at one time.
    pub fn longest_collection(&self) -> Duration {
        self.longest_collection
    }

    pub(crate) fn end_field(&mut self) {
        self.fields += 1;
    }

    /// How many fields it covers.
    pub fn fields(&self) -> u32 {
        self.fields
    }

    /// Each function with its mean time for a field, slowest first.
    pub fn functions(&self) -> Vec<(&Frame, Duration)> {
        let mut functions: Vec<_> = self.times.iter().map(|(name, &time)| (name, time / self.fields.max(1))).collect();
        functions.sort_by_key(|&(_, time)| std::cmp::Reverse(time));
        functions
    }
}
