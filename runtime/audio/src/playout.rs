//! The buffer between the console, which makes sound a field at a time, and a device with a clock of its own.

use polywob_spu::{FIELD, Frame, RATE};

use crate::resample::Resampler;

/// The average fill to steer for, in frames: 30 ms, which covers a display that shows two fields at a time.
const TARGET: f64 = 1320.0;
/// A fill beyond this is skipped, so that a burst of late fields leaves no lasting delay.
const MOST: usize = 2500;
/// A host that keeps running dry gets a field more of delay each time, up to this many frames, since late sound is
/// better than broken sound. It is given back at `SLACK_RETURN` frames a second.
const MOST_SLACK: f64 = 4410.0;
const SLACK_RETURN: f64 = 100.0;
/// A gap within this many seconds of the last is no accident.
const RECURRENCE: f64 = 1.0;
/// The frames over which sound fades out before a gap or a skip, and in after it.
const FADE: usize = 128;
/// The most that the pitch is bent to follow the device's clock: nine cents.
const MAX_BEND: f64 = 0.005;

/// Converts to the device's rate, keeps the delay steady, and turns gaps into fades.
pub struct Playout {
    resampler: Resampler,
    device_rate: f64,
    /// The fill, averaged over about a second.
    average: f64,
    gain: f32,
    /// Whether it has run dry, and is filling up again.
    starved: bool,
    slack: f64,
    seconds_since_gap: f64,
}

impl Playout {
    /// An empty buffer for a device that plays `device_rate` frames a second.
    pub fn new(device_rate: u32) -> Self {
        let resampler = Resampler::new(RATE, device_rate);
        Self {
            resampler,
            device_rate: device_rate.into(),
            average: TARGET,
            gain: 0.0,
            starved: true,
            slack: 0.0,
            seconds_since_gap: RECURRENCE,
        }
    }

    /// Queues the console's samples.
    pub fn push(&mut self, samples: &[[i16; 2]]) {
        // A device that has stopped taking sound must not make the queue grow.
        if self.resampler.waiting() > RATE as usize / 2 {
            self.skip_to_target();
        }
        let frames: Vec<Frame> = samples.iter().map(|frame| frame.map(|sample| f32::from(sample) / 32768.0)).collect();
        self.resampler.push(&frames);
    }

    /// Fills `out` for the device, with silence if it must.
    pub fn pull(&mut self, out: &mut [Frame]) {
        let seconds = out.len() as f64 / self.device_rate;
        self.seconds_since_gap += seconds;
        self.slack = (self.slack - SLACK_RETURN * seconds).max(0.0);
        if !self.starved {
            self.average += (self.resampler.waiting() as f64 - self.slack - self.average) * seconds.min(1.0);
            self.resampler.set_pitch(1.0 + MAX_BEND * ((self.average - TARGET) / 300.0).clamp(-1.0, 1.0));
        }
        out.fill_with(|| self.next());
    }

    /// The seconds of sound that are queued.
    pub fn delay(&self) -> f64 {
        self.resampler.lag() as f64 / f64::from(RATE)
    }

    fn next(&mut self) -> Frame {
        let waiting = self.resampler.waiting();
        if self.starved && waiting < (TARGET + self.slack) as usize {
            return [0.0; 2];
        }
        // Once a skip is due, the fade goes on to its end although playing brings the fill back under the limit.
        let most = MOST + 2 * self.slack as usize;
        let skipping = waiting > most || (self.gain < 1.0 && waiting > most - 2 * FADE);
        let change = if skipping { -1.0 } else { 1.0 } / FADE as f32;
        self.gain = (self.gain + change).clamp(0.0, (waiting as f32 / FADE as f32).min(1.0));
        if skipping && self.gain == 0.0 {
            self.skip_to_target();
        }
        let frame = self.resampler.pull();
        self.starved = frame.is_none();
        if self.starved && std::mem::take(&mut self.seconds_since_gap) < RECURRENCE {
            self.slack = (self.slack + FIELD as f64).min(MOST_SLACK);
        }
        frame.unwrap_or_default().map(|sample| sample * self.gain)
    }

    fn skip_to_target(&mut self) {
        self.resampler.skip(self.resampler.waiting() - (TARGET + self.slack) as usize - 300);
        self.gain = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Heard {
        longest_delay: f64,
        largest_step: f32,
        silent_pulls: u32,
    }

    /// Plays a 60 Hz tone to a 48 kHz device whose clock runs at `speed`. Field `n` arrives at `arrival(n)` seconds.
    fn play(seconds: f64, speed: f64, arrival: impl Fn(u32) -> f64) -> Heard {
        let sample = |i| (libm::cos(f64::from(i) * std::f64::consts::TAU / 735.0) * 30000.0) as i16;
        let field: Vec<_> = (0..735).map(|i| [sample(i); 2]).collect();
        let (mut playout, mut out) = (Playout::new(48_000), [[0.0; 2]; 480]);
        let (mut fields, mut last) = (0, 0.0);
        let mut heard = Heard { longest_delay: 0.0, largest_step: 0.0, silent_pulls: 0 };
        for pull in 0..(seconds * 100.0) as u32 {
            while arrival(fields) <= f64::from(pull) / 100.0 / speed {
                playout.push(&field);
                fields += 1;
            }
            playout.pull(&mut out);
            heard.longest_delay = heard.longest_delay.max(playout.delay());
            heard.silent_pulls += u32::from(pull > 300 && playout.starved);
            for frame in out {
                heard.largest_step = heard.largest_step.max((frame[0] - last).abs());
                last = frame[0];
            }
        }
        heard
    }

    #[test]
    fn the_delay_stays_short_when_the_clocks_disagree() {
        // A minute at this error drifts further than an hour does on a real device at 50 parts in a million.
        for speed in [0.996, 1.004] {
            let heard = play(60.0, speed, |field| f64::from(field) / 60.0);
            assert!(heard.longest_delay < 0.045, "{}", heard.longest_delay);
            assert_eq!(heard.silent_pulls, 0);
        }
    }

    #[test]
    fn a_display_at_30_hz_leaves_no_gaps() {
        assert_eq!(play(10.0, 1.0, |field| f64::from(field / 2) / 30.0).silent_pulls, 0);
    }

    #[test]
    fn a_host_that_can_only_deliver_in_bursts_is_mostly_heard() {
        let heard = play(20.0, 1.0, |field| f64::from(field / 6) / 10.0);
        assert!(heard.silent_pulls < 60, "{}", heard.silent_pulls);
    }

    #[test]
    fn late_fields_neither_click_nor_leave_a_delay() {
        let stall = |field| if (400..412).contains(&field) { 412 } else { field };
        let heard = play(10.0, 1.0, |field| f64::from(stall(field)) / 60.0);
        assert!(heard.silent_pulls > 0);
        assert!(heard.largest_step < 0.02, "{}", heard.largest_step);
        assert!(heard.longest_delay < 0.05, "{}", heard.longest_delay);
    }

    #[test]
    fn a_device_that_takes_nothing_does_not_grow_the_queue() {
        let mut playout = Playout::new(44_100);
        (0..600).for_each(|_| playout.push(&[[1; 2]; 735]));
        assert!(playout.delay() < 0.6);
    }
}
