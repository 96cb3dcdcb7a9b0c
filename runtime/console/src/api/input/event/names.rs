//! The names of buttons, axes, keys and devices, as carts, replays and the settings file spell them.

/// Defines an enum whose values have names, with the list of them and conversions both ways.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident, $what:literal, { $($value:ident = $name:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $(#[doc = concat!("`", $name, "`")] $value),*
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$value),*];
            /// The name of each value in [`Self::ALL`].
            pub const NAMES: &[&str] = &[$($name),*];

            /// The name that carts and files use.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The value with exactly this name.
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$value),)*
                    _ => None,
                }
            }
        }

        impl std::str::FromStr for $type {
            type Err = String;

            fn from_str(name: &str) -> Result<Self, String> {
                Self::from_name(name).ok_or_else(|| unknown($what, name, Self::NAMES))
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// The message for a name that is not among `names`: the nearest one, or else what there is to choose from.
pub(super) fn unknown(what: &str, name: &str, names: &[&str]) -> String {
    let shown: String = name.chars().take(40).collect();
    let lower = shown.to_lowercase();
    let scored = names.iter().map(|known| (strsim::jaro_winkler(&lower, known), known));
    let nearest = scored.rev().max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(score, _)| *score > 0.8);
    match nearest {
        Some((_, known)) => format!("unknown {what} \"{shown}\"; did you mean \"{known}\"?"),
        None if names.len() > 40 => format!("unknown {what} \"{shown}\"; docs/input.md lists the names"),
        None => format!("unknown {what} \"{shown}\"; choose from {}", names.join(", ")),
    }
}

named!(
    /// A button of the console's pad. The face buttons are named by where they lie.
    Button, "button", {
        Up = "up", Down = "down", Left = "left", Right = "right",
        South = "south", East = "east", West = "west", North = "north",
        L1 = "l1", R1 = "r1", L2 = "l2", R2 = "r2", Start = "start", Select = "select",
    }
);

named!(
    /// An axis of the pad. Sticks run from -1 to 1, with x right and y up; triggers run from 0 to 1.
    Axis, "axis", {
        LeftX = "left_x", LeftY = "left_y", RightX = "right_x", RightY = "right_y",
        LeftTrigger = "left_trigger", RightTrigger = "right_trigger",
    }
);

named!(
    /// What a key can be bound to: a [`Button`] (in the same order), or one direction of a stick.
    Control, "control", {
        Up = "up", Down = "down", Left = "left", Right = "right",
        South = "south", East = "east", West = "west", North = "north",
        L1 = "l1", R1 = "r1", L2 = "l2", R2 = "r2", Start = "start", Select = "select",
        LeftStickUp = "left_stick_up", LeftStickDown = "left_stick_down",
        LeftStickLeft = "left_stick_left", LeftStickRight = "left_stick_right",
        RightStickUp = "right_stick_up", RightStickDown = "right_stick_down",
        RightStickLeft = "right_stick_left", RightStickRight = "right_stick_right",
    }
);

impl From<Button> for Control {
    fn from(button: Button) -> Self {
        Self::ALL[button as usize]
    }
}

named!(
    /// A button of the mouse.
    MouseButton, "mouse button", { Left = "left", Right = "right", Middle = "middle" }
);

named!(
    /// What a player holds, which decides how button prompts look. A pad of unknown make is `Xbox`.
    Device, "device", {
        Keyboard = "keyboard", Xbox = "xbox", PlayStation = "playstation", Nintendo = "nintendo", Touch = "touch",
    }
);

impl Device {
    /// The family of a pad, from its USB vendor number.
    pub fn from_vendor(vendor: u16) -> Self {
        match vendor {
            0x054c => Self::PlayStation,
            0x057e => Self::Nintendo,
            _ => Self::Xbox,
        }
    }
}

named!(
    /// A key by its physical position, named after what a US keyboard has there.
    Key, "key", {
        KeyA = "a", KeyB = "b", KeyC = "c", KeyD = "d", KeyE = "e", KeyF = "f", KeyG = "g", KeyH = "h", KeyI = "i",
        KeyJ = "j", KeyK = "k", KeyL = "l", KeyM = "m", KeyN = "n", KeyO = "o", KeyP = "p", KeyQ = "q", KeyR = "r",
        KeyS = "s", KeyT = "t", KeyU = "u", KeyV = "v", KeyW = "w", KeyX = "x", KeyY = "y", KeyZ = "z",
        Digit0 = "0", Digit1 = "1", Digit2 = "2", Digit3 = "3", Digit4 = "4",
        Digit5 = "5", Digit6 = "6", Digit7 = "7", Digit8 = "8", Digit9 = "9",
        Space = "space", Minus = "minus", Equal = "equal", BracketLeft = "left_bracket",
        BracketRight = "right_bracket", Backslash = "backslash", Semicolon = "semicolon", Quote = "quote",
        Backquote = "backquote", Comma = "comma", Period = "period", Slash = "slash", IntlBackslash = "iso_backslash",
        Numpad0 = "numpad_0", Numpad1 = "numpad_1", Numpad2 = "numpad_2", Numpad3 = "numpad_3", Numpad4 = "numpad_4",
        Numpad5 = "numpad_5", Numpad6 = "numpad_6", Numpad7 = "numpad_7", Numpad8 = "numpad_8", Numpad9 = "numpad_9",
        NumpadAdd = "numpad_add", NumpadSubtract = "numpad_subtract", NumpadMultiply = "numpad_multiply",
        NumpadDivide = "numpad_divide", NumpadDecimal = "numpad_decimal",
        Backspace = "backspace",
        NumpadEnter = "numpad_enter", Enter = "enter", Tab = "tab", Escape = "escape",
        ArrowUp = "up", ArrowDown = "down", ArrowLeft = "left", ArrowRight = "right",
        ShiftLeft = "left_shift", ShiftRight = "right_shift", ControlLeft = "left_ctrl", ControlRight = "right_ctrl",
        AltLeft = "left_alt", AltRight = "right_alt", CapsLock = "caps_lock",
        Insert = "insert", Delete = "delete", Home = "home", End = "end", PageUp = "page_up", PageDown = "page_down",
        F1 = "f1", F2 = "f2", F3 = "f3", F4 = "f4", F5 = "f5", F6 = "f6",
        F7 = "f7", F8 = "f8", F9 = "f9", F10 = "f10", F11 = "f11", F12 = "f12",
    }
);

impl Key {
    /// The key with this W3C code, such as `KeyW`: a browser's `event.code`, or winit's `KeyCode` as `Debug` shows it.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| format!("{key:?}") == code)
    }

    /// Whether the key is used to write: these come first in the list, up to Backspace.
    pub fn writes(self) -> bool {
        self <= Self::Backspace
    }
}

/// One of the four pads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// The first player.
    pub const ONE: Self = Self(0);
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The player at an index from 0 to 3.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// From 0 to 3.
    pub fn index(self) -> usize {
        self.0.into()
    }
}
