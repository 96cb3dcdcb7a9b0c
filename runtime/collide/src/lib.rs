//! Rays, overlaps, the capsule mover and path-finding.
