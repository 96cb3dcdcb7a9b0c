//! The natives that only the ROM's Lua can call: `boot.lua` takes them out of the API before any cart runs.

use crate::bind::{Api, Call, Error, Field, Result, Table, Value, did_you_mean};
use crate::machine::Machine;
use crate::sources;
use crate::vm::{self, Shared};

/// 1997-01-01 in Unix time, from which `os.time` counts.
const EPOCH: u64 = 852_076_800;

pub fn install(api: &mut Api) {
    api.function("rom.fail", |_, call| Err(Error::new(call.get::<&str>(1, "message")?)))
        .function("rom.unknown", unknown)
        .function("rom.check_callbacks", check_callbacks)
        .function("rom.compile", compile)
        .function("rom.collectgarbage", collectgarbage)
        .function("rom.resolve", |machine, call| {
            let name = call.get(1, "name").and_then(|name| sources::resolve(&machine.cart, name));
            call.ret(name.map_err(|error| Error::new(format!("require: {}", error.message())))?)
        })
        .function("rom.source", |machine, call| call.ret(sources::read(&machine.cart, call.get(1, "path")?)?))
        .function("rom.set_caching", |_, call| {
            vm::set_caching(call, call.get(1, "environment")?, call.get(2, "enabled")?);
            Ok(())
        })
        .function("rom.keep_trace", |_, call| {
            Shared::of(call).guard.keep_trace(call);
            call.ret(call.arg(1, "error").value)
        })
        // It differs with the seed, so that `math.randomseed(os.time())` does what its author meant.
        .function("rom.time", |machine, call| call.ret(EPOCH + machine.seed % 31_536_000 + machine.frame / 60));
}

fn compile(_: &mut Machine, call: &Call) -> Result {
    let source: &[u8] = call.get(1, "source")?;
    // A file's size has been checked, and live reload may have added to it.
    let name: &str = call.get(2, "name")?;
    if !name.starts_with('@') && source.len() as u64 > sources::LARGEST {
        return call.ret((Value::Nil, "the source is larger than the limit of 2 MiB"));
    }
    // A source that does not compile takes its time too.
    Shared::of(call).guard.check_soon();
    match vm::load(call, source, name, call.get(3, "environment")?) {
        Ok(function) => call.ret(function),
        Err(message) => call.ret((Value::Nil, message)),
    }
}

fn collectgarbage(_: &mut Machine, call: &Call) -> Result {
    match call.arg(1, "option").or("collect")? {
        "count" => call.ret(vm::used_bytes(call) as f64 / 1024.0),
        "collect" => {
            Shared::of(call).guard.check_soon();
            vm::collect(call);
            call.ret(0)
        }
        // The console paces the collector itself.
        _ => call.ret(0),
    }
}

/// A list of strings, or none for anything else.
pub fn strings(value: Value) -> Vec<String> {
    let mut strings = Vec::new();
    _ = Field { name: "", value }
        .each(|item| item.get().map(|text| strings.push(String::from_utf8_lossy(text).into())));
    strings
}

/// The keys of `table` that are text, in order, whose values pass `wanted`.
pub fn names_in(table: Table, wanted: impl Fn(Value) -> bool) -> Result<Vec<String>> {
    let mut names = Vec::new();
    table.each_pair(|key, value| {
        if let (Value::String(name), true) = (key, wanted(value)) {
            names.push(String::from_utf8_lossy(name).into_owned());
        }
        Ok(())
    })?;
    names.sort();
    Ok(names)
}

/// Raises the error for a member that a library or a class does not have, given the tables of those that it has.
fn unknown(_: &mut Machine, call: &Call) -> Result {
    let owner: &str = call.get(1, "owner")?;
    let member = call.arg(2, "member");
    let Ok(name) = member.get::<&str>() else {
        return Err(Error::new(format!("{owner} cannot be indexed with {}", member.value.describe())));
    };
    let mut known = Vec::new();
    for position in 3..=call.count() {
        known.extend(names_in(call.get(position, "members")?, |_| true)?);
    }
    let known: Vec<_> = known.iter().map(String::as_str).collect();
    Err(Error::new(format!("{owner} has no `{name}`; {}", crate::bind::remedy(name, &known))))
}

/// Fails if the cart lacks a callback but has a function that was plainly meant to be it.
fn check_callbacks(_: &mut Machine, call: &Call) -> Result {
    let functions = names_in(call.get(1, "globals")?, |value| matches!(value, Value::Function(_)))?;
    let missing: Vec<_> =
        ["_init", "_update", "_draw"].into_iter().filter(|name| !functions.contains(&(*name).into())).collect();
    // Plain `update` and `draw` are fair names for helpers, unless there is no callback to call them.
    for function in functions.iter().filter(|name| name.starts_with('_') || missing.len() == 3) {
        let near = did_you_mean(function, missing.iter().copied());
        if let Some(near) = near.filter(|near| function.len().abs_diff(near.len()) <= 2) {
            return Err(Error::new(format!("the console never calls `{function}`; did you mean `{near}`?")));
        }
    }
    Ok(())
}
