//! The shaders that come with the console, from `sdk/shaders`.

use std::cell::RefCell;

use polywob_shader::Shader;

use crate::ShaderHandle;

macro_rules! built_in {
    ($($name:literal)*) => {
        /// The name and text of each shader in the SDK.
        pub const BUILT_IN_SHADERS: &[(&str, &str)] =
            &[$(($name, include_str!(concat!("../../../../sdk/shaders/", $name, ".lua")))),*];
    };
}

built_in! {
    "blob" "grass" "screen" "sky" "terrain" "trail" "water"
    "filters/feedback" "filters/palette" "filters/quantise" "filters/sharpen" "filters/shrink"
}

/// One of the SDK's shaders, which is compiled the first time that it is wanted.
pub fn built_in_shader(name: &str) -> Option<ShaderHandle> {
    thread_local! {
        static COMPILED: RefCell<[Option<ShaderHandle>; BUILT_IN_SHADERS.len()]> = RefCell::default();
    }
    let index = BUILT_IN_SHADERS.iter().position(|&(known, _)| known == name)?;
    let compile =
        || ShaderHandle::new(Shader::compile(name, BUILT_IN_SHADERS[index].1).expect("the SDK's shaders compile"));
    Some(COMPILED.with_borrow_mut(|compiled| compiled[index].get_or_insert_with(compile).clone()))
}

/// A shader that is known to be in the SDK.
pub(super) fn sdk(name: &str) -> ShaderHandle {
    built_in_shader(name).expect("the shader is in the SDK")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_shader_compiles() {
        for (name, source) in BUILT_IN_SHADERS {
            assert_eq!(Shader::compile(name, source).err(), None);
        }
    }
}
