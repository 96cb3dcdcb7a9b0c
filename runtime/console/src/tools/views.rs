//! Ways of seeing the scene other than as a player does.

use polywob_gpu::{DebugView, Rgb};

use crate::console::painter;
use crate::machine::Machine;

/// How far from the camera collision is shown, in metres, so that a large level stays legible.
const REACH: f32 = 25.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum View {
    #[default]
    Normal,
    Wireframe,
    Overdraw,
    Collision,
}

impl View {
    pub fn next(self) -> Self {
        match self {
            Self::Normal => Self::Wireframe,
            Self::Wireframe => Self::Overdraw,
            Self::Overdraw => Self::Collision,
            Self::Collision => Self::Normal,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "Normal view",
            Self::Wireframe => "Wireframe",
            Self::Overdraw => "Overdraw: blue is drawn once, red many times",
            Self::Collision => "Collision: solids in green, triggers in yellow",
        }
    }

    /// Tells the scene how to draw.
    pub fn apply(self, machine: &mut Machine) {
        machine.scene.set_debug_view(match self {
            Self::Wireframe => Some(DebugView::Wireframe),
            Self::Overdraw => Some(DebugView::Overdraw),
            Self::Normal | Self::Collision => None,
        });
    }

    /// Draws what goes over the finished frame.
    pub fn draw(self, frame: &mut [u16], machine: &Machine) {
        machine.scene.show_debug_view(frame);
        if self == Self::Collision {
            let (painter, view) = (painter(frame), machine.scene.view());
            machine.collide.edges(machine.scene.camera().pos, REACH, &mut |from, to, is_trigger| {
                if let Some([from, to]) = view.project_segment([from, to]) {
                    painter.line(from.into(), to.into(), Rgb::hex(if is_trigger { 0xf8e040 } else { 0x40f870 }), None);
                }
            });
        }
    }
}
