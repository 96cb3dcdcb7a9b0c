//! `sys`, and the globals that depend on the machine: `print`, `vec3` and `math.random`.

use glam::Vec3;

use crate::bind::{Api, Call, Error, Result};
use crate::machine::Machine;
use crate::{Request, vm};

/// The most that `sys.read` returns, since the result must fit in Lua's memory.
const LARGEST_READ: u64 = vm::MEMORY_LIMIT as u64;

pub fn install(api: &mut Api) {
    api.function("sys.frame", |machine, call| call.ret(machine.frame))
        .function("sys.time", |machine, call| call.ret(machine.time()))
        .function("sys.read", read)
        .function("sys.exists", |machine, call| call.ret(machine.cart.exists(call.get::<&str>(1, "path")?)))
        .function("sys.stats", stats)
        .function("sys.quit", |machine, _| {
            if !machine.requests.contains(&Request::Quit) {
                machine.requests.push(Request::Quit);
            }
            Ok(())
        })
        .function("vec2", |_, call| call.ret(Vec3::new(call.get(1, "x")?, call.get(2, "y")?, 0.0)))
        // The compiler makes a call with numbers into one instruction, so this mostly reports mistakes.
        .function("vec3", |_, call| {
            call.ret(Vec3::new(call.get(1, "x")?, call.get(2, "y")?, call.arg(3, "z").or(0.0)?))
        })
        .function("math.random", random)
        .function("math.randomseed", |machine, call| {
            machine.random.seed(call.get::<f64>(1, "seed")?.to_bits());
            Ok(())
        })
        .function("rom.print", |machine, call| {
            machine.print(&String::from_utf8_lossy(call.get(1, "text")?));
            Ok(())
        });
}

fn read(machine: &mut Machine, call: &Call) -> Result {
    let path: &str = call.get(1, "path")?;
    let size = machine.cart.size(path)?;
    if size > LARGEST_READ {
        return Err(Error::new(format!("{path} is {size} bytes, which is more than Lua's memory; split it")));
    }
    call.ret(machine.cart.read(path)?.as_slice())
}

fn stats(machine: &mut Machine, call: &Call) -> Result {
    let usage = machine.usage();
    let stats = call
        .table(12)
        .with("vram_used", usage.vram.used)
        .with("vram_free", usage.vram.free())
        .with("model_used", usage.models.used)
        .with("model_free", usage.models.free())
        .with("sound_used", usage.sound.used)
        .with("sound_free", usage.sound.free())
        .with("lua_used", vm::used_bytes(call))
        .with("voices", usage.voices.used)
        .with("triangles", usage.triangles)
        .with("gpu_load", usage.gpu_load)
        .with("slow_frames", usage.slow_frames);
    call.ret(stats)
}

fn random(machine: &mut Machine, call: &Call) -> Result {
    let (low, high) = match call.count() {
        0 => return call.ret(machine.random.f64()),
        1 => (1, call.get::<f64>(1, "high")? as i64),
        _ => (call.get::<f64>(1, "low")? as i64, call.get::<f64>(2, "high")? as i64),
    };
    if low > high {
        return Err(Error::new(format!("there is no whole number from {low} to {high}; is a list empty?")));
    }
    call.ret(machine.random.i64(low..=high) as f64)
}
