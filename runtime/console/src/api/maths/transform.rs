//! A place, a turn and a size in one value.

use glam::{Affine3A, Mat3A, Quat, Vec3};

use super::rotation;
use crate::bind::{Api, Call, Error, Field, Object, Result, Value};
use crate::machine::Machine;

/// Kept as plain numbers, since Lua aligns objects to only eight bytes on some systems.
struct Transform([f32; 12]);

impl Object for Transform {
    const NAME: &'static str = "Transform";
}

pub fn install(api: &mut Api) {
    api.function("transform", |_, call| {
        let [rot, size] = call.options(2, ["rot", "scale"])?;
        let pos = call.arg(1, "pos").or(Vec3::ZERO)?;
        give(call, Affine3A::from_scale_rotation_translation(scale(size)?, rotation(rot)?, pos))
    });
    api.class::<Transform>()
        .getter("pos", |_, call| call.ret(Vec3::from(this(call)?.translation)))
        .getter("rot", |_, call| call.ret(parts(this(call)?.matrix3).1))
        .getter("scale", |_, call| call.ret(parts(this(call)?.matrix3).0))
        .method("direction", |_, call| call.ret(this(call)?.transform_vector3(call.get(2, "dir")?)))
        .method("inverse", |_, call| give(call, this(call)?.inverse()))
        .method("__mul", multiply);
}

/// Reads a `scale`: nothing, one number, or one for each axis.
#[inline]
pub fn scale(field: Field) -> Result<Vec3> {
    match field.value {
        Value::Nil => Ok(Vec3::ONE),
        Value::Number(_) => field.get().map(Vec3::splat),
        Value::Vector(_) => field.get(),
        _ => Err(field.expected("a number or a vec3")),
    }
}

fn this(call: &Call) -> Result<Affine3A> {
    Ok(Affine3A::from_cols_array(&call.this::<Transform>()?.0))
}

fn give(call: &Call, transform: Affine3A) -> Result {
    if !transform.is_finite() {
        return Err(Error::new("the result is not finite; is a scale zero?"));
    }
    call.ret(Transform(transform.to_cols_array()))
}

/// The scale and the rotation. A transform that is flattened has no rotation to tell.
fn parts(matrix: Mat3A) -> (Vec3, Quat) {
    let (scale, rotation, _) = Affine3A { matrix3: matrix, ..Affine3A::IDENTITY }.to_scale_rotation_translation();
    (scale, glam::Vec4::from(rotation).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4))
}

fn multiply(_: &mut Machine, call: &Call) -> Result {
    match (this(call), call.value(2), call.value(2).object::<Transform>()) {
        (Ok(outer), Value::Vector(point), _) => call.ret(outer.transform_point3(point)),
        (Ok(outer), _, Some(inner)) => give(call, outer * Affine3A::from_cols_array(&inner.0)),
        _ => Err(Error::new("write transform * vec3 to move a point, or parent * child to join two transforms")),
    }
}
