//! Textures: their formats, and the handles that keep them in VRAM.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::{Rc, Weak};

use crate::memory::Memory;
use crate::{Allocation, GpuError, Rgb555, Surface, Vram};

/// The longest side of a texture.
pub const MAX_TEXTURE_SIZE: u32 = 256;

/// The size of a texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Bits {
    /// An index into 16 colours.
    Four = 4,
    /// An index into 256 colours.
    Eight = 8,
    /// The colour itself.
    Fifteen = 15,
}

impl Bits {
    /// From 4, 8 or 15.
    pub fn new(bits: u32) -> Option<Self> {
        [Self::Four, Self::Eight, Self::Fifteen].into_iter().find(|&depth| depth as u32 == bits)
    }

    /// The number of colours in the palette.
    pub const fn palette_len(self) -> usize {
        match self {
            Self::Four => 16,
            Self::Eight => 256,
            Self::Fifteen => 0,
        }
    }

    /// The VRAM that a texture of this depth takes, with its palette.
    pub const fn bytes(self, width: u32, height: u32) -> usize {
        let texels = width as usize * height as usize;
        2 * self.palette_len() + (texels * (self as usize).next_power_of_two()).div_ceil(8)
    }
}

/// What a texture coordinate does past the texture's edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Wrap {
    /// The texture tiles.
    #[default]
    Repeat,
    /// The edge texel goes on for ever.
    Clamp,
    /// The texture tiles, and every other copy is mirrored.
    Mirror,
}

/// A texture's texels, row by row from the top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Texels {
    /// One index a texel into at most 16 colours.
    Four {
        /// The colour of each texel.
        indices: Vec<u8>,
        /// The colours.
        palette: Vec<Rgb555>,
    },
    /// One index a texel into at most 256 colours.
    Eight {
        /// The colour of each texel.
        indices: Vec<u8>,
        /// The colours.
        palette: Vec<Rgb555>,
    },
    /// One colour a texel.
    Fifteen(Vec<Rgb555>),
}

/// A picture in the GPU's format, not yet in VRAM.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TextureData {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// `width * height` texels.
    pub texels: Texels,
}

impl TextureData {
    /// The size of a texel.
    pub fn bits(&self) -> Bits {
        match self.texels {
            Texels::Four { .. } => Bits::Four,
            Texels::Eight { .. } => Bits::Eight,
            Texels::Fifteen(_) => Bits::Fifteen,
        }
    }

    /// The VRAM that it will take.
    pub fn bytes(&self) -> usize {
        self.bits().bytes(self.width, self.height)
    }
}

/// A texture in VRAM. Clones share it and compare equal; dropping the last gives its bytes back.
#[derive(Clone)]
pub struct Texture(Rc<Shared>);

/// A handle that does not keep its texture in VRAM, for caches.
#[derive(Clone, Debug)]
pub struct WeakTexture(Weak<Shared>);

struct Shared {
    vram: Vram,
    /// The palette, then the texels.
    allocation: RefCell<Allocation>,
    shape: Cell<Shape>,
}

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub width: u32,
    pub height: u32,
    pub bits: Bits,
}

impl Shape {
    fn checked(name: &str, width: u32, height: u32, bits: Bits) -> Result<Self, GpuError> {
        if [width, height].iter().all(|side| (1..=MAX_TEXTURE_SIZE).contains(side)) {
            Ok(Self { width, height, bits })
        } else {
            Err(GpuError::TextureSize { name: name.into(), width, height })
        }
    }
}

impl Texture {
    /// Puts a picture in VRAM, under a name that errors and the list of residents show.
    pub fn new(vram: &Vram, name: &str, data: &TextureData) -> Result<Self, GpuError> {
        let texture = Self::blank(vram, name, data.width, data.height, data.bits())?;
        texture.upload(&data.texels);
        Ok(texture)
    }

    /// A texture whose texels are all transparent.
    pub fn blank(vram: &Vram, name: &str, width: u32, height: u32, bits: Bits) -> Result<Self, GpuError> {
        let shape = Cell::new(Shape::checked(name, width, height, bits)?);
        let allocation = RefCell::new(vram.allocate(name, bits.bytes(width, height))?);
        let texture = Self(Rc::new(Shared { vram: vram.clone(), allocation, shape }));
        texture.0.allocation.borrow().list_as(&texture);
        Ok(texture)
    }

    /// Gives every holder of this texture a new picture, of any size and depth. On failure the old one stays.
    pub fn replace(&self, data: &TextureData) -> Result<(), GpuError> {
        self.ensure_live()?;
        let name = self.name();
        let shape = Shape::checked(&name, data.width, data.height, data.bits())?;
        self.0.vram.ensure_room_after_freeing(&name, data.bytes(), self.bytes())?;
        self.free();
        self.0.allocation.replace(self.0.vram.allocate(&name, data.bytes())?);
        self.0.allocation.borrow().list_as(self);
        self.0.shape.set(shape);
        self.upload(&data.texels);
        Ok(())
    }

    fn upload(&self, texels: &Texels) {
        let (palette_memory, texel_memory) = self.parts();
        if let Texels::Four { palette, .. } | Texels::Eight { palette, .. } = texels {
            palette_memory.write_bytes(0, bytemuck::cast_slice(palette));
        }
        match texels {
            Texels::Four { indices, .. } => {
                let pack = |pair: &[u8]| pair[0] & 15 | pair.get(1).map_or(0, |high| high << 4);
                texel_memory.write_bytes(0, &indices.chunks(2).map(pack).collect::<Vec<_>>());
            }
            Texels::Eight { indices, .. } => texel_memory.write_bytes(0, indices),
            Texels::Fifteen(colors) => texel_memory.write_bytes(0, bytemuck::cast_slice(colors)),
        }
    }

    /// Gives the bytes back now, whoever else holds the texture.
    pub fn free(&self) {
        self.0.allocation.borrow().release();
    }

    /// Whether [`free`](Self::free) was called.
    #[inline]
    pub fn is_freed(&self) -> bool {
        self.bytes() == 0
    }

    /// Fails if the texture was freed.
    #[inline]
    pub fn ensure_live(&self) -> Result<(), GpuError> {
        if self.is_freed() { Err(GpuError::Freed(self.name())) } else { Ok(()) }
    }

    /// Its file, or what it is for.
    pub fn name(&self) -> String {
        self.0.allocation.borrow().name().into()
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> u32 {
        self.shape().width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> u32 {
        self.shape().height
    }

    /// The size of a texel.
    #[inline]
    pub fn bits(&self) -> Bits {
        self.shape().bits
    }

    /// The VRAM that it takes.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.0.allocation.borrow().bytes()
    }

    /// A handle that does not keep the texture.
    pub fn downgrade(&self) -> WeakTexture {
        WeakTexture(Rc::downgrade(&self.0))
    }

    /// The colour of a texel, if there is one at that place.
    pub fn get(&self, x: i32, y: i32) -> Option<Rgb555> {
        let (at, (palette, texels)) = (self.texel_number(x, y)?, self.parts());
        Some(if self.bits() == Bits::Fifteen { texels.read(2 * at) } else { palette.read(2 * self.index(texels, at)) })
    }

    /// Changes a texel; a place outside the texture is ignored. A new colour takes an unused entry of the palette.
    pub fn set(&self, x: i32, y: i32, color: Rgb555) -> Result<(), GpuError> {
        self.ensure_live()?;
        let Some(at) = self.texel_number(x, y) else { return Ok(()) };
        let texels = self.parts().1;
        match self.bits() {
            Bits::Fifteen => texels.write(2 * at, color),
            Bits::Eight => texels.write(at, self.entry_for(color, at)?),
            Bits::Four => {
                let shift = at % 2 * 4;
                texels.write(at / 2, texels.read::<u8>(at / 2) & !(15 << shift) | self.entry_for(color, at)? << shift);
            }
        }
        Ok(())
    }

    /// The palette entry that holds `color`, which is put in one that no texel but `replaced` uses if there is none.
    fn entry_for(&self, color: Rgb555, replaced: u32) -> Result<u8, GpuError> {
        let (palette, texels) = self.parts();
        let entries = 0..self.bits().palette_len() as u32;
        if let Some(entry) = entries.clone().find(|entry| palette.read::<Rgb555>(2 * entry) == color) {
            return Ok(entry as u8);
        }
        let mut used = [false; 256];
        for at in (0..self.width() * self.height()).filter(|&at| at != replaced) {
            used[self.index(texels, at) as usize] = true;
        }
        let unused = entries.into_iter().find(|&entry| !used[entry as usize]);
        let entry = unused.ok_or_else(|| GpuError::PaletteFull { name: self.name(), bits: self.bits() as u32 })?;
        palette.write(2 * entry, color);
        Ok(entry as u8)
    }

    /// The palette: 16 or 256 colours, or none at 15 bits.
    pub fn palette(&self) -> Vec<Rgb555> {
        let mut colors = vec![Rgb555::TRANSPARENT; self.bits().palette_len()];
        self.parts().0.read_bytes(0, bytemuck::cast_slice_mut(&mut colors));
        colors
    }

    /// Overwrites the palette from entry `first` on. Colours past its end are ignored.
    pub fn set_palette(&self, first: usize, colors: &[Rgb555]) {
        self.parts().0.write_bytes(first.saturating_mul(2), bytemuck::cast_slice(colors));
    }

    /// The texels of a 15-bit texture, for drawing to. The view is good until the next allocation.
    pub fn canvas(&self) -> Result<Surface<'_>, GpuError> {
        self.ensure_live()?;
        if self.bits() != Bits::Fifteen {
            return Err(GpuError::NotACanvas(self.name()));
        }
        Ok(Surface::in_memory(self.parts().1, self.width() as usize, self.height() as usize))
    }

    fn texel_number(&self, x: i32, y: i32) -> Option<u32> {
        let (x, y) = (x as u32, y as u32);
        (x < self.width() && y < self.height()).then(|| y * self.width() + x)
    }

    fn index(&self, texels: Memory<'_>, at: u32) -> u32 {
        u32::from(if self.bits() == Bits::Four {
            texels.read::<u8>(at / 2) >> (at % 2 * 4) & 15
        } else {
            texels.read(at)
        })
    }

    /// The bytes of the palette and of the texels, both empty once the texture is freed.
    fn parts(&self) -> (Memory<'_>, Memory<'_>) {
        let (memory, start) = self.place();
        let palette = (2 * self.bits().palette_len()).min(self.bytes());
        (memory.slice(start, palette), memory.slice(start + palette, self.bytes() - palette))
    }

    /// All of VRAM, and where in it the texture starts.
    #[inline]
    pub(crate) fn place(&self) -> (Memory<'_>, usize) {
        (self.0.vram.memory(), self.0.allocation.borrow().start())
    }

    #[inline]
    pub(crate) fn shape(&self) -> Shape {
        self.0.shape.get()
    }
}

impl PartialEq for Texture {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Texture {}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}x{}, {}-bit)", self.name(), self.width(), self.height(), self.bits() as u32)
    }
}

impl WeakTexture {
    /// The texture, unless it was dropped or freed.
    pub fn upgrade(&self) -> Option<Texture> {
        self.0.upgrade().map(Texture).filter(|texture| !texture.is_freed())
    }
}
