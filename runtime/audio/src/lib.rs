//! Sound files and synthesis, converted to the sound chip's formats.
