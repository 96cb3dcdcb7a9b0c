//! The author's keys, and the pages that they lay over the game. None of it is charged to the cart.

mod meters;
mod profile;
mod tune;
mod views;
mod vram;

use std::collections::VecDeque;
use std::time::Duration;

use polywob_gpu::{Blend, Painter, Rect, Rgb};

pub use self::meters::size;
use self::views::View;
use crate::event::Key;
use crate::run::Run;
use crate::{Event, Profile};

const LINE: i32 = crate::text::LINE_HEIGHT as i32;
const DIM: Rgb = Rgb::hex(0xa0a8d0);
const BRIGHT: Rgb = Rgb::hex(0xf8d878);

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Meters,
    Vram,
    Profile,
    Tune,
}

/// What a key asks of the console.
pub enum Action {
    Restart,
    Notify(&'static str),
}

/// The state of the author's tools, which outlasts a restart.
#[derive(Default)]
pub struct Tools {
    page: Option<Page>,
    view: View,
    is_frozen: bool,
    /// Fields to play although frozen.
    steps: u32,
    /// The GPU's load and the computer's time, for the latest fields.
    history: VecDeque<(f32, Duration)>,
    selected_texture: usize,
    profile: Profile,
    tuner: tune::Tuner,
}

impl Tools {
    /// Acts on the keys that are the tools' own, and takes them out of `events`.
    pub fn take_keys(&mut self, events: &mut Vec<Event>, run: &mut Run) -> Vec<Action> {
        let mut actions = Vec::new();
        events.retain(|event| {
            let &Event::Key { key, down: true } = event else { return true };
            match (key, self.page) {
                (Key::F1, _) => self.toggle(Page::Meters),
                (Key::F2, _) => self.toggle(Page::Vram),
                (Key::F3, _) => {
                    self.view = self.view.next();
                    actions.push(Action::Notify(self.view.name()));
                }
                (Key::F4, _) => self.toggle(Page::Profile),
                (Key::F5, _) => actions.push(Action::Restart),
                (Key::F6, _) => self.is_frozen = !self.is_frozen,
                (Key::F7, _) => (self.is_frozen, self.steps) = (true, self.steps + 1),
                (Key::F8, _) => self.toggle(Page::Tune),
                (Key::ArrowUp, Some(Page::Vram)) => self.selected_texture = self.selected_texture.saturating_sub(1),
                (Key::ArrowDown, Some(Page::Vram)) => self.selected_texture += 1,
                (_, Some(Page::Tune)) => return !self.tuner.press(key, run, &mut actions),
                _ => return true,
            }
            false
        });
        self.view.apply(&mut run.vm.machine_mut());
        profile::keep_up(&mut self.profile, run, self.page == Some(Page::Profile));
        actions
    }

    fn toggle(&mut self, page: Page) {
        self.page = (self.page != Some(page)).then_some(page);
    }

    /// Whether the cart is to stand still for this field.
    pub fn holds_field(&mut self) -> bool {
        self.is_frozen && self.steps.checked_sub(1).map(|left| self.steps = left).is_none()
    }

    /// Adds a field to the graph.
    pub fn note_field(&mut self, gpu_load: f32, time: Duration) {
        self.history.push_front((gpu_load, time));
        self.history.truncate(meters::GRAPH_FIELDS);
    }

    pub fn draw(&mut self, frame: &mut [u16], run: &mut Run) {
        self.view.draw(frame, &run.vm.machine());
        let painter = &mut crate::console::painter(frame);
        match self.page {
            Some(Page::Meters) => meters::draw(painter, &run.usage(), &self.history),
            Some(Page::Vram) => vram::draw(painter, run.vm.machine().scene.vram(), &mut self.selected_texture),
            Some(Page::Profile) => profile::draw(painter, &self.profile),
            Some(Page::Tune) => self.tuner.draw(painter, run),
            None => {}
        }
        if self.is_frozen {
            let frame = run.vm.machine().frame;
            crate::text::draw_notice(painter, &format!("Frame {frame}     F7 steps     F6 resumes"));
        }
    }
}

/// Darkens an area, so that text reads over any picture.
fn shade(painter: &mut Painter, area: Rect) {
    for _ in 0..2 {
        painter.rect(area, Rgb::hex(0x080820), Some(Blend::Average));
    }
}

/// The end of `text`, if the whole is more than `most` characters.
fn tail(text: &str, most: usize) -> String {
    let excess = text.chars().count().saturating_sub(most);
    if excess == 0 { text.into() } else { ['…'].into_iter().chain(text.chars().skip(excess + 1)).collect() }
}
