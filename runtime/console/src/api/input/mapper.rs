//! From what the host's devices do to what the cart sees: dead zones, remapping, and the keyboard as two pads.

use glam::Vec2;

use super::event::{Axis, Button, Control, Device, Event, Key, MouseButton, Player};
use super::state::{State, trigger_of};
use super::{Interest, Topic};
use crate::Settings;
use crate::settings::Layout;

/// A stick nearer its centre than this is at rest. From there its reading rises to be exact at `EXACT_FROM`.
const DEAD_ZONE: f32 = 0.15;
const EXACT_FROM: f32 = 0.4;
const TRIGGER_DEAD_ZONE: f32 = 0.04;
/// The way that each button of the d-pad points.
pub const DIRECTIONS: [(Button, Vec2); 4] =
    [(Button::Up, Vec2::Y), (Button::Down, Vec2::NEG_Y), (Button::Left, Vec2::NEG_X), (Button::Right, Vec2::X)];

/// What decides the mapping in one field.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub settings: &'a Settings,
    pub interest: &'a Interest,
}

#[derive(Default)]
pub struct Mapper {
    /// The host's devices as they are.
    pub raw: State,
    /// What the events given out so far add up to.
    pub seen: State,
    /// Buttons that worked the menu, which the cart does not see until they have been let go.
    masked: [[bool; Button::ALL.len()]; Player::ALL.len()],
    out: Vec<Event>,
}

impl Mapper {
    /// Notes a raw event, and which device it came from.
    pub fn observe(&mut self, event: &Event, rules: Rules) {
        self.raw.apply(event);
        let used = match *event {
            Event::Button { player, down: true, .. } | Event::Connect { player, .. } => player,
            Event::Axis { player, value, .. } if value.abs() > 0.5 => player,
            Event::Disconnect { player } => {
                let pad = &mut self.raw.pads[player.index()];
                (pad.buttons, pad.axes, pad.using) = (Default::default(), Default::default(), Device::Keyboard);
                return;
            }
            Event::Key { key, down: true } => {
                let is_theirs = |layout| Control::ALL.iter().any(|&c| rules.settings.keys(layout, c).contains(&key));
                let second = self.layout(Player::ALL[1], rules).is_some_and(is_theirs);
                return self.raw.pads[usize::from(second)].using = Device::Keyboard;
            }
            _ => return,
        };
        let pad = &mut self.raw.pads[used.index()];
        pad.using = pad.connected.unwrap_or(Device::Xbox);
    }

    /// Gives the cart what follows from an event that has been observed.
    pub fn forward(&mut self, event: &Event, rules: Rules) {
        match *event {
            Event::Key { key, down } => {
                if key == Key::Backspace && down {
                    self.emit(Event::Text("\u{8}".into()));
                }
                if self.seen.keys[key as usize].is_down != down {
                    self.emit(event.clone());
                }
            }
            Event::Text(ref text) => {
                let text: String = text.chars().filter(|character| !character.is_control()).collect();
                self.out.extend((!text.is_empty()).then_some(Event::Text(text)));
                return;
            }
            Event::Click { .. } | Event::Item(_) => return self.emit(event.clone()),
            Event::Button { .. } | Event::Axis { .. } => {}
            _ => return,
        }
        // Buttons are brought up to date after every event, so that a tap within one field is not lost.
        for player in Player::ALL {
            self.send_buttons(player, rules);
        }
    }

    /// Hides from the cart the presses that were meant for the menu.
    pub fn resume(&mut self) {
        for (masked, pad) in self.masked.iter_mut().zip(&self.seen.pads) {
            // The d-pad comes first, and stays live.
            (DIRECTIONS.len()..masked.len()).for_each(|index| masked[index] = !pad.buttons[index].is_down);
        }
        (self.raw.motion, self.raw.wheel) = (Vec2::ZERO, 0.0);
    }

    /// Starts again with a cart that has seen nothing.
    pub fn restart(&mut self) {
        (self.seen, self.out) = Default::default();
    }

    /// Brings everything else up to date, and gives the field's events.
    pub fn finish(&mut self, rules: Rules) -> Vec<Event> {
        for (index, &key) in Key::ALL.iter().enumerate() {
            if self.seen.keys[index].is_down && !self.raw.keys[index].is_down {
                self.emit(Event::Key { key, down: false });
            }
        }
        for (index, &button) in MouseButton::ALL.iter().enumerate() {
            if self.seen.clicks[index].is_down && !self.raw.clicks[index].is_down {
                self.emit(Event::Click { button, down: false });
            }
        }
        let (mouse, motion, wheel) = (self.raw.mouse.floor(), self.raw.motion, self.raw.wheel);
        if mouse != self.seen.mouse && mouse.is_finite() {
            self.emit(Event::Mouse { x: mouse.x, y: mouse.y });
        }
        if motion != Vec2::ZERO && motion.is_finite() {
            self.emit(Event::Motion { x: motion.x, y: motion.y });
        }
        if wheel != 0.0 && wheel.is_finite() {
            self.emit(Event::Wheel(wheel));
        }
        for player in Player::ALL {
            self.send_buttons(player, rules);
            self.send_sticks(player, rules);
            self.send_prompts(player, rules);
        }
        for &button in Button::ALL {
            let physical = rules.settings.physical(button);
            if self.seen.padcaps[button as usize] != physical {
                self.emit(Event::Padcap { button, physical });
            }
        }
        self.seen.begin_field();
        std::mem::take(&mut self.out)
    }

    fn emit(&mut self, event: Event) {
        self.seen.apply(&event);
        self.out.push(event);
    }

    /// The keyboard is shared while the cart reads a second player who has no pad.
    fn layout(&self, player: Player, rules: Rules) -> Option<Layout> {
        let is_shared = rules.interest.has(Topic::SecondPlayer) && self.raw.pads[1].connected.is_none();
        match (player.index(), is_shared) {
            (0, false) => Some(Layout::Solo),
            (0, true) => Some(Layout::First),
            (1, true) => Some(Layout::Second),
            _ => None,
        }
    }

    /// Whether a key for the control is down or, with `taps`, has been in this field.
    fn is_keyed(&self, player: Player, control: Control, rules: Rules, taps: bool) -> bool {
        let keys = self.layout(player, rules).map_or(&[][..], |layout| rules.settings.keys(layout, control));
        let mut keys = keys.iter().filter(|key| !(key.writes() && rules.interest.has(Topic::Text)));
        keys.any(|&key| if taps { self.raw.keys[key as usize].held() } else { self.raw.keys[key as usize].is_down })
    }

    fn pressure(&self, player: Player, button: Button, rules: Rules, taps: bool) -> f32 {
        let (pad, physical) = (&self.raw.pads[player.index()], rules.settings.physical(button));
        if self.is_keyed(player, button.into(), rules, taps) || (taps && pad.button(physical).held()) {
            return 1.0;
        }
        let pressure = pad.pressure(physical);
        if pressure > TRIGGER_DEAD_ZONE { pressure.min(1.0) } else { 0.0 }
    }

    /// A stick with its keys added. `up` is the first of its four controls.
    fn stick(&self, player: Player, x: Axis, up: Control, rules: Rules, taps: bool) -> Vec2 {
        let tilt = self.raw.pads[player.index()].stick(x);
        let length = tilt.length();
        let live = ((length - DEAD_ZONE) / (EXACT_FROM - DEAD_ZONE) * EXACT_FROM / length).min(1.0);
        let tilt = if length > DEAD_ZONE && length.is_finite() { tilt * live } else { Vec2::ZERO };
        let keyed = DIRECTIONS.iter().zip(&Control::ALL[up as usize..]);
        keyed
            .filter(|&(_, &control)| self.is_keyed(player, control, rules, taps))
            .fold(tilt, |sum, (way, _)| sum + way.1)
    }

    fn send_buttons(&mut self, player: Player, rules: Rules) {
        // In a cart that reads only the d-pad, the left stick and its keys press that.
        let stands_in = rules.interest.has(Topic::DPad) && !rules.interest.has(Topic::LeftStick);
        let tilt =
            if stands_in { self.stick(player, Axis::LeftX, Control::LeftStickUp, rules, false) } else { Vec2::ZERO };
        for (index, &button) in Button::ALL.iter().enumerate() {
            let before = self.seen.pads[player.index()].pressure(button);
            let is_tilted = DIRECTIONS.get(index).is_some_and(|way| tilt.dot(way.1) > 0.5 - 0.1 * before);
            let pressure = if is_tilted { 1.0 } else { self.pressure(player, button, rules, false) };
            let masked = &mut self.masked[player.index()][index];
            *masked &= pressure > 0.0;
            let value = if *masked { 0.0 } else { pressure };
            match trigger_of(button) {
                Some(axis) if value != before => self.emit(Event::Axis { player, axis, value }),
                None if (value > 0.5) != (before > 0.5) => {
                    self.emit(Event::Button { player, button, down: value > 0.5 });
                }
                _ => {}
            }
        }
    }

    fn send_sticks(&mut self, player: Player, rules: Rules) {
        let mut left = self.stick(player, Axis::LeftX, Control::LeftStickUp, rules, true);
        // In a cart that reads only the left stick, the d-pad and its keys tilt that.
        if left == Vec2::ZERO && rules.interest.has(Topic::LeftStick) && !rules.interest.has(Topic::DPad) {
            left = DIRECTIONS.iter().map(|&(button, way)| way * self.pressure(player, button, rules, true)).sum();
        }
        let right = self.stick(player, Axis::RightX, Control::RightStickUp, rules, true);
        let [left, right] = [left, right].map(|tilt| tilt.clamp_length_max(1.0).clamp(Vec2::NEG_ONE, Vec2::ONE));
        for (&axis, value) in Axis::ALL.iter().zip([left.x, left.y, right.x, right.y]) {
            if self.seen.pads[player.index()].axes[axis as usize] != value {
                // Adding 0 turns -0 into 0.
                self.emit(Event::Axis { player, axis, value: value + 0.0 });
            }
        }
    }

    fn send_prompts(&mut self, player: Player, rules: Rules) {
        let index = player.index();
        let (connected, device) = (self.raw.pads[index].connected, self.raw.pads[index].using);
        if self.seen.pads[index].connected != connected {
            self.emit(connected.map_or(Event::Disconnect { player }, |device| Event::Connect { player, device }));
        }
        if self.seen.pads[index].using != device {
            self.emit(Event::Using { player, device });
        }
        let Some(layout) = self.layout(player, rules) else { return };
        for &control in Control::ALL {
            let key = rules.settings.keys(layout, control).first().copied();
            if self.seen.pads[index].keycaps[control as usize] != key {
                self.emit(Event::Keycap { player, control, key });
            }
        }
    }
}
