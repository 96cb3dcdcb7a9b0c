//! Ready-made TVs, from a clean picture to a worn tape.

use serde::{Deserialize, Serialize};

use crate::{Interlace, Mask, Scaling, Settings, Wear};

/// A ready-made TV.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    /// The console's pixels, enlarged and nothing else.
    Clean,
    /// A flat studio monitor with deep scanlines.
    Monitor,
    /// A good television on an RGB cable.
    #[default]
    Television,
    /// A bulging, glowing cabinet tube.
    Arcade,
    /// A cheap television on the yellow plug.
    Composite,
    /// A recording on video tape.
    Tape,
    /// A tape that has been rented too often.
    WornTape,
}

const CLEAN: Settings = Settings {
    interlace: Interlace::Off,
    scaling: Scaling::Sharp,
    softness: 0.0,
    scanlines: 0.0,
    mask: Mask::Off,
    mask_strength: 0.5,
    bloom: 0.0,
    persistence: 0.0,
    curvature: 0.0,
    corners: 0.0,
    vignette: 0.0,
    bleed: 0.0,
    dot_crawl: 0.0,
    tracking: Wear::new(0.0),
    jitter: Wear::new(0.0),
    warp: Wear::new(0.0),
    color_damage: Wear::new(0.0),
    noise: Wear::new(0.0),
};

const TELEVISION: Settings = Settings {
    interlace: Interlace::Alternating,
    softness: 0.55,
    scanlines: 0.6,
    mask: Mask::Grille,
    mask_strength: 0.3,
    bloom: 0.3,
    persistence: 0.1,
    curvature: 0.25,
    corners: 0.35,
    vignette: 0.3,
    ..CLEAN
};

const COMPOSITE: Settings = Settings {
    softness: 0.9,
    scanlines: 0.5,
    mask: Mask::Slot,
    mask_strength: 0.4,
    curvature: 0.45,
    corners: 0.55,
    vignette: 0.45,
    bleed: 0.7,
    dot_crawl: 0.4,
    ..TELEVISION
};

impl Preset {
    /// Every preset, from the cleanest to the most worn.
    pub const ALL: [Self; 7] =
        [Self::Clean, Self::Monitor, Self::Television, Self::Arcade, Self::Composite, Self::Tape, Self::WornTape];

    /// The name in Lua and in the settings file.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Clean => "clean",
            Self::Monitor => "monitor",
            Self::Television => "television",
            Self::Arcade => "arcade",
            Self::Composite => "composite",
            Self::Tape => "tape",
            Self::WornTape => "worn_tape",
        }
    }

    /// The name in a menu.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Clean => "Clean",
            Self::Monitor => "Monitor",
            Self::Television => "Television",
            Self::Arcade => "Arcade",
            Self::Composite => "Composite",
            Self::Tape => "Tape",
            Self::WornTape => "Worn tape",
        }
    }

    /// Where the preset leaves each knob.
    pub const fn settings(self) -> Settings {
        match self {
            Self::Clean => CLEAN,
            Self::Monitor => {
                Settings { softness: 0.3, scanlines: 0.9, mask: Mask::Grille, mask_strength: 0.3, bloom: 0.2, ..CLEAN }
            }
            Self::Television => TELEVISION,
            Self::Arcade => Settings {
                softness: 0.7,
                scanlines: 0.85,
                mask: Mask::Shadow,
                mask_strength: 0.45,
                bloom: 0.8,
                persistence: 0.4,
                curvature: 0.7,
                corners: 0.7,
                vignette: 0.55,
                ..TELEVISION
            },
            Self::Composite => COMPOSITE,
            Self::Tape => Settings {
                bleed: 0.9,
                dot_crawl: 0.25,
                tracking: Wear { strength: 0.2, speed: 0.6, size: 0.6 },
                jitter: Wear::new(0.2),
                warp: Wear::new(0.12),
                color_damage: Wear::new(0.3),
                noise: Wear::new(0.25),
                ..COMPOSITE
            },
            Self::WornTape => Settings {
                bleed: 1.0,
                persistence: 0.3,
                tracking: Wear::new(0.75),
                jitter: Wear::new(0.45),
                warp: Wear::new(0.4),
                color_damage: Wear::new(0.7),
                noise: Wear::new(0.55),
                ..COMPOSITE
            },
        }
    }
}
