//! Expressions. A vector is three numbers, and a number stands for a vector of three alike where one is needed.

use super::Compiler;
use super::value::{Table, Value};
use crate::error::{Problem, Result};
use crate::graph::{Id, ONE, Op, ZERO};
use crate::syntax::{Expression, ExpressionKind as Kind, Name, Operator};

impl Compiler {
    pub(super) fn number(&self, value: &Value) -> Result<Id> {
        match *value {
            Value::Number(id) => Ok(id),
            Value::Vector(_) => self.mistyped(value, "a number", "take one part, such as `.x`, or its `length`"),
            _ => self.mistyped(value, "a number", "`if test then 1 else 0` makes a number of a test"),
        }
    }

    pub(super) fn spread(&self, value: &Value) -> Result<[Id; 3]> {
        let remedy = "only those can be used in arithmetic or as colours";
        value.spread().map_or_else(|| self.mistyped(value, "a number or a vector", remedy), Ok)
    }

    /// Numbers are refused, although Lua takes them all as true, since that is never what was meant.
    pub(super) fn boolean(&self, value: &Value) -> Result<Id> {
        match *value {
            Value::Boolean(id) => Ok(id),
            Value::Nil => Ok(ZERO),
            Value::Number(_) | Value::Vector(_) => self.mistyped(value, "true or false", "compare it, as in `x > 0`"),
            _ => Ok(ONE),
        }
    }

    pub(super) fn test(&mut self, expression: &Expression) -> Result<Id> {
        let value = self.expression(expression)?;
        self.boolean(&value)
    }

    /// Where an item lies in a list of `length`, counting from 0.
    pub(super) fn index(&mut self, expression: &Expression, length: usize) -> Result<usize> {
        let value = self.expression(expression)?;
        match self.graph.value(self.number(&value)?) {
            Some(index) if index.fract() == 0.0 && (1.0..=length as f32).contains(&index) => Ok(index as usize - 1),
            Some(index) => self.misuse(format!("there is no item {index}; this list counts from 1 to {length}")),
            None => self.misuse("a list's index must be known when the shader is loaded; use `if`, or a texture"),
        }
    }

    /// Applies `apply` to two numbers, or to each part if either is a vector.
    pub(super) fn zip(&mut self, a: &Value, b: &Value, apply: &dyn Fn(&mut Self, Id, Id) -> Id) -> Result<Value> {
        if let (&Value::Number(a), &Value::Number(b)) = (a, b) {
            return Ok(Value::Number(apply(self, a, b)));
        }
        let (a, b) = (self.spread(a)?, self.spread(b)?);
        Ok(Value::Vector([0, 1, 2].map(|part| apply(self, a[part], b[part]))))
    }

    /// `yes` where `test` holds and `no` elsewhere. What is nil on one side is zero there.
    pub(super) fn merge(&mut self, test: Id, yes: Value, no: Value) -> Result<Value> {
        let select = |this: &mut Self, yes, no| this.graph.select(test, yes, no);
        let zero_like =
            |other: &Value| if let Value::Boolean(_) = other { Value::Boolean(ZERO) } else { Value::Number(ZERO) };
        match (&yes, &no) {
            _ if test == ZERO => Ok(no),
            _ if test == ONE => Ok(yes),
            (Value::Nil, Value::Nil) => Ok(yes),
            (Value::Texture(a), Value::Texture(b)) if a == b => Ok(yes),
            (Value::Table(a), Value::Table(b)) if a == b => Ok(yes),
            (Value::Boolean(_) | Value::Number(_) | Value::Vector(_), Value::Nil) => self.merge(test, yes.clone(), zero_like(&yes)),
            (Value::Nil, Value::Boolean(_) | Value::Number(_) | Value::Vector(_)) => self.merge(test, zero_like(&no), no),
            (&Value::Boolean(yes), &Value::Boolean(no)) => Ok(Value::Boolean(select(self, yes, no))),
            (Value::Number(_) | Value::Vector(_), Value::Number(_) | Value::Vector(_)) => self.zip(&yes, &no, &select),
            _ => self.misuse(format!(
                "a condition cannot choose between {} and {}; work out a number or vector on each side, and choose between those",
                yes.kind(),
                no.kind()
            )),
        }
    }

    /// The values of a list of expressions. As in Lua, only the last can give more than one.
    pub(super) fn list(&mut self, expressions: &[Expression]) -> Result<Vec<Value>> {
        let Some((last, others)) = expressions.split_last() else { return Ok(Vec::new()) };
        let mut values = others.iter().map(|other| self.expression(other)).collect::<Result<Vec<_>>>()?;
        values.extend(self.values(last)?);
        Ok(values)
    }

    pub(super) fn values(&mut self, expression: &Expression) -> Result<Vec<Value>> {
        let Kind::Call(callee, arguments) = &expression.kind else { return Ok(vec![self.expression(expression)?]) };
        self.nested(expression.line, |this| {
            let callee = this.expression(callee)?;
            // The console's functions take only a call's first value, so that `floor(sample(t, uv))` does as it looks.
            let arguments = if matches!(&callee, Value::Function(function, _) if function.line > 0) {
                this.list(arguments)?
            } else {
                arguments.iter().map(|argument| this.expression(argument)).collect::<Result<_>>()?
            };
            this.call(&callee, arguments)
        })
    }

    pub(super) fn expression(&mut self, expression: &Expression) -> Result<Value> {
        self.nested(expression.line, |this| {
            Ok(match &expression.kind {
                Kind::Nil => Value::Nil,
                Kind::Boolean(truth) => Value::Boolean(Id::from(*truth)),
                Kind::Number(value) => Value::Number(this.graph.constant(*value)),
                Kind::Name(name) => this.lookup(name, expression.line)?,
                Kind::Field(owner, name) => {
                    let owner = this.expression(owner)?;
                    this.field(&owner, name)?
                }
                Kind::Index(list, index) => {
                    let table = this.list_of(list)?;
                    let index = this.index(index, this.tables[table].items.len())?;
                    this.tables[table].items[index].clone()
                }
                Kind::Length(list) => {
                    let table = this.list_of(list)?;
                    Value::Number(this.graph.constant(this.tables[table].items.len() as f32))
                }
                Kind::Call(..) => this.values(expression)?.into_iter().next().unwrap_or(Value::Nil),
                Kind::First(inner) => this.expression(inner)?,
                Kind::Negate(inner) => {
                    let inner = this.expression(inner)?;
                    this.zip(&Value::Number(ZERO), &inner, &|this, a, b| this.graph.binary(Op::Subtract, a, b))?
                }
                Kind::Not(inner) => {
                    let inner = this.test(inner)?;
                    Value::Boolean(this.graph.not(inner))
                }
                Kind::Binary(operator, left, right) => this.binary(*operator, left, right)?,
                Kind::If(test, yes, no) => {
                    let test = this.test(test)?;
                    this.either(test, yes, no)?
                }
                Kind::Table(entries) => {
                    this.check_entries(entries.len())?;
                    let mut table = Table::default();
                    for (name, value) in entries {
                        let value = this.expression(value)?;
                        match name {
                            Some(name) => table.set(name, value),
                            None => table.items.push(value),
                        }
                    }
                    this.table(table)
                }
                Kind::Function(function) => Value::Function(function.clone(), this.scope),
            })
        })
    }

    fn list_of(&mut self, expression: &Expression) -> Result<usize> {
        match self.expression(expression)? {
            Value::Table(table) => Ok(table),
            other => self.mistyped(&other, "a list", "a vector has `.x`, `.y` and `.z`, and a `length(v)`"),
        }
    }

    /// The library, whose lines are 0, sees nothing of the cart's; the cart sees none of its names that start with `_`.
    fn lookup(&self, name: &Name, line: u32) -> Result<Value> {
        let found = match line {
            0 => self.find(name).map(|index| &self.variables[index].value).or_else(|| self.globals[0].get(name)),
            _ => self.carts_own(name).or_else(|| self.globals[0].get(name).filter(|_| !name.starts_with('_'))),
        };
        found.cloned().map_or_else(
            || {
                let globals = self.globals.iter().flat_map(|table| &table.fields).map(|(name, _)| &**name);
                let known = self.in_sight().map(|index| &*self.variables[index].name).chain(globals);
                let otherwise = "declare it with `local` above, or pass it in through `properties`";
                self.fail(Problem::unknown(name, "in a shader", known.filter(|name| !name.starts_with('_')), otherwise))
            },
            Ok,
        )
    }

    fn field(&self, owner: &Value, name: &str) -> Result<Value> {
        let table = match *owner {
            Value::Table(table) => &self.tables[table],
            Value::Texture(slot) => self.texture_facts(slot),
            Value::Vector(ids) => {
                let part = |letter| "xyz".find(letter).or_else(|| "rgb".find(letter)).map(|index| ids[index]);
                return match name.chars().map(part).collect::<Option<Vec<Id>>>().as_deref() {
                    Some(&[only]) => Ok(Value::Number(only)),
                    Some(&[x, y]) => Ok(Value::Vector([x, y, ZERO])),
                    Some(&[x, y, z]) => Ok(Value::Vector([x, y, z])),
                    _ => self.fail(Problem::unknown(
                        name,
                        "in a vector",
                        std::iter::empty(),
                        "it has `x`, `y` and `z`, also called `r`, `g` and `b`, and alpha is `sample`'s second value",
                    )),
                };
            }
            _ => return self.mistyped(owner, "a vector or a table", "only those have fields"),
        };
        table.get(name).cloned().map_or_else(
            || {
                let known = || table.fields.iter().map(|(name, _)| &**name).filter(|name| !name.starts_with('_'));
                let otherwise = format!("it has: {}", known().take(40).collect::<Vec<_>>().join(", "));
                self.fail(Problem::unknown(name, "in this table", known(), &otherwise))
            },
            Ok,
        )
    }

    /// Evaluates `expression` as if inside `if test then`.
    fn given(&mut self, test: Id, expression: &Expression) -> Result<Value> {
        if test == ZERO {
            return Ok(Value::Nil);
        }
        self.conditions.push(test);
        let value = self.expression(expression)?;
        self.conditions.pop();
        Ok(value)
    }

    fn either(&mut self, test: Id, yes: &Expression, no: &Expression) -> Result<Value> {
        let opposite = self.graph.not(test);
        let (yes, no) = (self.given(test, yes)?, self.given(opposite, no)?);
        self.merge(test, yes, no)
    }

    fn or(&mut self, left: &Expression, right: &Expression) -> Result<Value> {
        // `test and a or b` chooses between numbers as well as between truths.
        let (test, first) = if let Kind::Binary(Operator::And, test, first) = &left.kind {
            let test = self.test(test)?;
            (test, self.given(test, first)?)
        } else {
            (ONE, self.expression(left)?)
        };
        let (test, first) = match first {
            Value::Boolean(truth) => (self.graph.and(test, truth), Value::Boolean(ONE)),
            Value::Nil => (ZERO, first),
            _ => (test, first),
        };
        let opposite = self.graph.not(test);
        let second = self.given(opposite, right)?;
        self.merge(test, first, second)
    }

    pub(super) fn binary(&mut self, operator: Operator, left: &Expression, right: &Expression) -> Result<Value> {
        match operator {
            Operator::Or => return self.or(left, right),
            Operator::And => {
                let test = self.test(left)?;
                let second = self.given(test, right)?;
                return self.merge(test, second, Value::Boolean(ZERO));
            }
            _ => {}
        }
        let (a, b) = (self.expression(left)?, self.expression(right)?);
        let mut arithmetic = |op| self.zip(&a, &b, &|this, a, b| this.graph.binary(op, a, b));
        match operator {
            Operator::Add => arithmetic(Op::Add),
            Operator::Subtract => arithmetic(Op::Subtract),
            Operator::Multiply => arithmetic(Op::Multiply),
            Operator::Divide => arithmetic(Op::Divide),
            Operator::FloorDivide => self.zip(&a, &b, &Self::floor_divide),
            Operator::Modulo => self.zip(&a, &b, &|this, a, b| {
                let whole = this.floor_divide(a, b);
                let taken = this.graph.binary(Op::Multiply, whole, b);
                this.graph.binary(Op::Subtract, a, taken)
            }),
            Operator::Power => self.zip(&a, &b, &Self::power),
            Operator::Less => self.compare(Op::Less, &a, &b),
            Operator::LessOrEqual => self.compare(Op::LessOrEqual, &a, &b),
            Operator::Greater => self.compare(Op::Less, &b, &a),
            Operator::GreaterOrEqual => self.compare(Op::LessOrEqual, &b, &a),
            _ => {
                let equal = self.equal(&a, &b);
                Ok(Value::Boolean(if operator == Operator::Equal { equal } else { self.graph.not(equal) }))
            }
        }
    }

    fn compare(&mut self, op: Op, a: &Value, b: &Value) -> Result<Value> {
        let (a, b) = (self.number(a)?, self.number(b)?);
        Ok(Value::Boolean(self.graph.binary(op, a, b)))
    }

    fn equal(&mut self, a: &Value, b: &Value) -> Id {
        match (a, b) {
            (&Value::Number(a), &Value::Number(b)) | (&Value::Boolean(a), &Value::Boolean(b)) => {
                self.graph.binary(Op::Equal, a, b)
            }
            (Value::Vector(a), Value::Vector(b)) => a.iter().zip(b).fold(ONE, |all, (&a, &b)| {
                let same = self.graph.binary(Op::Equal, a, b);
                self.graph.and(all, same)
            }),
            (Value::Nil, Value::Nil) => ONE,
            (Value::Texture(a), Value::Texture(b)) => Id::from(a == b),
            (Value::Table(a), Value::Table(b)) => Id::from(a == b),
            _ => ZERO,
        }
    }

    fn floor_divide(&mut self, a: Id, b: Id) -> Id {
        let quotient = self.graph.binary(Op::Divide, a, b);
        self.graph.unary(Op::Floor, quotient)
    }

    /// Small whole powers are products, so they are exact and take negative numbers.
    fn power(&mut self, base: Id, exponent: Id) -> Id {
        match (self.graph.value(base), self.graph.value(exponent)) {
            (Some(base), Some(exponent)) => self.graph.constant(libm::powf(base, exponent)),
            (_, Some(0.5)) => self.graph.unary(Op::Sqrt, base),
            (_, Some(whole)) if whole.fract() == 0.0 && whole.abs() <= 256.0 => {
                let (mut product, mut square) = (ONE, base);
                for bit in 0..9 {
                    if whole.abs() as u32 >> bit & 1 == 1 {
                        product = self.graph.binary(Op::Multiply, product, square);
                    }
                    square = self.graph.binary(Op::Multiply, square, square);
                }
                if whole < 0.0 { self.graph.binary(Op::Divide, ONE, product) } else { product }
            }
            _ => {
                let logarithm = self.graph.unary(Op::Log2, base);
                let scaled = self.graph.binary(Op::Multiply, logarithm, exponent);
                self.graph.unary(Op::Exp2, scaled)
            }
        }
    }
}
