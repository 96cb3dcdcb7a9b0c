//! Between linear light, in which glTF gives colours and pictures are averaged, and the sRGB of the screen.

use std::sync::LazyLock;

use glam::Vec3;
use polywob_gpu::Rgb;

/// The linear light of each sRGB level, out of 65535.
pub static LINEAR: LazyLock<[u16; 256]> = LazyLock::new(|| {
    std::array::from_fn(|level| {
        let level = level as f32 / 255.0;
        let light = if level <= 0.04045 { level / 12.92 } else { libm::powf((level + 0.055) / 1.055, 2.4) };
        (light * 65535.0).round() as u16
    })
});

/// The sRGB level nearest to `light` out of 65535.
pub fn level(light: u16) -> u8 {
    let table = &*LINEAR;
    let above = table.partition_point(|&entry| entry < light);
    let nearer_below = above > 0 && light - table[above - 1] < table[above] - light;
    (above - usize::from(nearer_below)) as u8
}

/// A colour in linear light, from 0 to 1, as the screen shows it.
pub fn encode(light: Vec3) -> Rgb {
    let [r, g, b] = light.to_array().map(|channel| level((channel * 65535.0).round() as u16));
    Rgb { r, g, b }
}

/// A share from 0 to 1 as a byte.
pub fn byte(share: f32) -> u8 {
    (share * 255.0).round() as u8
}
