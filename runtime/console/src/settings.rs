//! What the player has chosen in the pause menu. Hosts keep it, as the text of a TOML file, for all carts.

use std::collections::BTreeMap;

use polywob_tv::Preset;
use serde::{Deserialize, Serialize};

use crate::api::input::event::{Button, Control, Key};

/// The format of the file. A release that changes a meaning raises it, and converts the older ones in `parse`.
const VERSION: u32 = 1;

/// The player's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// From 0 to [`Self::MAX_VOLUME`].
    pub volume: u8,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// The television to use in place of the cart's choice.
    pub tv: Option<Preset>,
    /// The keys that differ from a layout's defaults.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    keys: BTreeMap<Layout, BTreeMap<Control, Vec<Key>>>,
    /// The physical button for each of the console's that has been moved.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pad: BTreeMap<Button, Button>,
}

/// A way to use the keyboard as a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// The whole keyboard, in a cart for one player.
    Solo,
    /// The left half, when two share it.
    First,
    /// The right half, when two share it.
    Second,
}

/// Why a settings file cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    /// It is not in the format.
    #[error("{0}")]
    Invalid(String),
    /// A later release wrote it.
    #[error("it has version {0}, from a newer Polywob than this one")]
    Newer(u32),
}

impl Default for Settings {
    fn default() -> Self {
        let (keys, pad) = Default::default();
        Self { version: VERSION, volume: Self::MAX_VOLUME, full_screen: false, tv: None, keys, pad }
    }
}

impl Settings {
    /// The loudest step, at which the cart's sound is left as it is.
    pub const MAX_VOLUME: u8 = 10;

    /// Reads the text of a settings file. What it leaves out has its default.
    pub fn parse(text: &str) -> Result<Self, SettingsError> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
        }
        let invalid = |error: toml::de::Error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            SettingsError::Invalid(format!("line {line}: {}", error.message()))
        };
        if let Some(version) = toml::from_str::<Header>(text).map_err(invalid)?.version.filter(|&v| v > VERSION) {
            return Err(SettingsError::Newer(version));
        }
        let settings: Self = toml::from_str(text).map_err(invalid)?;
        if settings.volume > Self::MAX_VOLUME {
            return Err(SettingsError::Invalid(format!("volume runs from 0 to 10, not {}", settings.volume)));
        }
        Ok(Self { version: VERSION, ..settings })
    }

    /// The text of the settings file.
    pub fn to_text(&self) -> String {
        toml::to_string(self).expect("settings are tables with string keys")
    }

    /// The keys that work `control`. Prompts show the first.
    pub fn keys(&self, layout: Layout, control: Control) -> &[Key] {
        let chosen = self.keys.get(&layout).and_then(|keys| keys.get(&control));
        chosen.map_or(default_keys(control)[layout as usize], Vec::as_slice)
    }

    /// Makes `key` the one key for `control`. Whatever it worked before loses it, and takes over the old key of
    /// `control` if it would be left with none.
    pub fn bind_key(&mut self, layout: Layout, control: Control, key: Key) {
        let old = self.keys(layout, control).to_vec();
        let sharers = if layout == Layout::Solo { &[Layout::Solo][..] } else { &[Layout::First, Layout::Second] };
        for &sharer in sharers {
            for &other in Control::ALL {
                let mut keys = self.keys(sharer, other).to_vec();
                // A key that `control` had already may be shared on purpose, as by the d-pad and the stick.
                if keys.contains(&key) && !old.contains(&key) {
                    keys.retain(|&kept| kept != key);
                    keys.extend(old.first().filter(|_| keys.is_empty()));
                    self.keys.entry(sharer).or_default().insert(other, keys);
                }
            }
        }
        self.keys.entry(layout).or_default().insert(control, vec![key]);
    }

    /// Gives a layout its default keys. The two halves go together, so that they cannot overlap.
    pub fn reset_keys(&mut self, layout: Layout) {
        self.keys.retain(|&other, _| (other == Layout::Solo) != (layout == Layout::Solo));
    }

    /// The button of a physical pad that works `button`.
    pub fn physical(&self, button: Button) -> Button {
        self.pad.get(&button).copied().unwrap_or(button)
    }

    /// Puts `button` on `physical`, and what was there where `button` was.
    pub fn bind_button(&mut self, button: Button, physical: Button) {
        if let Some(&other) = Button::ALL.iter().find(|&&other| self.physical(other) == physical) {
            self.pad.insert(other, self.physical(button));
        }
        self.pad.insert(button, physical);
        self.pad.retain(|button, physical| button != physical);
    }

    /// Puts every button back in its own place.
    pub fn reset_pad(&mut self) {
        self.pad.clear();
    }
}

/// A control's keys in each [`Layout`].
pub(crate) fn default_keys(control: Control) -> [&'static [Key]; 3] {
    #[allow(clippy::enum_glob_use, reason = "the table is unreadable with a prefix on every key")]
    use Key::*;
    match control {
        Control::Up => [&[ArrowUp], &[KeyW], &[ArrowUp]],
        Control::Down => [&[ArrowDown], &[KeyS], &[ArrowDown]],
        Control::Left => [&[ArrowLeft], &[KeyA], &[ArrowLeft]],
        Control::Right => [&[ArrowRight], &[KeyD], &[ArrowRight]],
        Control::South => [&[Space, KeyZ], &[Space, KeyZ], &[Period, Numpad0]],
        Control::East => [&[KeyX], &[KeyX], &[Slash, NumpadDecimal]],
        Control::West => [&[KeyC], &[KeyC], &[Comma, Numpad1]],
        Control::North => [&[KeyV], &[KeyV], &[KeyM, Numpad3]],
        Control::L1 => [&[KeyQ], &[KeyQ], &[Semicolon, Numpad7]],
        Control::R1 => [&[KeyE], &[KeyE], &[Quote, Numpad9]],
        Control::L2 => [&[ShiftLeft], &[ShiftLeft], &[BracketLeft]],
        Control::R2 => [&[KeyF], &[KeyF], &[BracketRight]],
        Control::Start => [&[Enter, NumpadEnter], &[Enter], &[ShiftRight, NumpadEnter]],
        Control::Select => [&[Tab], &[Tab], &[Backslash]],
        Control::LeftStickUp => [&[KeyW], &[KeyW], &[ArrowUp]],
        Control::LeftStickDown => [&[KeyS], &[KeyS], &[ArrowDown]],
        Control::LeftStickLeft => [&[KeyA], &[KeyA], &[ArrowLeft]],
        Control::LeftStickRight => [&[KeyD], &[KeyD], &[ArrowRight]],
        Control::RightStickUp => [&[KeyI], &[KeyI], &[Numpad8]],
        Control::RightStickDown => [&[KeyK], &[KeyK], &[Numpad5, Numpad2]],
        Control::RightStickLeft => [&[KeyJ], &[KeyJ], &[Numpad4]],
        Control::RightStickRight => [&[KeyL], &[KeyL], &[Numpad6]],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changed_settings_survive_their_file() {
        let mut settings = Settings { volume: 3, full_screen: true, tv: Some(Preset::WornTape), ..Settings::default() };
        settings.bind_key(Layout::Second, Control::South, Key::KeyB);
        settings.bind_button(Button::South, Button::R2);
        assert_eq!(Settings::parse(&settings.to_text()), Ok(settings));
    }

    #[test]
    fn a_file_saved_by_a_windows_editor_reads_the_same() {
        assert_eq!(Settings::parse("\u{feff}volume = 4\r\n").unwrap().volume, 4);
    }

    #[test]
    fn a_bad_file_says_why() {
        let error = |text| Settings::parse(text).unwrap_err().to_string();
        assert_eq!(error("version = 2\nvolume = 0.5"), "it has version 2, from a newer Polywob than this one");
        assert_eq!(error("volume = 11"), "volume runs from 0 to 10, not 11");
        assert_eq!(error("[keys.solo]\nsouth = [\"spaec\"]"), "line 2: unknown key \"spaec\"; did you mean \"space\"?");
    }

    #[test]
    fn remapping_leaves_no_control_without_a_key_or_button() {
        let mut settings = Settings::default();
        settings.bind_key(Layout::Solo, Control::South, Key::KeyX);
        assert_eq!(settings.keys(Layout::Solo, Control::South), [Key::KeyX]);
        assert_eq!(settings.keys(Layout::Solo, Control::East), [Key::Space]);
        settings.bind_button(Button::South, Button::East);
        assert_eq!(
            [Button::South, Button::East].map(|button| settings.physical(button)),
            [Button::East, Button::South]
        );
        settings.reset_keys(Layout::Solo);
        settings.reset_pad();
        assert_eq!(settings, Settings::default());
    }
}
