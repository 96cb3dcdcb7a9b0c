//! The console: a pure step from one field's input to a frame, sound and requests.
