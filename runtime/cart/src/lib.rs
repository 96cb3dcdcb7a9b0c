//! A cart: its manifest, and a folder or an archive as one read-only file system.
