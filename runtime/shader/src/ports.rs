//! What goes into a stage and comes out of it, one number for each lane.

/// The most vertices or pixels in one batch.
pub const LANES: usize = 256;
/// The most numbers that a vertex stage hands to its pixel stage.
pub const MAX_VARYINGS: usize = 32;

/// One number for each vertex or pixel of a batch.
pub type Lanes = [f32; LANES];

/// A number that the caller supplies. The field is the axis or channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// Vertex: in world space.
    Position(u8),
    /// Vertex: in world space, of length 1.
    Normal(u8),
    /// Vertex: before the object was placed.
    ObjectPosition(u8),
    /// Vertex: where the object was placed.
    Origin(u8),
    /// Vertex: its colour times the tint, where 1 is white. Channel 3 is alpha.
    Color(u8),
    /// Vertex and pixel: texture coordinates, where 1 is the whole texture.
    Uv(u8),
    /// Pixel: whole coordinates in the target.
    Screen(u8),
    /// Pixel: how much fog there is, 0 to 1.
    Fog,
    /// Pixel: du/dx, dv/dx, du/dy and dv/dy.
    UvSlope(u8),
    /// Pixel: an [`Output::Varying`], interpolated with perspective.
    Varying(u8),
    /// Pixel: term 0, 1 or 2 of `a + b·u + c·v`, which gives that varying all over the pixel's triangle.
    VaryingPlane(u8, u8),
}

/// A number that a stage gives back. The field is the axis or channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Output {
    /// Vertex, if the program moves vertices: in world space.
    Position(u8),
    /// Vertex, if the program moves texture coordinates.
    Uv(u8),
    /// Vertex, with no pixel stage: the lit colour from 0 to 2, where 1 is white.
    /// Pixel: a level, for the caller to hold between 0 and 255 and round down. It may be NaN.
    Color(u8),
    /// Vertex, with a pixel stage: a number to interpolate.
    Varying(u8),
    /// Pixel: 1 to draw it, 0 to leave the target as it is.
    Keep,
    /// Filter: the finished 15-bit pixel.
    Word,
}
