//! The functions that cannot be written in the shader language itself.

use super::value::{Table, Value};
use super::{Compiler, Phase};
use crate::error::Result;
use crate::graph::{Id, Node, ONE, Op, ZERO};

/// Each one's name and how to call it. Names that start with `_` are for the library alone.
pub const ALL: &[(&str, &str)] = &[
    ("vec3", "vec3(x, y, z)"),
    ("vec2", "vec2(x, y)"),
    ("floor", "floor(x)"),
    ("abs", "abs(x)"),
    ("sqrt", "sqrt(x)"),
    ("sin", "sin(x)"),
    ("exp2", "exp2(x)"),
    ("log2", "log2(x)"),
    ("min", "min(a, b)"),
    ("max", "max(a, b)"),
    ("random", "random(point)"),
    ("discard", "discard()"),
    ("ipairs", "ipairs(list)"),
    ("_kept", "_kept()"),
    ("_bayer", "_bayer(point)"),
    ("_texture", "_texture(slot)"),
    ("_fetch", "_fetch(texture, point)"),
    ("_light", "_light(position, normal)"),
    ("_interpolate", "_interpolate(value, term)"),
    ("_in_pixel", "_in_pixel()"),
    ("_expect_nothing", "_expect_nothing(value)"),
    ("_expect_color", "_expect_color(value)"),
];

impl Compiler {
    pub(super) fn primitive(&mut self, name: &str, arguments: &[Value]) -> Result<Vec<Value>> {
        let mut each = |op, x: &Value| self.zip(x, x, &|this, x, _| this.graph.unary(op, x));
        let value = match (name, arguments) {
            ("floor", [x]) => each(Op::Floor, x)?,
            ("abs", [x]) => each(Op::Abs, x)?,
            ("sqrt", [x]) => each(Op::Sqrt, x)?,
            ("sin", [x]) => each(Op::Sin, x)?,
            ("exp2", [x]) => each(Op::Exp2, x)?,
            ("log2", [x]) => each(Op::Log2, x)?,
            ("vec3", [x, y, z]) => Value::Vector([self.number(x)?, self.number(y)?, self.number(z)?]),
            ("vec2", [x, y]) => Value::Vector([self.number(x)?, self.number(y)?, ZERO]),
            ("min" | "max", [first, others @ ..]) if !others.is_empty() => {
                let op = if name == "min" { Op::Min } else { Op::Max };
                let apply = |this: &mut Self, a, b| this.graph.binary(op, a, b);
                others.iter().try_fold(first.clone(), |so_far, next| self.zip(&so_far, next, &apply))?
            }
            ("random" | "_bayer", [point]) => {
                let [x, y, _] = self.spread(point)?;
                Value::Number(self.graph.binary(if name == "random" { Op::Random } else { Op::Bayer }, x, y))
            }
            ("discard", []) if self.phase != Phase::Pixel => return self.misuse("only `pixel` can `discard`"),
            ("discard", []) => {
                let here = self.active(0);
                self.keep = self.graph.select(here, ZERO, self.keep);
                return Ok(Vec::new());
            }
            ("ipairs", [list]) => list.clone(),
            ("_kept", []) => Value::Boolean(self.keep),
            ("_in_pixel", []) if self.phase != Phase::Pixel => return self.misuse("call this inside `pixel`"),
            ("_in_pixel", []) => Value::Nil,
            ("_expect_nothing", [nothing @ (Value::Nil | Value::Table(_))]) => nothing.clone(),
            ("_expect_nothing", _) => {
                return self.misuse("`vertex` returns nothing; change `v`, as in `v.position += lift`");
            }
            ("_expect_color", [color]) if color.spread().is_none() => {
                return self.misuse("`pixel` must return a colour, as in `return vec3(1, 0.5, 0)`");
            }
            ("_expect_color", [color]) => {
                let [grey, ..] = self.spread(color)?;
                if matches!(color, Value::Number(_)) && self.graph.value(grey) > Some(2.0) {
                    return self.misuse("a shader's colours are vectors from 0 to 1; write `rgb(0xRRGGBB)`");
                }
                Value::Vector(self.spread(color)?)
            }
            ("_texture", [slot]) => Value::Texture(self.graph.value(self.number(slot)?).unwrap_or(0.0) as u8),
            ("_fetch", [texture, point]) => return self.fetch(texture, point),
            ("_light", [position, normal]) => {
                let ([x, y, z], [nx, ny, nz]) = (self.spread(position)?, self.spread(normal)?);
                let call = self.host(Node::Light([x, y, z, nx, ny, nz]))?;
                return Ok(vec![self.parts(call, 0), self.parts(call, 3)]);
            }
            ("_interpolate", [value]) => self.interpolate(value, None)?,
            ("_interpolate", [value, term]) => {
                self.interpolate(value, self.graph.value(self.number(term)?).map(|term| term as u8))?
            }
            _ => {
                let signature = ALL.iter().find(|&&(known, _)| known == name).map_or(name, |&(_, signature)| signature);
                return self.wrong_count(signature, arguments.len());
            }
        };
        Ok(vec![value])
    }

    /// The table of a texture's size, and of whether there is one at all.
    pub(super) fn texture_facts(&self, slot: u8) -> &Table {
        let table = |value: Option<&Value>| match value {
            Some(&Value::Table(index)) => &self.tables[index],
            _ => unreachable!("the uniforms list every slot"),
        };
        table(table(table(self.globals[0].get("_uniforms")).get("textures")).items.get(usize::from(slot)))
    }

    fn host(&mut self, call: Node) -> Result<Id> {
        if self.phase == Phase::Loading {
            return self.misuse("textures and lights can only be read inside `vertex` or `pixel`");
        }
        Ok(self.graph.add(call))
    }

    fn parts(&mut self, call: Id, first: u8) -> Value {
        Value::Vector([0, 1, 2].map(|part| self.graph.add(Node::Part(call, first + part))))
    }

    fn fetch(&mut self, texture: &Value, point: &Value) -> Result<Vec<Value>> {
        let &Value::Texture(slot) = texture else {
            return self.mistyped(texture, "a texture", "use `p.texture`, or a property declared as `texture()`");
        };
        let [x, y, _] = self.spread(point)?;
        let call = self.host(Node::Fetch(slot, [x, y]))?;
        let present = self.boolean(self.texture_facts(slot).get("present").unwrap_or(&Value::Nil))?;
        let parts = [self.parts(call, 0), Value::Number(self.graph.add(Node::Part(call, 3)))];
        parts.into_iter().map(|part| self.merge(present, part, Value::Number(ONE))).collect()
    }

    /// A vertex's value as a pixel sees it. For a table, that is each of its fields that can be passed on.
    fn interpolate(&mut self, value: &Value, term: Option<u8>) -> Result<Value> {
        let Value::Table(table) = *value else {
            return self.zip(value, value, &|this, id, _| this.graph.add(Node::Varying(id, term)));
        };
        let mut fields = self.tables[table].fields.clone();
        for (name, field) in &mut fields {
            match field {
                Value::Number(_) | Value::Vector(_) => *field = self.interpolate(field, term)?,
                Value::Texture(_) => {}
                _ => {
                    return self
                        .misuse(format!("`{name}` is {}; only numbers and vectors reach `pixel`", field.kind()));
                }
            }
        }
        Ok(self.table(Table { fields, ..Table::default() }))
    }
}
