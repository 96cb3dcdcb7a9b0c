//! The desktop host: a window, pads, a speaker and file watching around the console.
