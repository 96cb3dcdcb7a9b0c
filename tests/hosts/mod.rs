//! The TV as carts set it.

mod tv;
