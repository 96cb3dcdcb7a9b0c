//! The CRT stage.
