//! The author's loop: live reload, replays, cart tests, `check`, the overlay and the manual.

mod cart_tests;
mod manual;
mod reload;
mod replay;
mod tools;
