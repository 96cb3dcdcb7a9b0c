//! Pictures of how a frame was drawn. They are made outside VRAM, and cost the cart nothing.

use glam::IVec2;

use crate::cost::PixelPrice;
use crate::raster::setup::Point;
use crate::raster::triangle::{self, Paint, Target};
use crate::{Blend, DrawList, Gpu, HEIGHT, Painter, Rgb, Rgb555, Surface, View, WIDTH};

/// What to show of the 3D triangles on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugView {
    /// Their edges, over the dimmed frame.
    Wireframe,
    /// How many cover each pixel, in the colours of [`DebugView::HEAT`].
    Overdraw,
}

impl DebugView {
    /// The colours of pixels that 1, 2, … 8 or more triangles cover.
    pub const HEAT: [u32; 8] = [0x182880, 0x1878c0, 0x20b060, 0xc0d020, 0xf89018, 0xe82818, 0xf860c8, 0xffffff];
}

/// A [`DebugView`] of one frame.
pub struct DebugPicture {
    view: DebugView,
    pixels: Vec<u16>,
}

impl DebugPicture {
    /// A picture of no triangles.
    pub fn new(view: DebugView) -> Self {
        Self { view, pixels: vec![0; WIDTH * HEIGHT] }
    }

    /// Adds the triangles of a list that is drawn on the screen.
    pub fn add(&mut self, gpu: &Gpu, view: &View, list: &DrawList) {
        let mut painter = Painter::new(Surface::new(&mut self.pixels, WIDTH));
        painter.set_clip(gpu.painter().clip.intersect(view.area));
        if self.view == DebugView::Wireframe {
            for triangle in list.triangles.iter() {
                let corners = triangle.corners.map(|corner| IVec2::from(list.points[corner as usize].pixel).as_dvec2());
                (0..3).for_each(|i| painter.line(corners[i], corners[(i + 1) % 3], Rgb::hex(0x60f890), None));
            }
        } else {
            // Each triangle adds one level of red.
            let points: Vec<_> = list.points.iter().map(|&point| Point { color: [8, 0, 0, 0], ..point }).collect();
            let paints = vec![Paint::new(None, Some(Blend::Add), false, PixelPrice::flat(false)); list.styles.len()];
            let target = Target::without_depth(painter.surface, painter.clip);
            triangle::draw(gpu.level(), &target, &points, &list.triangles, &paints);
        }
    }

    /// Lays it over a copy of the frame.
    pub fn show_on(&self, frame: &mut [u16]) {
        for (pixel, &mark) in frame.iter_mut().zip(&self.pixels) {
            *pixel = 0x7fff
                & match self.view {
                    _ if mark == 0 => *pixel >> 1 & 0x3def,
                    DebugView::Wireframe => mark,
                    DebugView::Overdraw => {
                        Rgb555::from(Rgb::hex(DebugView::HEAT[usize::from(mark & 31).clamp(1, 8) - 1])).0
                    }
                };
        }
    }
}
