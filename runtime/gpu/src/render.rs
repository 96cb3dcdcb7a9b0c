//! Putting a [`DrawList`]'s triangles in order, and sending each down its fragment path.

use std::ops::Range;

use crate::raster::setup::Triangle;
use crate::raster::shaded;
use crate::raster::triangle::{self, Paint, Target};
use crate::{DepthUse, DrawList, Gpu, PixelStage, Rect, Surface, View};

/// The order in which the triangles of one layer are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sorting {
    /// As they were added.
    AsAdded,
    /// From far to near by their mean depth, and as they were added where that is the same.
    FarToNear,
    /// By the original's ordering table: from far to near, and the last added first within one of its slots.
    Table,
}

/// The slots of the ordering table, spread evenly from the camera to the far plane.
const TABLE_SLOTS: f32 = 65535.0;

/// A list's triangles, in the order in which they will be drawn.
#[derive(Default)]
pub struct DrawOrder {
    pub(crate) triangles: Vec<Triangle>,
    keys: Vec<u64>,
}

impl DrawOrder {
    /// Starts again.
    pub fn clear(&mut self) {
        self.triangles.clear();
    }

    /// Puts some of a list's triangles after those already in order.
    pub fn append(
        &mut self,
        list: &DrawList,
        view: &View,
        layer: impl Iterator<Item = Range<usize>>,
        sorting: Sorting,
    ) {
        if sorting == Sorting::AsAdded {
            layer.for_each(|range| self.triangles.extend_from_slice(&list.triangles[range]));
            return;
        }
        // Sorted upward, the inverse of a depth runs from far to near, and that of a number from last to first.
        let flip = if sorting == Sorting::Table { u32::MAX } else { 0 };
        self.keys.clear();
        self.keys.extend(layer.flatten().map(|number| {
            let depths = list.triangles[number].corners.map(|corner| 1.0 / list.points[corner as usize].nearness);
            let depth = (depths[0] + depths[1] + depths[2]) / 3.0;
            let slot =
                if sorting == Sorting::Table { (depth * (TABLE_SLOTS / view.far)) as u32 } else { depth.to_bits() };
            u64::from(!slot) << 32 | u64::from(number as u32 ^ flip)
        }));
        self.keys.sort_unstable();
        self.triangles.extend(self.keys.iter().map(|&key| list.triangles[(key as u32 ^ flip) as usize]));
    }
}

impl DrawList {
    /// Draws on the GPU's target, and charges for the pixels.
    pub fn draw(&self, gpu: &Gpu, view: &View, order: &DrawOrder, stage: &mut dyn PixelStage) {
        let (painter, depth) = (gpu.painter(), gpu.vram().depth_buffer());
        let target = Target {
            color: painter.surface,
            depth: depth.unwrap_or(painter.surface).memory,
            depth_scale: view.depth_scale,
            clip: painter.clip.intersect(view.area),
        };
        let paints = self.paints(depth.is_some());
        let program = |triangle: &Triangle| self.styles[triangle.paint as usize].1.map(|varyings| varyings.program);
        let draw_plain = |triangles| self.draw_plain(gpu, &target, triangles, &paints);
        if self.styles.iter().all(|style| style.1.is_none()) {
            return draw_plain(&order.triangles);
        }
        for run in order.triangles.chunk_by(|a, b| program(a) == program(b)) {
            match program(&run[0]) {
                None => draw_plain(run),
                Some(program) => shaded::draw(gpu, &target, self, run, &paints, program, stage),
            }
        }
    }

    /// Draws only the depths of all the triangles, as for a shadow map, and charges for the pixels.
    pub fn draw_depths(&self, gpu: &Gpu, view: &View, depths: Surface<'_>) {
        let clip = depths.bounds().intersect(view.area);
        let target = Target { color: depths, depth: depths.memory, depth_scale: view.depth_scale, clip };
        let paints: Vec<_> =
            self.paints(true).into_iter().map(|paint| Paint { depth: DepthUse::Only, ..paint }).collect();
        self.draw_plain(gpu, &target, &self.triangles, &paints);
    }

    /// Draws on the hardware path, and gives up once the frame is out of time.
    fn draw_plain(&self, gpu: &Gpu, target: &Target<'_>, triangles: &[Triangle], paints: &[Paint<'_>]) {
        for triangles in triangles.chunks(256).take_while(|_| gpu.check_time().is_ok()) {
            gpu.charge(triangle::draw(gpu.level(), target, &self.points, triangles, paints));
        }
    }
}

impl Gpu {
    /// Empties the depth buffer, if there is one, behind a rectangle of the target.
    pub fn clear_depth(&self, area: Rect) {
        if let Some(depths) = self.vram().depth_buffer() {
            let mut painter = self.painter();
            painter.surface.memory = depths.memory;
            painter.set_clip(area);
            painter.clear(crate::Rgb555::TRANSPARENT);
        }
    }
}
