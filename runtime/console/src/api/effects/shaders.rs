//! `gfx.shader`.

use polywob_cart::CartPath;
use polywob_scene::ShaderHandle;
use polywob_scene::effects::{BUILT_IN_SHADERS, built_in_shader};
use polywob_shader::Shader;

use crate::bind::{Call, Error, Result, remedy};
use crate::machine::Machine;

/// Compiled shaders are kept for as long as the cart runs, outside any other limit.
const MOST_SHADERS: usize = 256;

fn compile(machine: &Machine, path: &CartPath) -> Result<Shader> {
    Ok(Shader::compile(path.as_str(), &machine.cart.read_text(path)?)?)
}

pub fn load(machine: &mut Machine, call: &Call) -> Result {
    let given: &str = call.get(1, "path")?;
    if let Some(name) = given.strip_prefix("sdk/") {
        let name = name.strip_suffix(".lua").unwrap_or(name);
        return call.cached(&format!("sdk/{name}"), || {
            let names: Vec<_> = BUILT_IN_SHADERS.iter().map(|&(name, _)| name).collect();
            built_in_shader(name)
                .ok_or_else(|| Error::new(format!("the SDK has no shader `{name}`; {}", remedy(name, &names))))
        });
    }
    let path = CartPath::new(given)?;
    call.cached(path.as_str(), || {
        if let Some((_, shader)) = machine.effects.shaders.iter().find(|(loaded, _)| *loaded == path) {
            return Ok(shader.clone());
        }
        if machine.effects.shaders.len() == MOST_SHADERS {
            return Err(Error::new(format!(
                "a cart may load {MOST_SHADERS} shaders; let one serve many, with properties"
            )));
        }
        let shader = ShaderHandle::new(compile(machine, &path)?);
        machine.effects.shaders.push((path.clone(), shader.clone()));
        Ok(shader)
    })
}

pub fn reload(machine: &Machine, path: &CartPath) -> Result {
    if let Some((_, shader)) = machine.effects.shaders.iter().find(|(loaded, _)| loaded == path) {
        shader.set(compile(machine, path)?);
    }
    Ok(())
}
