//! What a cart draws with: a camera, lights, fog, materials, and the queue that puts 3D draws in order.

mod camera;
pub mod effects;
mod material;
mod queue;
mod reshape;
mod scene;
mod shading;
mod shadow;
mod submit;

pub use camera::Camera;
pub use material::{Material, Order, Outline, PropertyValue, ShaderHandle};
pub use scene::Scene;
pub use shadow::Shadow;
pub use submit::{Item, Space};
