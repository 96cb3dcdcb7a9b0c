//! Lua values, and their conversion to the types that bindings want.

use std::any::Any;

use glam::{Vec2, Vec3};
use polywob_gpu::Rgb;

use super::Table;
use super::stack::Slot;

/// A Rust value that carts hold as an object. Register it with `Api::class`. Bindings get it as `&T`, so what
/// changes sits in a `Cell` or a `RefCell`. The collector drops it at any time.
pub trait Object: Any {
    /// The name in the manual, in errors and from `typeof`.
    const NAME: &'static str;

    /// Whether `:free()` has been called, after which any use is an error and loading its file makes a new one.
    fn is_freed(&self) -> bool {
        false
    }
}

/// One Lua value, borrowed for the length of a call.
#[derive(Clone, Copy)]
// With a one-byte tag it is copied in pieces that straddle its fields, and each such copy stalls the processor.
#[repr(u64)]
pub enum Value<'a> {
    Nil,
    Bool(bool),
    Number(f64),
    Vector(Vec3),
    /// Lua's strings are bytes, and need not be text.
    String(&'a [u8]),
    Table(Table<'a>),
    Function(Slot<'a>),
    Object {
        name: &'static str,
        object: &'a dyn Any,
        slot: Slot<'a>,
    },
    /// A type that no binding takes, by name.
    Other(&'static str),
}

impl<'a> Value<'a> {
    /// The object, if this is a `T`, freed or not.
    #[inline]
    pub fn object<T: Object>(self) -> Option<&'a T> {
        match self {
            Self::Object { object, .. } => object.downcast_ref(),
            _ => None,
        }
    }

    /// The value as an error quotes it, such as `the string "left"`.
    #[cold]
    pub fn describe(self) -> String {
        const LONGEST_QUOTE: usize = 40;
        match self {
            Self::Nil => "nil".into(),
            Self::Bool(value) => value.to_string(),
            Self::Number(value) if value.abs() >= 1e15 => format!("{value:e}"),
            Self::Number(value) => value.to_string(),
            Self::Vector(Vec3 { x, y, z }) => format!("vec3({x}, {y}, {z})"),
            Self::String(bytes) => {
                format!("the string {:?}", String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_QUOTE)]))
            }
            Self::Table(_) => "a table".into(),
            Self::Function(_) => "a function".into(),
            Self::Object { name, .. } | Self::Other(name) => with_article(name),
        }
    }
}

fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['A', 'E', 'I', 'O']) { "an" } else { "a" })
}

/// A type that an argument or an option can be read as.
pub trait FromValue<'a>: Sized {
    /// The converted value, or `None` if it is not acceptable.
    fn from_value(value: Value<'a>) -> Option<Self>;

    /// What is acceptable, to follow "must be", such as "a number".
    fn expected() -> String;

    /// The rest of the sentence about a value that was not acceptable.
    fn complaint(value: Value<'a>) -> String {
        format!("must be {}, not {}", Self::expected(), value.describe())
    }
}

macro_rules! from_value {
    ($($type:ty, $expected:literal, $pattern:pat => $converted:expr;)*) => {$(
        impl<'a> FromValue<'a> for $type {
            #[inline]
            fn from_value(value: Value<'a>) -> Option<Self> {
                match value {
                    $pattern => $converted,
                    _ => None,
                }
            }

            fn expected() -> String {
                $expected.into()
            }
        }
    )*};
}

from_value! {
    bool, "true or false", Value::Bool(value) => Some(value);
    f64, "a finite number", Value::Number(n) => n.is_finite().then_some(n);
    f32, "a finite number", Value::Number(n) => (n as f32).is_finite().then_some(n as f32);
    // Rounds down and saturates, as suits a place on the screen. `Field::whole` is for counts.
    i32, "a finite number", Value::Number(n) => n.is_finite().then(|| floor(n));
    Vec3, "a vec3 of finite numbers", Value::Vector(v) => v.is_finite().then_some(v);
    Vec2, "a vec2 of finite numbers", Value::Vector(v) => v.is_finite().then_some(v.truncate());
    Rgb, "a colour such as 0xff8040", Value::Number(n) => (0.0..16_777_216.0).contains(&n).then_some(Rgb::hex(n as u32));
    &'a str, "a string of UTF-8 text", Value::String(bytes) => str::from_utf8(bytes).ok();
    &'a [u8], "a string", Value::String(bytes) => Some(bytes);
    Table<'a>, "a table", Value::Table(table) => Some(table);
}

/// `n.floor() as i32` without the library call that it is on baseline x86-64.
#[inline]
fn floor(n: f64) -> i32 {
    let truncated = n as i32;
    truncated.saturating_sub(i32::from(f64::from(truncated) > n))
}

impl<'a, T: FromValue<'a>> FromValue<'a> for Option<T> {
    #[inline]
    fn from_value(value: Value<'a>) -> Option<Self> {
        match value {
            Value::Nil => Some(None),
            _ => T::from_value(value).map(Some),
        }
    }

    fn expected() -> String {
        T::expected()
    }

    fn complaint(value: Value<'a>) -> String {
        T::complaint(value)
    }
}

impl<'a, T: Object> FromValue<'a> for &'a T {
    #[inline]
    fn from_value(value: Value<'a>) -> Option<Self> {
        value.object::<T>().filter(|object| !object.is_freed())
    }

    fn expected() -> String {
        with_article(T::NAME)
    }

    fn complaint(value: Value<'a>) -> String {
        match value.object::<T>() {
            Some(_) => format!("is {} that has been freed; load or make it again", Self::expected()),
            None => format!("must be {}, not {}", Self::expected(), value.describe()),
        }
    }
}
