//! Reading numbers out of buffers, in every layout that glTF allows.

use super::document::Document;
use super::schema::SparseList;
use crate::error::Result;

/// The type of one number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl Component {
    fn from_code(code: u32) -> Option<Self> {
        Some(match code {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => return None,
        })
    }

    fn bytes(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    /// The bits of the number at the start of `bytes`.
    #[inline]
    fn bits(self, bytes: &[u8]) -> u32 {
        match self {
            Self::I8 | Self::U8 => bytes[0].into(),
            Self::I16 | Self::U16 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
            Self::U32 | Self::F32 => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]),
        }
    }

    #[inline]
    fn number(self, bytes: &[u8], normalized: bool) -> f32 {
        let bits = self.bits(bytes);
        let (value, most) = match self {
            Self::F32 => return f32::from_bits(bits),
            Self::I8 => (f32::from(bits as i8), 127.0),
            Self::U8 => (bits as f32, 255.0),
            Self::I16 => (f32::from(bits as i16), 32767.0),
            Self::U16 => (bits as f32, 65535.0),
            Self::U32 => (bits as f32, u32::MAX as f32),
        };
        if normalized { (value / most).max(-1.0) } else { value }
    }
}

/// A list of elements, each of `width` numbers, that is known to lie within its buffer.
pub struct Accessor<'a> {
    pub count: usize,
    pub width: usize,
    component: Component,
    normalized: bool,
    /// Empty if every element is zero.
    bytes: &'a [u8],
    stride: usize,
    sparse: Option<Sparse<'a>>,
}

/// Elements that differ from those in the buffer.
struct Sparse<'a> {
    /// Each one's index, rising.
    indices: Vec<u32>,
    values: &'a [u8],
}

impl Document<'_> {
    /// The accessor at `index`, whose elements must have one of the `widths` that suit its use.
    pub fn accessor(&self, index: usize, widths: &[usize]) -> Result<Accessor<'_>> {
        let accessor = self.get(&self.root.accessors, index, "accessor")?;
        let wrong_type = || self.damaged(format_args!("accessor {index} has the wrong type for its use"));
        let overrun = || self.damaged(format_args!("accessor {index} claims more data than there is"));
        let width = match accessor.r#type.as_str() {
            "SCALAR" => 1,
            "VEC2" => 2,
            "VEC3" => 3,
            "VEC4" => 4,
            "MAT4" => 16,
            _ => 0,
        };
        let component = Component::from_code(accessor.component_type).filter(|_| widths.contains(&width));
        let component = component.ok_or_else(wrong_type)?;
        let element = width * component.bytes();
        // The bytes of `count` elements of `size` in a view, and the distance between them.
        let elements = |view: usize, offset: usize, count: usize, size: usize| {
            let (bytes, stride) = self.view(view)?;
            let stride = stride.max(size);
            let length = count.checked_sub(1).map_or(Some(0), |last| last.checked_mul(stride)?.checked_add(size));
            Ok((length.and_then(|length| bytes.get(offset..)?.get(..length)).ok_or_else(overrun)?, stride))
        };
        let packed = |list: &SparseList, count: usize, size: usize| -> Result<&[u8]> {
            Ok(elements(list.buffer_view, list.byte_offset, count, size)?.0)
        };

        let dense: Option<Result<_>> =
            accessor.buffer_view.map(|view| elements(view, accessor.byte_offset, accessor.count, element));
        let (bytes, stride) = dense.transpose()?.unwrap_or_default();
        let mut sparse = None;
        if let Some(lists) = &accessor.sparse {
            let kind = Component::from_code(lists.indices.component_type).ok_or_else(wrong_type)?;
            let indices = packed(&lists.indices, lists.count, kind.bytes())?.chunks_exact(kind.bytes());
            self.spend(lists.count)?;
            let indices: Vec<_> = indices.take(lists.count).map(|bytes| kind.bits(bytes)).collect();
            if !indices.is_sorted() {
                return Err(self.damaged(format_args!("the sparse indices of accessor {index} are out of order")));
            }
            sparse = Some(Sparse { indices, values: packed(&lists.values, lists.count, element)? });
        }
        let (count, normalized) = (accessor.count, accessor.normalized);
        Ok(Accessor { count, width, component, normalized, bytes, stride, sparse })
    }

    /// Every number in an accessor, each of which must be finite.
    pub fn numbers(&self, index: usize, width: usize) -> Result<Vec<f32>> {
        let accessor = self.accessor(index, &[width])?;
        self.spend(accessor.count.saturating_mul(width))?;
        let mut numbers = vec![0.0; accessor.count * width];
        numbers.chunks_exact_mut(width).enumerate().for_each(|(element, into)| accessor.read(element, into));
        if numbers.iter().all(|number| number.is_finite()) {
            Ok(numbers)
        } else {
            Err(self.damaged(format_args!("accessor {index} holds a value that is infinite or not a number")))
        }
    }
}

impl Accessor<'_> {
    /// Reads integers as shares of their range, as colours always are, whatever the file says.
    pub fn normalized(self) -> Self {
        Self { normalized: true, ..self }
    }

    /// The first `N` numbers of an element. Those that it lacks are 1, as a missing alpha is.
    #[inline]
    pub fn get<const N: usize>(&self, element: usize) -> [f32; N] {
        let mut numbers = [1.0; N];
        self.read(element, &mut numbers[..N.min(self.width)]);
        numbers
    }

    /// An element of one unsigned integer, exactly.
    #[inline]
    pub fn index(&self, element: usize) -> u32 {
        self.element(element).map_or(0, |bytes| self.component.bits(bytes))
    }

    #[inline]
    fn read(&self, element: usize, into: &mut [f32]) {
        let Some(bytes) = self.element(element) else { return into.fill(0.0) };
        for (column, number) in into.iter_mut().enumerate() {
            *number = self.component.number(&bytes[column * self.component.bytes()..], self.normalized);
        }
    }

    #[inline]
    fn element(&self, element: usize) -> Option<&[u8]> {
        if let Some(sparse) = &self.sparse
            && let Ok(place) = sparse.indices.binary_search(&(element as u32))
        {
            return Some(&sparse.values[place * self.width * self.component.bytes()..]);
        }
        (!self.bytes.is_empty()).then(|| &self.bytes[element * self.stride..])
    }
}
