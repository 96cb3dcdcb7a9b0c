//! Tests of ship.
