//! Colours as carts write them and as VRAM holds them, and the ways of mixing them.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

/// A word of VRAM: red in bits 0-4, green in 5-9, blue in 10-14.
///
/// The word 0 is a transparent texel. Every visible colour has bit 15 set, which keeps black apart from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rgb555(pub u16);

impl Rgb555 {
    /// A texel that is not drawn.
    pub const TRANSPARENT: Self = Self(0);
    /// Visible black.
    pub const BLACK: Self = Self(0x8000);

    /// A visible colour from 5-bit channels.
    pub const fn new(r: u8, g: u8, b: u8) -> Self {
        Self(0x8000 | (r as u16 & 31) | (g as u16 & 31) << 5 | (b as u16 & 31) << 10)
    }

    /// A visible colour from 8-bit channels, of which it keeps the top five bits.
    pub const fn from_rgb8(r: u8, g: u8, b: u8) -> Self {
        Self::new(r >> 3, g >> 3, b >> 3)
    }

    /// The 5-bit channels.
    pub const fn channels(self) -> [u8; 3] {
        [self.0 as u8 & 31, (self.0 >> 5) as u8 & 31, (self.0 >> 10) as u8 & 31]
    }

    /// The 8-bit colour that this is shown as: 31 becomes 255.
    pub fn to_rgb(self) -> Rgb {
        let [r, g, b] = self.channels().map(|level| level << 3 | level >> 2);
        Rgb { r, g, b }
    }

    /// Whether a texel of this value is left undrawn.
    pub const fn is_transparent(self) -> bool {
        self.0 == 0
    }
}

impl From<Rgb> for Rgb555 {
    fn from(color: Rgb) -> Self {
        Self::from_rgb8(color.r, color.g, color.b)
    }
}

/// A colour with eight bits a channel, as carts write it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

impl Rgb {
    /// No light.
    pub const BLACK: Self = Self::hex(0);
    /// Full light, and the tint that changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self { r: (rgb >> 16) as u8, g: (rgb >> 8) as u8, b: rgb as u8 }
    }

    /// As `0xRRGGBB`.
    pub const fn to_hex(self) -> u32 {
        (self.r as u32) << 16 | (self.g as u32) << 8 | self.b as u32
    }

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        [self.r, self.g, self.b]
    }

    /// The channels from 0 to 1.
    #[inline]
    pub fn to_vec3(self) -> Vec3 {
        Vec3::from(self.channels().map(f32::from)) / 255.0
    }

    /// This tint as the rasterizer takes it, where 128 leaves a texel as it is.
    pub const fn as_tint(self) -> Self {
        Self { r: self.r.div_ceil(2), g: self.g.div_ceil(2), b: self.b.div_ceil(2) }
    }
}

/// How a new pixel `F` is mixed with the one behind it, `B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blend {
    /// `(B + F) / 2`
    Average,
    /// `B + F`
    Add,
    /// `B - F`
    Subtract,
    /// `B + F / 4`
    AddQuarter,
}

impl Blend {
    /// Each mode under its name in Lua, in the hardware's order.
    pub const NAMES: [(&'static str, Self); 4] = [
        ("average", Self::Average),
        ("add", Self::Add),
        ("subtract", Self::Subtract),
        ("add_quarter", Self::AddQuarter),
    ];
}
