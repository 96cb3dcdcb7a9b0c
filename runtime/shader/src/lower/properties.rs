//! The table `properties`, whose fields become uniforms that materials can set.

use super::Compiler;
use super::value::{Table, Value};
use crate::error::{Problem, Result};
use crate::graph::Node;
use crate::host::{FIRST_PROPERTY_TEXTURE, TEXTURE_SLOTS};
use crate::shader::{Property, PropertyKind};
use crate::syntax::{Expression, ExpressionKind, Statement, StatementKind};

const MAX_PROPERTIES: usize = 64;
const NAME: &str = "properties";

fn is_name(expression: &Expression, wanted: &str) -> bool {
    matches!(&expression.kind, ExpressionKind::Name(name) if &**name == wanted)
}

fn calls(expression: &Expression, function: &str) -> bool {
    matches!(&expression.kind, ExpressionKind::Call(callee, _) if is_name(callee, function))
}

impl Compiler {
    /// Carries out `statement` if it is the one that declares the properties, and says whether it was.
    pub(super) fn declares_properties(&mut self, statement: &Statement) -> Result<bool> {
        let (values, local) = match &statement.kind {
            _ if !self.frames.is_empty() => return Ok(false),
            StatementKind::Local(names, values) if matches!(&names[..], [name] if &**name == NAME) => (values, true),
            StatementKind::Assign(places, values) if matches!(&places[..], [place] if is_name(place, NAME)) => {
                (values, false)
            }
            _ => return Ok(false),
        };
        let ([Expression { kind: ExpressionKind::Table(entries), .. }], []) = (&values[..], &self.properties[..])
        else {
            return self.misuse("declare properties once, as in `local properties = { speed = 1 }`");
        };
        if entries.len() > MAX_PROPERTIES {
            return self.fail(Problem::Limit {
                limit: MAX_PROPERTIES,
                what: NAME,
                remedy: "make some of them constants",
            });
        }
        let mut table = Table { frozen: true, ..Table::default() };
        for (name, default) in entries {
            let value = self.nested(default.line, |this| match name {
                Some(name) if table.get(name).is_none() => this.property(name, default).map(|value| (name, value)),
                _ => this.misuse("each property needs a name of its own, as in `speed = 1`"),
            })?;
            table.set(value.0, value.1);
        }
        let table = self.table(table);
        if local {
            self.declare(&NAME.into(), table);
        } else {
            self.globals[1].set(&NAME.into(), table);
        }
        Ok(true)
    }

    fn property(&mut self, name: &str, default: &Expression) -> Result<Value> {
        if calls(default, "texture") {
            let textures = self.properties.iter().filter(|property| property.kind == PropertyKind::Texture).count();
            let at = FIRST_PROPERTY_TEXTURE + textures;
            if at == TEXTURE_SLOTS {
                return self.fail(Problem::Limit { limit: textures, what: "textures", remedy: "put several in one" });
            }
            self.properties.push(Property { name: name.to_owned(), kind: PropertyKind::Texture, at });
            return Ok(Value::Texture(at as u8));
        }
        let at = self.defaults.len();
        let slot = self.uniforms + at as u16;
        let (kind, ids) = match self.expression(default)? {
            Value::Number(id) => (PropertyKind::Number, vec![id]),
            Value::Boolean(id) => (PropertyKind::Switch, vec![id]),
            Value::Vector(ids) if calls(default, "rgb") => (PropertyKind::Color, ids.into()),
            Value::Vector(ids) => (PropertyKind::Vector, ids.into()),
            other => {
                let remedy = "write a number, `true`, `false`, `vec3(x, y, z)`, `rgb(0xRRGGBB)` or `texture()`";
                return self.mistyped(&other, "a property's default", remedy);
            }
        };
        for id in ids {
            let Some(value) = self.graph.value(id) else {
                return self.misuse("a property's default must be a constant; use `time` inside `vertex` or `pixel`");
            };
            self.defaults.push(value);
        }
        self.properties.push(Property { name: name.to_owned(), kind, at });
        Ok(match kind {
            PropertyKind::Switch => self.flag(slot),
            PropertyKind::Number => Value::Number(self.graph.add(Node::Uniform(slot))),
            _ => Value::Vector([0, 1, 2].map(|part| self.graph.add(Node::Uniform(slot + part)))),
        })
    }
}
