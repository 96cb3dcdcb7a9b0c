//! Aseprite's layer modes: the usual ones of compositing, with addition, subtraction and division.

use glam::{Vec3, Vec4};

use crate::picture::Rgba;
use crate::srgb::byte;

/// `front` laid over `back` in one of the numbered modes. An unknown mode is the normal one.
pub fn blend(back: Rgba, front: Rgba, mode: u16, opacity: f32) -> Rgba {
    if mode == 0 && front[3] == 255 && opacity == 1.0 {
        return front;
    }
    let [behind, above] = [back, front].map(|pixel| Vec4::from_array(pixel.map(f32::from)) / 255.0);
    let cover = above.w * opacity;
    if cover == 0.0 {
        return back;
    }
    let (b, f) = (behind.truncate(), above.truncate());
    let mixed = match mode {
        12 => with_luminosity(with_saturation(f, saturation(b)), luminosity(b)),
        13 => with_luminosity(with_saturation(b, saturation(f)), luminosity(b)),
        14 => with_luminosity(f, luminosity(b)),
        15 => with_luminosity(b, luminosity(f)),
        _ => Vec3::from_array([0, 1, 2].map(|i| mix_channel(b[i], f[i], mode).clamp(0.0, 1.0))),
    };
    let alpha = cover + behind.w * (1.0 - cover);
    let color = (f.lerp(mixed, behind.w) * cover + b * behind.w * (1.0 - cover)) / alpha;
    color.extend(alpha).to_array().map(byte)
}

fn mix_channel(back: f32, front: f32, mode: u16) -> f32 {
    let screen = |a: f32, b: f32| a + b - a * b;
    let hard_light = |a: f32, b: f32| if b <= 0.5 { a * 2.0 * b } else { screen(a, 2.0 * b - 1.0) };
    let divide = |a: f32, b: f32| if a == 0.0 { 0.0 } else { (a / b).min(1.0) };
    match mode {
        1 => back * front,
        2 => screen(back, front),
        3 => hard_light(front, back),
        4 => back.min(front),
        5 => back.max(front),
        6 => divide(back, 1.0 - front),
        7 => 1.0 - divide(1.0 - back, front),
        8 => hard_light(back, front),
        9 if front <= 0.5 => back - (1.0 - 2.0 * front) * back * (1.0 - back),
        9 => {
            let lifted = if back <= 0.25 { ((16.0 * back - 12.0) * back + 4.0) * back } else { back.sqrt() };
            back + (2.0 * front - 1.0) * (lifted - back)
        }
        10 => (back - front).abs(),
        11 => back + front - 2.0 * back * front,
        16 => back + front,
        17 => back - front,
        18 => divide(back, front),
        _ => front,
    }
}

fn luminosity(color: Vec3) -> f32 {
    color.dot(Vec3::new(0.3, 0.59, 0.11))
}

fn saturation(color: Vec3) -> f32 {
    color.max_element() - color.min_element()
}

fn with_saturation(color: Vec3, wanted: f32) -> Vec3 {
    (color - color.min_element()) * wanted / saturation(color).max(f32::EPSILON)
}

/// Greys the colour as far as it must to stay in range.
fn with_luminosity(color: Vec3, wanted: f32) -> Vec3 {
    let tint = color - luminosity(color);
    let room =
        (wanted / (-tint.min_element()).max(f32::EPSILON)).min((1.0 - wanted) / tint.max_element().max(f32::EPSILON));
    tint * room.min(1.0) + wanted
}
