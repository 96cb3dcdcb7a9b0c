//! Puts Rust's `libm` in place of the C library's inexact maths functions, whose last bits differ between systems,
//! and between processors on one system.
//!
//! Luau calls them by name for `math.sin`, `^` and the rest, in its interpreter, its compiler and its native code,
//! and so do the sound decoders. The linker prefers these definitions to a library's. Unlike a compiler flag, that
//! holds however the program is built, `cargo install` included.
#![allow(unsafe_code)]

macro_rules! replace {
    ($($float:ty: $($name:ident($($argument:ident),+))+;)+) => {$($(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $float),+) -> $float {
            libm::$name($($argument),+)
        }
    )+)+};
}

replace! {
    f64: sin(x) cos(x) tan(x) asin(x) acos(x) atan(x) atan2(y, x) sinh(x) cosh(x) tanh(x);
    f64: exp(x) exp2(x) log(x) log2(x) log10(x) pow(x, y);
    f32: sinf(x) cosf(x) tanf(x) asinf(x) acosf(x) atanf(x) atan2f(y, x);
    f32: expf(x) exp2f(x) logf(x) log2f(x) log10f(x) powf(x, y);
}

// Compilers join a sine and a cosine of one angle into these.
#[unsafe(no_mangle)]
extern "C" fn sincos(x: f64, sine: &mut f64, cosine: &mut f64) {
    (*sine, *cosine) = libm::sincos(x);
}

#[unsafe(no_mangle)]
extern "C" fn sincosf(x: f32, sine: &mut f32, cosine: &mut f32) {
    (*sine, *cosine) = libm::sincosf(x);
}
