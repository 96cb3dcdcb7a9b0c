//! The shader unit: a subset of Lua compiled to straight-line SIMD programs.
