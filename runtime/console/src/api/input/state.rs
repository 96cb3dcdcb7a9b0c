//! The controls as the cart sees them: what a run of events adds up to.

use glam::Vec2;

use super::event::{Axis, Button, Control, Device, Event, Key, MouseButton, Player};
use crate::settings::default_keys;

/// How far a trigger goes in to count as pressed, and how far back out to count as released.
const TRIGGER_PRESS: f32 = 0.3;
const TRIGGER_RELEASE: f32 = 0.2;
/// The fields for which a button is held before it repeats, and between repeats.
const REPEAT_DELAY: u32 = 20;
const REPEAT_PERIOD: u32 = 5;

/// A button or a key.
#[derive(Clone, Copy, Debug, Default)]
pub struct Switch {
    pub is_down: bool,
    /// Whether it went down in this field, even if it came up again.
    pub pressed: bool,
    pub released: bool,
    fields_down: u32,
}

impl Switch {
    pub fn set(&mut self, down: bool) {
        if down != self.is_down {
            (self.is_down, self.fields_down) = (down, 0);
            self.pressed |= down;
            self.released |= !down;
        }
    }

    pub fn begin_field(&mut self) {
        (self.pressed, self.released) = (false, false);
        self.fields_down = self.fields_down.saturating_add(self.is_down.into());
    }

    /// Whether it was down at any time in this field.
    pub fn held(self) -> bool {
        self.is_down || self.pressed
    }

    /// Whether it was pressed, or has been held long enough to act again.
    pub fn repeated(self) -> bool {
        self.pressed || (self.fields_down >= REPEAT_DELAY && self.fields_down.is_multiple_of(REPEAT_PERIOD))
    }
}

#[derive(Clone, Debug)]
pub struct Pad {
    pub buttons: [Switch; Button::ALL.len()],
    pub axes: [f32; Axis::ALL.len()],
    pub connected: Option<Device>,
    pub using: Device,
    pub keycaps: [Option<Key>; Control::ALL.len()],
}

impl Pad {
    pub fn button(&self, button: Button) -> Switch {
        self.buttons[button as usize]
    }

    /// The stick whose first axis is `x`.
    pub fn stick(&self, x: Axis) -> Vec2 {
        Vec2::from_slice(&self.axes[x as usize..])
    }

    /// How far a button is pressed, from 0 to 1.
    pub fn pressure(&self, button: Button) -> f32 {
        trigger_of(button).map_or(self.button(button).is_down.into(), |axis| self.axes[axis as usize])
    }

    fn set_axis(&mut self, axis: Axis, value: f32) {
        self.axes[axis as usize] = value;
        if let Some(button) = [Button::L2, Button::R2].into_iter().find(|&button| trigger_of(button) == Some(axis)) {
            let switch = &mut self.buttons[button as usize];
            switch.set(value > if switch.is_down { TRIGGER_RELEASE } else { TRIGGER_PRESS });
        }
    }
}

/// The axis behind an analogue button. Either event moves both.
pub fn trigger_of(button: Button) -> Option<Axis> {
    match button {
        Button::L2 => Some(Axis::LeftTrigger),
        Button::R2 => Some(Axis::RightTrigger),
        _ => None,
    }
}

#[derive(Clone, Debug)]
pub struct State {
    pub pads: [Pad; Player::ALL.len()],
    pub padcaps: [Button; Button::ALL.len()],
    pub keys: [Switch; Key::ALL.len()],
    pub clicks: [Switch; MouseButton::ALL.len()],
    pub mouse: Vec2,
    /// These three are of this field alone.
    pub motion: Vec2,
    pub wheel: f32,
    pub text: String,
}

impl Default for State {
    fn default() -> Self {
        let pad = |index: usize| Pad {
            buttons: Default::default(),
            axes: Default::default(),
            connected: None,
            using: Device::Keyboard,
            keycaps: std::array::from_fn(|i| default_keys(Control::ALL[i]).get(2 * index).map(|keys| keys[0])),
        };
        Self {
            pads: std::array::from_fn(pad),
            padcaps: std::array::from_fn(|index| Button::ALL[index]),
            keys: [Switch::default(); Key::ALL.len()],
            clicks: Default::default(),
            mouse: Vec2::ZERO,
            motion: Vec2::ZERO,
            wheel: 0.0,
            text: String::new(),
        }
    }
}

impl State {
    pub fn begin_field(&mut self) {
        let buttons = self.pads.iter_mut().flat_map(|pad| &mut pad.buttons);
        buttons.chain(&mut self.keys).chain(&mut self.clicks).for_each(Switch::begin_field);
        (self.motion, self.wheel) = (Vec2::ZERO, 0.0);
        self.text.clear();
    }

    pub fn apply(&mut self, event: &Event) {
        let pad = &mut self.pads[event.player().map_or(0, Player::index)];
        match *event {
            Event::Button { button, down, .. } => match trigger_of(button) {
                Some(axis) => pad.set_axis(axis, down.into()),
                None => pad.buttons[button as usize].set(down),
            },
            Event::Axis { axis, value, .. } => pad.set_axis(axis, value),
            Event::Connect { device, .. } => pad.connected = Some(device),
            Event::Disconnect { .. } => pad.connected = None,
            Event::Using { device, .. } => pad.using = device,
            Event::Keycap { control, key, .. } => pad.keycaps[control as usize] = key,
            Event::Padcap { button, physical } => self.padcaps[button as usize] = physical,
            Event::Key { key, down } => self.keys[key as usize].set(down),
            Event::Text(ref text) => self.text += text,
            Event::Mouse { x, y } => self.mouse = Vec2::new(x, y),
            Event::Motion { x, y } => self.motion += Vec2::new(x, y),
            Event::Click { button, down } => self.clicks[button as usize].set(down),
            Event::Wheel(notches) => self.wheel += notches,
            Event::FocusLost => self.keys.iter_mut().chain(&mut self.clicks).for_each(|switch| switch.set(false)),
            Event::Menu | Event::Item(_) => {}
        }
    }
}
