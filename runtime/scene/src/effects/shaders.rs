//! Shaders as carts hold them: replaceable in place, with properties that are set by name.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use glam::Vec3;
use polywob_gpu::Texture;
use polywob_shader::{FIRST_PROPERTY_TEXTURE, Property, PropertyKind, Shader};

/// A shader that a reload can replace for all who hold it.
#[derive(Clone, Debug)]
pub struct ShaderHandle(Rc<RefCell<Shader>>);

/// A handle that does not keep its shader.
pub struct WeakShader(Weak<RefCell<Shader>>);

impl ShaderHandle {
    pub fn new(shader: Shader) -> Self {
        Self(Rc::new(RefCell::new(shader)))
    }

    /// The shader as it is now.
    pub fn get(&self) -> Shader {
        self.0.borrow().clone()
    }

    pub fn replace(&self, shader: Shader) {
        self.0.replace(shader);
    }

    pub fn downgrade(&self) -> WeakShader {
        WeakShader(Rc::downgrade(&self.0))
    }
}

impl PartialEq for ShaderHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl WeakShader {
    pub fn upgrade(&self) -> Option<ShaderHandle> {
        self.0.upgrade().map(ShaderHandle)
    }
}

/// What a property has been set to. A switch is a number, and a colour a vector.
#[derive(Clone, Debug, PartialEq)]
pub enum PropertyValue {
    Number(f32),
    Vector(Vec3),
    Texture(Texture),
}

/// Values for a shader's properties. They go by name, so that they outlast a reload which changes the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(Vec<(Rc<str>, PropertyValue)>);

/// Properties laid out for one shader.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resolved {
    /// For [`polywob_shader::Draw::properties`].
    pub numbers: Vec<f32>,
    /// By slot, from [`FIRST_PROPERTY_TEXTURE`] on.
    pub textures: Vec<Option<Texture>>,
}

impl Properties {
    pub fn set(&mut self, name: &str, value: PropertyValue) {
        match self.0.iter_mut().find(|(known, _)| &**known == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.into(), value)),
        }
    }

    pub fn with(mut self, name: &str, value: impl Into<PropertyValue>) -> Self {
        self.set(name, value.into());
        self
    }

    pub fn get(&self, name: &str) -> Option<&PropertyValue> {
        self.0.iter().find(|(known, _)| &**known == name).map(|(_, value)| value)
    }

    /// The shader's defaults, changed by each value that still has a property of its name and kind.
    pub fn resolve(&self, shader: &Shader) -> Resolved {
        let mut resolved = Resolved { numbers: shader.defaults().to_vec(), textures: Vec::new() };
        for &Property { ref name, kind, at } in shader.properties() {
            match (kind, self.get(name)) {
                (PropertyKind::Number | PropertyKind::Switch, Some(&PropertyValue::Number(number))) => {
                    resolved.numbers[at] = number;
                }
                (PropertyKind::Vector | PropertyKind::Color, Some(&PropertyValue::Vector(vector))) => {
                    vector.write_to_slice(&mut resolved.numbers[at..]);
                }
                (PropertyKind::Texture, Some(PropertyValue::Texture(texture))) => {
                    resolved.textures.resize(at - FIRST_PROPERTY_TEXTURE, None);
                    resolved.textures.push(Some(texture.clone()));
                }
                _ => {}
            }
        }
        resolved
    }
}

impl From<f32> for PropertyValue {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for PropertyValue {
    fn from(on: bool) -> Self {
        Self::Number(u8::from(on).into())
    }
}

impl From<Vec3> for PropertyValue {
    fn from(vector: Vec3) -> Self {
        Self::Vector(vector)
    }
}

impl From<Texture> for PropertyValue {
    fn from(texture: Texture) -> Self {
        Self::Texture(texture)
    }
}

macro_rules! built_in {
    ($($name:literal)*) => {
        /// The name and text of each shader in the SDK.
        pub const BUILT_IN_SHADERS: &[(&str, &str)] =
            &[$(($name, include_str!(concat!("../../../../sdk/shaders/", $name, ".lua")))),*];
    };
}

built_in! {
    "blob" "grass" "screen" "sky" "terrain" "trail" "water"
    "filters/enlarge" "filters/feedback" "filters/palette" "filters/quantise" "filters/sharpen" "filters/shrink"
}

/// One of the SDK's shaders, which is compiled the first time that it is wanted.
pub fn built_in_shader(name: &str) -> Option<ShaderHandle> {
    thread_local! {
        static COMPILED: RefCell<[Option<ShaderHandle>; BUILT_IN_SHADERS.len()]> = RefCell::default();
    }
    let index = BUILT_IN_SHADERS.iter().position(|&(known, _)| known == name)?;
    let compile = || ShaderHandle::new(Shader::compile(name, BUILT_IN_SHADERS[index].1).expect("the SDK's shaders compile"));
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
