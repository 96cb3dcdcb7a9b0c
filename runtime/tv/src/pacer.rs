//! Sixty fields a second, on any display.

use std::time::Duration;

const FIELDS_A_SECOND: f64 = 60.0;
/// How early or late a field may run, in fields. With none, a display near 60 Hz would stutter between no fields and
/// two whenever its refreshes fell close to the fields' own times.
const SLACK: f64 = 0.25;
/// The most fields that one refresh makes up. A computer slower than that plays in slow motion.
const MOST_AT_ONCE: f64 = 6.0;
/// A gap of this many fields is sleep or a long load, and is not made up at all.
const ABSENCE: f64 = 15.0;

/// Tells a host how many fields to run. Times are measured from any one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    last_asked: Option<Duration>,
    owed: f64,
}

impl Pacer {
    /// How many fields to run at the time `now`. The first answer is one.
    pub fn due(&mut self, now: Duration) -> u32 {
        let gap = self.last_asked.replace(now).map(|last| now.saturating_sub(last).as_secs_f64() * FIELDS_A_SECOND);
        self.owed = gap.filter(|&gap| gap < ABSENCE).map_or(1.0, |gap| (self.owed + gap).min(MOST_AT_ONCE + 0.5));
        let fields = if self.owed < 1.0 - SLACK { 0.0 } else { (self.owed - SLACK).floor().max(1.0) };
        self.owed -= fields;
        fields as u32
    }

    /// When to ask again, for a host that sleeps in between.
    pub fn next(&self) -> Duration {
        self.last_asked.unwrap_or_default() + Duration::from_secs_f64((1.0 - self.owed).max(0.0) / FIELDS_A_SECOND)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answers to a display that asks up to 2 ms late, after the first.
    fn answers(hertz: f64, seconds: f64) -> Vec<u32> {
        let mut pacer = Pacer::default();
        pacer.due(Duration::ZERO);
        let lateness = |refresh: u32| f64::from(refresh * 7919 % 101) / 100.0 * f64::min(0.002, 0.5 / hertz);
        let time = |refresh| Duration::from_secs_f64(f64::from(refresh) / hertz + lateness(refresh));
        (1..=(hertz * seconds).round() as u32).map(|refresh| pacer.due(time(refresh))).collect()
    }

    #[test]
    fn ten_seconds_hold_600_fields_on_any_display() {
        for hertz in [30.0, 50.0, 59.94, 60.0, 75.0, 144.0, 240.0, 5000.0] {
            let fields: u32 = answers(hertz, 10.0).iter().sum();
            assert!(fields.abs_diff(600) <= 1, "{fields} fields at {hertz} Hz");
        }
    }

    #[test]
    fn a_display_near_60_hz_doubles_a_field_only_as_often_as_it_must() {
        assert!(answers(60.0, 100.0).iter().all(|&fields| fields == 1));
        assert!(answers(59.94, 100.0).iter().filter(|&&fields| fields != 1).count() <= 6);
    }

    #[test]
    fn a_host_that_sleeps_until_the_next_field_runs_one_each_time() {
        let mut pacer = Pacer::default();
        pacer.due(Duration::ZERO);
        for _ in 1..600 {
            assert_eq!(pacer.due(pacer.next() + Duration::from_millis(1)), 1);
        }
        assert!(pacer.next().abs_diff(Duration::from_secs(10)) < Duration::from_millis(2));
    }

    #[test]
    fn waking_from_sleep_brings_no_burst() {
        let mut pacer = Pacer::default();
        let fields = [0, 17, 3_600_000, 3_600_001, 3_600_017].map(|ms| pacer.due(Duration::from_millis(ms)));
        assert_eq!(fields, [1, 1, 1, 0, 1]);
    }
}
