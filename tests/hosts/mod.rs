//! The TV as carts set it, and the desktop host in a real window.

#[cfg(target_os = "linux")]
pub mod desktop;
mod tv;
#[cfg(target_os = "linux")]
mod window;
