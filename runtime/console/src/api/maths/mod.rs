//! `quat`, `transform`, `noise` and `ease`.

mod ease;
mod noise;
mod quat;
mod transform;

pub use self::quat::rotation;
pub use self::transform::scale;
use crate::bind::Api;

pub fn install(api: &mut Api) {
    quat::install(api);
    transform::install(api);
    api.function("noise", noise::noise).function("ease", ease::ease);
}
