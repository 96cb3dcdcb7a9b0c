//! The 1 MiB arena that holds every pixel and texel.
//!
//! The screen's buffers have fixed places at the top. Everything else is allocated upward from the bottom, and slid
//! down over the gaps when the room above runs out, so that a load fails only if its bytes do not fit.

use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Reverse;
use std::rc::{Rc, Weak};

use crate::memory::Memory;
use crate::{GpuError, HEIGHT, Surface, Texture, WIDTH, WeakTexture};

/// The size of VRAM.
pub const VRAM_BYTES: usize = 1 << 20;
/// The size of one frame buffer, and of the depth buffer.
pub const FRAME_BYTES: usize = WIDTH * HEIGHT * 2;
/// How many residents an out-of-room error names.
const RESIDENTS_NAMED: usize = 6;

/// How the GPU decides which surface is in front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DepthMode {
    /// A depth for each pixel.
    #[default]
    Buffer,
    /// Whole triangles, from far to near. The depth buffer's bytes are free for textures.
    Sort,
}

/// Something that takes room in VRAM.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resident {
    /// Its file, or what it is for.
    pub name: String,
    /// Its size.
    pub bytes: usize,
}

/// A handle to the arena. Clones share it.
#[derive(Clone)]
pub struct Vram(Rc<Arena>);

struct Arena {
    bytes: Box<[Cell<u8>]>,
    /// Where the first cache line starts in `bytes`.
    origin: usize,
    depth: DepthMode,
    /// The allocations, in the order of their addresses. Dead and emptied ones stay until the next compaction.
    places: RefCell<Vec<Weak<Place>>>,
    /// The end of the highest allocation.
    top: Cell<usize>,
    used: Cell<usize>,
}

struct Place {
    name: String,
    start: Cell<usize>,
    len: Cell<usize>,
    /// The texture that it holds, if it holds one.
    texture: OnceCell<WeakTexture>,
}

impl Vram {
    /// An arena that holds only the screen's buffers.
    pub fn new(depth: DepthMode) -> Self {
        let bytes = vec![Cell::new(0); VRAM_BYTES + 63].into_boxed_slice();
        let origin = bytes.as_ptr().addr().wrapping_neg() % 64;
        Self(Rc::new(Arena { bytes, origin, depth, places: RefCell::default(), top: Cell::new(0), used: Cell::new(0) }))
    }

    /// Whether there is a depth buffer.
    #[inline]
    pub fn depth_mode(&self) -> DepthMode {
        self.0.depth
    }

    /// The bytes that a load can still take.
    pub fn free_bytes(&self) -> usize {
        self.capacity() - self.0.used.get()
    }

    /// The bytes in use, the screen's buffers included.
    pub fn used_bytes(&self) -> usize {
        VRAM_BYTES - self.free_bytes()
    }

    /// Everything in VRAM, largest first.
    pub fn residents(&self) -> Vec<Resident> {
        let mut residents = vec![Resident { name: "frame buffers".into(), bytes: 2 * FRAME_BYTES }];
        if self.0.depth == DepthMode::Buffer {
            residents.push(Resident { name: "depth buffer".into(), bytes: FRAME_BYTES });
        }
        let places = self.0.places.borrow();
        let live = places.iter().filter_map(Weak::upgrade).filter(|place| place.len.get() > 0);
        residents.extend(live.map(|place| Resident { name: place.name.clone(), bytes: place.len.get() }));
        residents.sort_by_key(|resident| Reverse(resident.bytes));
        residents
    }

    /// Every texture in VRAM, oldest first.
    pub fn textures(&self) -> Vec<Texture> {
        self.0.places.borrow().iter().filter_map(|place| place.upgrade()?.texture.get()?.upgrade()).collect()
    }

    /// Fails as a load of `needed` bytes would, for checking several allocations before making any.
    pub fn ensure_room(&self, name: &str, needed: usize) -> Result<(), GpuError> {
        self.ensure_room_after_freeing(name, needed, 0)
    }

    /// The same, for a load that will take the place of `freed` bytes.
    pub fn ensure_room_after_freeing(&self, name: &str, needed: usize, freed: usize) -> Result<(), GpuError> {
        let free = self.free_bytes() + freed;
        if needed <= free {
            return Ok(());
        }
        let mut largest = self.residents();
        largest.truncate(RESIDENTS_NAMED);
        Err(GpuError::NoRoom { name: name.into(), needed, free, largest })
    }

    /// Takes `len` zeroed bytes, until the result is dropped.
    pub fn allocate(&self, name: &str, len: usize) -> Result<Allocation, GpuError> {
        self.ensure_room(name, len)?;
        if self.0.top.get() + len > self.capacity() {
            self.compact();
        }
        let start = self.0.top.replace(self.0.top.get() + len);
        self.0.used.set(self.0.used.get() + len);
        self.memory().slice(start, len).zero();
        let place = Rc::new(Place {
            name: name.into(),
            start: Cell::new(start),
            len: Cell::new(len),
            texture: OnceCell::new(),
        });
        self.0.places.borrow_mut().push(Rc::downgrade(&place));
        Ok(Allocation { vram: self.clone(), place })
    }

    fn compact(&self) {
        let mut top = 0;
        self.0.places.borrow_mut().retain(|place| {
            let Some(place) = place.upgrade().filter(|place| place.len.get() > 0) else { return false };
            let (start, len) = (place.start.replace(top), place.len.get());
            if start != top {
                self.memory().slice(top, len).copy_from(self.memory().slice(start, len));
            }
            top += len;
            true
        });
        self.0.top.set(top);
    }

    fn capacity(&self) -> usize {
        VRAM_BYTES - FRAME_BYTES * if self.0.depth == DepthMode::Buffer { 3 } else { 2 }
    }

    #[inline]
    pub(crate) fn memory(&self) -> Memory<'_> {
        Memory::new(&self.0.bytes).slice(self.0.origin, VRAM_BYTES)
    }

    /// The frame buffer that is drawn to.
    #[inline]
    pub fn back_buffer(&self) -> Surface<'_> {
        self.screen_buffer(2)
    }

    /// The frame buffer that is shown, which holds the last finished frame.
    #[inline]
    pub fn front_buffer(&self) -> Surface<'_> {
        self.screen_buffer(1)
    }

    #[inline]
    pub(crate) fn depth_buffer(&self) -> Option<Surface<'_>> {
        (self.0.depth == DepthMode::Buffer).then(|| self.screen_buffer(3))
    }

    #[inline]
    fn screen_buffer(&self, from_top: usize) -> Surface<'_> {
        Surface::in_memory(self.memory().slice(VRAM_BYTES - from_top * FRAME_BYTES, FRAME_BYTES), WIDTH, HEIGHT)
    }
}

/// A range of VRAM, given back when this is dropped.
pub struct Allocation {
    vram: Vram,
    place: Rc<Place>,
}

impl Allocation {
    /// Its size, which is 0 once it is released.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.place.len.get()
    }

    /// The name under which it is listed.
    pub fn name(&self) -> &str {
        &self.place.name
    }

    /// The bytes as rows of pixels. The view is good until the next allocation, which may move them.
    pub fn surface(&self, width: usize, height: usize) -> Surface<'_> {
        Surface::in_memory(self.vram.memory().slice(self.start(), self.bytes()), width, height)
    }

    #[inline]
    pub(crate) fn start(&self) -> usize {
        self.place.start.get()
    }

    pub(crate) fn list_as(&self, texture: &Texture) {
        self.place.texture.get_or_init(|| texture.downgrade());
    }

    pub(crate) fn release(&self) {
        let used = &self.vram.0.used;
        used.set(used.get() - self.place.len.replace(0));
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        self.release();
    }
}
