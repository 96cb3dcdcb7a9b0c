//! The virtual GPU: VRAM, geometry, the rasterizer and its cost model.
