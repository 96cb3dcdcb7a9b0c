//! Easing curves. Each is written once, as it starts slowly; the other forms mirror it.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::bind::{Call, Result, remedy};
use crate::machine::Machine;

type Curve = fn(f64) -> f64;

const CURVES: [(&str, Curve); 10] = [
    ("quad", |t| t * t),
    ("cubic", |t| t * t * t),
    ("quart", |t| t * t * t * t),
    ("quint", |t| t * t * t * t * t),
    ("sine", |t| 1.0 - libm::cos(t * FRAC_PI_2)),
    ("expo", |t| (libm::exp2(10.0 * t) - 1.0) / 1023.0),
    ("circ", |t| 1.0 - (1.0 - t * t).sqrt()),
    // 1.70158 makes it go back by a tenth.
    ("back", |t| t * t * (t + 1.70158 * (t - 1.0))),
    ("elastic", |t| libm::exp2(10.0 * (t - 1.0)) * libm::cos((1.0 - t) * TAU / 0.3)),
    ("bounce", bounce),
];

pub fn ease(_: &mut Machine, call: &Call) -> Result {
    let (name, t) = (call.arg(1, "name"), call.get::<f64>(2, "t")?);
    call.ret(eased(name.get()?, t.clamp(0.0, 1.0)).ok_or_else(|| {
        let forms = |(curve, _)| ["in", "out", "in_out"].map(|form| format!("{form}_{curve}"));
        let names: Vec<String> = CURVES.into_iter().flat_map(forms).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).chain(["linear"]).collect();
        name.error(&format!("cannot be {}; {}", name.value.describe(), remedy(name.get().unwrap_or(""), &names)))
    })?)
}

fn eased(name: &str, t: f64) -> Option<f64> {
    if name == "linear" {
        return Some(t);
    }
    let (form, curve) = name.rsplit_once('_')?;
    let curve = CURVES.iter().find(|known| known.0 == curve)?.1;
    let curve = |t: f64| if t <= 0.0 || t >= 1.0 { t } else { curve(t) };
    match form {
        "in" => Some(curve(t)),
        "out" => Some(1.0 - curve(1.0 - t)),
        "in_out" if t < 0.5 => Some(curve(2.0 * t) / 2.0),
        "in_out" => Some(1.0 - curve(2.0 - 2.0 * t) / 2.0),
        _ => None,
    }
}

/// Three hops, each twice as long as the last, and the rising half of a fourth.
fn bounce(t: f64) -> f64 {
    let hop = |peak: f64, reach: f64| (reach * reach - (t * 11.0 - peak) * (t * 11.0 - peak)) / 16.0;
    hop(0.5, 0.5).max(hop(2.0, 1.0)).max(hop(5.0, 2.0)).max(hop(11.0, 4.0))
}
