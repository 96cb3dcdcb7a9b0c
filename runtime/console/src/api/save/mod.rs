//! `save`.

mod format;

use self::format::{DEEPEST, LIMIT, Saved};
use crate::bind::{Api, Call, Error, Result, Table, Value};
use crate::machine::Machine;
use crate::{Gauge, Request};

pub struct Save {
    cbor: Option<Vec<u8>>,
    /// Whether the host's file could not be read, and has yet to be set aside.
    is_unreadable: bool,
}

impl Save {
    pub fn new(file: Option<Vec<u8>>) -> Self {
        let read = file.map(|file| format::unseal(&file));
        Self { is_unreadable: read == Some(None), cbor: read.flatten() }
    }

    pub fn size(&self) -> Gauge {
        Gauge { used: self.cbor.as_ref().map_or(0, Vec::len), limit: LIMIT }
    }
}

pub fn install(api: &mut Api) {
    api.function("save.read", read).function("save.write", write);
}

fn read(machine: &mut Machine, call: &Call) -> Result {
    set_aside_unreadable(machine);
    let saved = machine.save.cbor.as_deref().and_then(Saved::from_cbor);
    call.ret(saved.as_ref().map(|saved| to_lua(call, saved)))
}

fn write(machine: &mut Machine, call: &Call) -> Result {
    let cbor = Walk::default().table(call.get(1, "data")?)?.to_cbor();
    if cbor.len() > LIMIT {
        return Err(too_large(&cbor.len().to_string()));
    }
    set_aside_unreadable(machine);
    if machine.save.cbor.as_ref() != Some(&cbor) {
        // Of several saves in one field, only the last need reach the disk.
        machine.requests.retain(|request| !matches!(request, Request::Save(_)));
        machine.requests.push(Request::Save(format::seal(&cbor)));
        machine.save.cbor = Some(cbor);
    }
    Ok(())
}

fn set_aside_unreadable(machine: &mut Machine) {
    if std::mem::take(&mut machine.save.is_unreadable) {
        machine.requests.push(Request::SetSaveAside);
    }
}

fn too_large(bytes: &str) -> Error {
    Error::new(format!("the table takes {bytes} bytes, and a save holds {LIMIT}; save less. The old save is kept"))
}

fn to_lua<'a>(call: &'a Call, saved: &'a Saved) -> Value<'a> {
    let fill = |pairs: &mut dyn Iterator<Item = (Value<'a>, &'a Saved)>| {
        let table = call.table(0);
        pairs.for_each(|(key, value)| call.scope(|| table.set(key, to_lua(call, value))));
        Value::Table(table)
    };
    match saved {
        &Saved::Bool(value) => Value::Bool(value),
        &Saved::Number(value) => Value::Number(value),
        &Saved::Vector(value) => Value::Vector(value),
        Saved::String(bytes) => Value::String(bytes),
        Saved::List(items) => fill(&mut (1..).map(|index| Value::Number(f64::from(index))).zip(items)),
        Saved::Map(pairs) => fill(&mut pairs.iter().map(|(key, value)| (to_lua(call, key), value))),
    }
}

/// A copy being made of the cart's table.
#[derive(Default)]
struct Walk {
    /// The tables that enclose the value being copied, and the keys that lead to it.
    tables: Vec<usize>,
    keys: Vec<Saved>,
    /// No more than the CBOR will take, so that a huge table is refused without being copied.
    least_bytes: usize,
}

impl Walk {
    fn value(&mut self, value: Value) -> Result<Saved> {
        Ok(match value {
            Value::Bool(value) => Saved::Bool(value),
            Value::Number(value) => Saved::Number(value),
            Value::Vector(value) => Saved::Vector(value),
            Value::String(bytes) => self.spend(bytes.len()).map(|()| Saved::String(bytes.into()))?,
            Value::Table(table) => self.table(table)?,
            other => {
                let kinds = "tables, numbers, strings, booleans and vectors";
                return Err(self.error(&format!("is {}, but a save holds only {kinds}", other.describe())));
            }
        })
    }

    fn table(&mut self, table: Table) -> Result<Saved> {
        if self.tables.contains(&table.identity()) {
            return Err(self.error("is a table that it lies inside; save a name or a number in its place"));
        }
        if self.tables.len() == DEEPEST {
            return Err(Error::new(format!("the tables lie more than {DEEPEST} deep; flatten them")));
        }
        self.tables.push(table.identity());
        let mut pairs = Vec::new();
        table.each_pair(|key, value| {
            if !matches!(key, Value::Bool(_) | Value::Number(_) | Value::Vector(_) | Value::String(_)) {
                return Err(self.error(&format!("has {} as a key; use a string or a number", key.describe())));
            }
            self.spend(1)?;
            let key = self.value(key)?;
            self.keys.push(key);
            let value = self.value(value)?;
            pairs.extend(self.keys.pop().map(|key| (key, value)));
            Ok(())
        })?;
        self.tables.pop();
        let is_list = (1..).zip(&pairs).all(|(index, (key, _))| *key == Saved::Number(f64::from(index)));
        Ok(if is_list { Saved::List(pairs.into_iter().map(|pair| pair.1).collect()) } else { Saved::Map(pairs) })
    }

    fn spend(&mut self, bytes: usize) -> Result {
        self.least_bytes += bytes;
        if self.least_bytes > LIMIT { Err(too_large(&format!("at least {}", self.least_bytes))) } else { Ok(()) }
    }

    /// An error that starts with the way to the value, as in `data.items[3]`.
    fn error(&self, rest: &str) -> Error {
        let step = |key: &Saved| match key {
            Saved::String(name) => format!(".{}", String::from_utf8_lossy(&name[..name.len().min(40)])),
            Saved::Number(index) => format!("[{index}]"),
            _ => "[…]".into(),
        };
        Error::new(format!("`data{}` {rest}", self.keys.iter().map(step).collect::<String>()))
    }
}
