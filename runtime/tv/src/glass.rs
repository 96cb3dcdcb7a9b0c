//! Where the picture lies in a window.

use crate::{HEIGHT, Scaling, Settings, WIDTH};

/// How far full curvature pulls in the picture's corners, across and down, as a fraction of its half-size.
const FULL_BULGE: [f32; 2] = [0.075, 0.1];

/// The shape of the picture in a window of a given size. `screen.wgsl` draws through the same mapping.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glass {
    /// The top left corner of the flat picture, in window pixels.
    pub origin: [f32; 2],
    /// The size of the flat picture, in window pixels.
    pub size: [f32; 2],
    pub(crate) bulge: [f32; 2],
}

impl Glass {
    /// Fits the picture into a window that measures `window` pixels.
    pub fn new(settings: &Settings, window: [u32; 2]) -> Self {
        let window = window.map(|side| side.max(1) as f32);
        let picture = [WIDTH as f32, HEIGHT as f32];
        let fit = (window[0] / picture[0]).min(window[1] / picture[1]);
        let scale = if settings.scaling == Scaling::Integer && fit >= 1.0 { fit.floor() } else { fit };
        let size = picture.map(|side| side * scale);
        let origin = [0, 1].map(|axis| ((window[axis] - size[axis]) / 2.0).max(0.0).floor());
        Self { origin, size, bulge: FULL_BULGE.map(|bulge| bulge * settings.curvature) }
    }

    /// The place in the picture, in console pixels, that shows at a place in the window. It may lie off the picture.
    pub fn to_picture(&self, point: [f32; 2]) -> [f32; 2] {
        let [x, y] = [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.size[axis] * 2.0 - 1.0);
        let bent = [x * (1.0 + self.bulge[0] * y * y), y * (1.0 + self.bulge[1] * x * x)];
        [(bent[0] + 1.0) * (WIDTH / 2) as f32, (bent[1] + 1.0) * (HEIGHT / 2) as f32]
    }
}
