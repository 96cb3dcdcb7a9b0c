//! Rotations. A `glam::Quat` is the Lua object, and always has unit length.

use glam::{DVec3, EulerRot, Mat3, Quat, Vec3};

use crate::bind::{Api, Call, Error, Field, Object, Result, Value};
use crate::machine::Machine;

impl Object for Quat {
    const NAME: &'static str = "Quat";
}

pub fn install(api: &mut Api) {
    api.function("quat", new)
        .function("quat.angles", |_, call| call.ret(rotation(call.arg(1, "angles"))?))
        .function("quat.axis", |_, call| {
            let angle = call.get(2, "angle")?;
            call.ret(direction(call.arg(1, "axis"))?.map_or(Quat::IDENTITY, |axis| Quat::from_axis_angle(axis, angle)))
        })
        .function("quat.between", |_, call| {
            let ends = direction(call.arg(1, "from"))?.zip(direction(call.arg(2, "to"))?);
            call.ret(ends.map_or(Quat::IDENTITY, |(from, to)| Quat::from_rotation_arc(from, to)))
        })
        .function("quat.look", look);
    api.class::<Quat>()
        .getter("x", |_, call| call.ret(call.this::<Quat>()?.x))
        .getter("y", |_, call| call.ret(call.this::<Quat>()?.y))
        .getter("z", |_, call| call.ret(call.this::<Quat>()?.z))
        .getter("w", |_, call| call.ret(call.this::<Quat>()?.w))
        .method("inverse", |_, call| call.ret(call.this::<Quat>()?.inverse()))
        .method("slerp", |_, call| {
            let (to, t) = (rotation(call.arg(2, "to"))?, call.arg(3, "t").within(-1000.0..=1000.0)?);
            call.ret(call.this::<Quat>()?.slerp(to, t).normalize())
        })
        .method("angles", |_, call| {
            let (yaw, pitch, roll) = call.this::<Quat>()?.to_euler(EulerRot::YXZ);
            call.ret(Vec3::new(pitch, yaw, roll) + 0.0)
        })
        .method("angle_to", |_, call| {
            let turn = call.this::<Quat>()?.inverse() * rotation(call.arg(2, "other"))?;
            call.ret(2.0 * libm::atan2f(turn.xyz().length(), turn.w.abs()))
        })
        .method("__mul", multiply)
        .method("__eq", |_, call| call.ret(call.value(1).object::<Quat>() == call.value(2).object::<Quat>()))
        .method("__tostring", |_, call| {
            let [x, y, z, w] = call.this::<Quat>()?.to_array().map(|part| part + 0.0);
            call.ret(format!("quat({x}, {y}, {z}, {w})"))
        });
}

/// Reads a `rot`: nothing, a yaw, angles about X, Y and Z (roll, then pitch, then yaw), or a `Quat`.
#[inline]
pub fn rotation(field: Field) -> Result<Quat> {
    match field.value {
        Value::Nil => Ok(Quat::IDENTITY),
        Value::Number(_) => Ok(Quat::from_rotation_y(field.get()?)),
        Value::Vector(_) => {
            field.get().map(|angles: Vec3| Quat::from_euler(EulerRot::YXZ, angles.y, angles.x, angles.z))
        }
        value => value.object().copied().ok_or_else(|| field.expected("a yaw, a vec3 of angles or a quat")),
    }
}

/// A vector made one long, unless it is zero.
fn direction(field: Field) -> Result<Option<Vec3>> {
    Ok(field.get::<Vec3>()?.as_dvec3().try_normalize().map(DVec3::as_vec3))
}

fn new(_: &mut Machine, call: &Call) -> Result {
    if call.count() == 0 {
        return call.ret(Quat::IDENTITY);
    }
    let parts = glam::Vec4::new(call.get(1, "x")?, call.get(2, "y")?, call.get(3, "z")?, call.get(4, "w")?);
    let unit = parts.try_normalize().ok_or_else(|| Error::new("that is not a rotation; write quat() for no turn"))?;
    call.ret(Quat::from_vec4(unit))
}

fn look(_: &mut Machine, call: &Call) -> Result {
    let Some(ahead) = direction(call.arg(1, "dir"))? else { return call.ret(Quat::IDENTITY) };
    let up = call.arg(2, "up").optional(|up| direction(*up))?.flatten().unwrap_or(Vec3::Y);
    call.ret(match up.cross(ahead).try_normalize() {
        Some(side) => Quat::from_mat3(&Mat3::from_cols(side, ahead.cross(side), ahead)).normalize(),
        None => Quat::from_rotation_arc(Vec3::Z, ahead),
    })
}

fn multiply(_: &mut Machine, call: &Call) -> Result {
    match (call.value(1).object::<Quat>(), call.value(2)) {
        (Some(&first), Value::Vector(vector)) => call.ret(first * vector),
        (Some(&first), second) if second.object::<Quat>().is_some() => {
            call.ret((first * *call.get::<&Quat>(2, "other")?).normalize())
        }
        _ => Err(Error::new("write quat * vec3 to turn a vector, or quat * quat to join two turns")),
    }
}
