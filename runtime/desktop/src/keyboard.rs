//! Keys by their place on the keyboard, text in the player's own layout, and the window's shortcuts.

use polywob_console::event::{Event, Key};
use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

/// A key that the window keeps for itself.
#[derive(Clone, Copy, Debug)]
pub enum Shortcut {
    Screenshot,
    PlainScreenshot,
    Gif,
    FullScreen,
}

/// Turns winit's key events into the console's.
#[derive(Debug, Default)]
pub struct Keyboard {
    modifiers: ModifiersState,
}

impl Keyboard {
    /// Adds what `event` means for the console to `events`, unless it is a shortcut.
    pub fn window_event(&mut self, event: &WindowEvent, events: &mut Vec<Event>) -> Option<Shortcut> {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses are keys that were down before the window had the focus, such as the Tab of Alt+Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => return self.key(event, events),
            _ => {}
        }
        None
    }

    fn key(&self, event: &KeyEvent, events: &mut Vec<Event>) -> Option<Shortcut> {
        let down = event.state.is_pressed();
        if let PhysicalKey::Code(code) = event.physical_key {
            if let Some(shortcut) = self.shortcut(code).filter(|_| down) {
                return (!event.repeat).then_some(shortcut);
            }
            // winit names its codes as the web does.
            events.extend(Key::from_code(&format!("{code:?}")).map(|key| Event::Key { key, down }));
        }
        if down && !self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::SUPER) {
            events.extend(event.text.as_ref().map(|text| Event::Text(text.to_string())));
        }
        None
    }

    fn shortcut(&self, code: KeyCode) -> Option<Shortcut> {
        match code {
            KeyCode::F9 if self.modifiers.shift_key() => Some(Shortcut::PlainScreenshot),
            KeyCode::F9 => Some(Shortcut::Screenshot),
            KeyCode::F10 => Some(Shortcut::Gif),
            KeyCode::F11 => Some(Shortcut::FullScreen),
            KeyCode::Enter if self.modifiers.alt_key() => Some(Shortcut::FullScreen),
            _ => None,
        }
    }
}
