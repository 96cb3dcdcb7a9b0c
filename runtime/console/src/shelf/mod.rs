//! The shelf of carts.
