//! What stays set between draws: the camera, the lights and the fog.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, Vec3};
use polywob_gpu::{Fog, Light, Lights, MAX_LIGHTS, Rgb};
use polywob_scene::{Camera, Scene, Shadow};

use super::{rect, unless_off};
use crate::bind::{Api, Call, Error, Field, Result, Value};
use crate::machine::Machine;

pub fn install(api: &mut Api) {
    api.function("gfx.camera", camera)
        .loader("gfx.lights", lights)
        .function("gfx.fog", fog)
        .function("gfx.to_screen", to_screen)
        .function("gfx.to_world", to_world)
        .function("gfx.ray", ray);
}

fn camera(machine: &mut Machine, call: &Call) -> Result {
    // Depths run from one step of view space's fixed point to where an `f32` still holds metres.
    const DEPTHS: std::ops::RangeInclusive<f32> = 1.0 / 4096.0..=1e7;
    let [pos, target, up, fov, near, far, viewport] =
        call.options(1, ["pos", "target", "up", "fov", "near", "far", "viewport"])?;
    let default = Camera::default();
    let camera = Camera {
        pos: pos.or(default.pos)?,
        target: target.or(default.target)?,
        up: up.or(default.up)?,
        fov: fov.or(default.fov)?,
        near: near.or(default.near)?,
        far: far.or(default.far)?,
        viewport: viewport.optional(rect)?,
    };
    if !(0.001..PI - 0.001).contains(&camera.fov) {
        return Err(fov.expected("an angle in radians between 0 and pi, such as math.rad(60)"));
    }
    if camera.near <= 0.0 {
        return Err(near.expected("more than 0"));
    }
    if camera.far <= camera.near {
        return Err(Error::new(format!("`far` ({}) must be more than `near` ({})", camera.far, camera.near)));
    }
    let near = camera.near.clamp(*DEPTHS.start(), DEPTHS.end() / 2.0);
    machine.scene.set_camera(Camera { near, far: camera.far.clamp(near * 1.001, *DEPTHS.end()), ..camera });
    Ok(())
}

fn lights(machine: &mut Machine, call: &Call) -> Result {
    let list = call.arg(1, "lights");
    if list.is_nil() {
        return Ok(machine.scene.set_lights(Scene::default_lights(), None)?);
    }
    let [ambient] = list.options_beside_list(["ambient"])?;
    let (mut all, mut caster) = (Lights { ambient: ambient.or(Rgb::BLACK)?.to_vec3(), lights: Vec::new() }, None);
    list.each(|item| {
        if all.lights.len() == MAX_LIGHTS {
            return Err(Error::new(format!(
                "a scene has at most {MAX_LIGHTS} lights; set the nearest ones before each draw"
            )));
        }
        let (light, shadow) = light(&item, all.lights.len())?;
        if shadow.is_some() && std::mem::replace(&mut caster, shadow).is_some() {
            return Err(Error::new("only one light can have a `shadow`"));
        }
        all.lights.push(light);
        Ok(())
    })?;
    Ok(machine.scene.set_lights(all, caster)?)
}

fn light(field: &Field, index: usize) -> Result<(Light, Option<Shadow>)> {
    let [dir, color, intensity, pos, range, angle, softness, shadow] =
        field.options(["dir", "color", "intensity", "pos", "range", "angle", "softness", "shadow"])?;
    let color =
        color.or(Rgb::WHITE)?.to_vec3() * intensity.optional(|field| field.within(0.0..=1000.0))?.unwrap_or(1.0);
    let light = match (pos.get::<Option<Vec3>>()?, dir.get::<Option<Vec3>>()?) {
        (None, None) => return Err(Error::new("a light needs a `dir` (a sun), a `pos` (a bulb), or both (a spot)")),
        (None, Some(dir)) => Light::directional(dir, color),
        (Some(pos), dir) => {
            let point = Light::point(pos, range.or(10.0_f32)?.clamp(1e-3, 1e7), color);
            let angle = angle.optional(|angle| angle.within(0.0..=FRAC_PI_2))?.unwrap_or(0.5);
            let softness = softness.optional(|softness| softness.within(0.0..=1.0))?.unwrap_or(0.4);
            dir.map_or(point, |dir| point.aimed(dir, angle, softness))
        }
    };
    if light.direction.is_none() && unless_off(&shadow, |_| Ok(()))?.is_some() {
        return Err(Error::new("a point light cannot have a `shadow`; give it a `dir` to make it a spot"));
    }
    Ok((light, unless_off(&shadow, |shadow| self::shadow(shadow, index))?))
}

fn shadow(field: &Field, light: usize) -> Result<Shadow> {
    let field = if let Value::Bool(true) = field.value { Field { value: Value::Nil, ..*field } } else { *field };
    let [size, center, radius, strength] = field.options(["size", "center", "radius", "strength"])?;
    Ok(Shadow {
        light,
        size: size.optional(|size| size.whole(16..=256))?.unwrap_or(256),
        center: center.get()?,
        radius: radius.optional(|radius| radius.within(0.1..=1000.0))?.unwrap_or(10.0),
        strength: strength.optional(|strength| strength.within(0.0..=1.0))?.unwrap_or(1.0),
    })
}

fn fog(machine: &mut Machine, call: &Call) -> Result {
    let fog = unless_off(&call.arg(1, "color"), |color| {
        Ok(Fog { color: color.get()?, near: call.get(2, "near")?, far: call.get(3, "far")? })
    })?;
    if let Some(Fog { near, far, .. }) = fog.filter(|fog| fog.far < fog.near) {
        return Err(Error::new(format!("`far` ({far}) must not be less than `near` ({near})")));
    }
    machine.scene.set_fog(fog);
    Ok(())
}

fn to_screen(machine: &mut Machine, call: &Call) -> Result {
    call.ret(machine.scene.view().project(call.get(1, "pos")?).map(<(f32, f32, f32)>::from))
}

fn to_world(machine: &mut Machine, call: &Call) -> Result {
    let (view, pixel) = (machine.scene.view(), Vec2::new(call.get(1, "x")?, call.get(2, "y")?));
    call.ret(view.eye + view.ray(pixel) * call.get::<f32>(3, "depth")?)
}

fn ray(machine: &mut Machine, call: &Call) -> Result {
    let (view, pixel) = (machine.scene.view(), Vec2::new(call.get(1, "x")?, call.get(2, "y")?));
    call.ret((view.eye, view.ray(pixel).normalize_or(view.axes[2])))
}
