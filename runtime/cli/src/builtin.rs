//! The carts that come with the console.

/// The built-in cart of this name.
pub fn cart(_name: &str) -> Option<polywob_cart::Cart> {
    None
}
