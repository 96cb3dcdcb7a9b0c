//! Cameras, lights, materials and effects, queued and drawn in order.
