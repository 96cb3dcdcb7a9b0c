//! Statements and calls: control flow becomes conditions on what is assigned.

use super::value::Value;
use super::{Compiler, Frame};
use crate::error::{Problem, Result};
use crate::graph::{Id, ONE, ZERO};
use crate::syntax::{Block, Expression, ExpressionKind, Name, Statement, StatementKind};

/// How a run of statements ends, from the way that goes on longest to the one that leaves furthest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flow {
    /// Some lanes may reach the next statement.
    Onward,
    Continued,
    Broke,
    Returned,
}

impl Compiler {
    /// Runs statements, leaving their locals in sight.
    pub(super) fn statements(&mut self, statements: &[Statement]) -> Result<Flow> {
        for statement in statements {
            let flow = self.nested(statement.line, |this| this.statement(statement))?;
            if flow != Flow::Onward {
                return Ok(flow);
            }
        }
        Ok(Flow::Onward)
    }

    fn block(&mut self, block: &Block) -> Result<Flow> {
        let scope = self.scope;
        let flow = self.statements(block)?;
        self.scope = scope;
        Ok(flow)
    }

    fn statement(&mut self, statement: &Statement) -> Result<Flow> {
        match &statement.kind {
            _ if self.declares_properties(statement)? => {}
            StatementKind::Local(names, values) => {
                let values = self.list(values)?;
                self.declare_all(names, values);
            }
            StatementKind::Assign(places, values) => {
                let mut values = self.list(values)?.into_iter();
                for place in places {
                    self.assign(place, values.next().unwrap_or(Value::Nil))?;
                }
            }
            StatementKind::Update(place, operator, operand) => {
                let value = self.binary(*operator, place, operand)?;
                self.assign(place, value)?;
            }
            StatementKind::Function(function, true) => {
                // A function is in its own scope, so that it can call itself.
                self.declare(&function.name, Value::Nil);
                let last = self.variables.len() - 1;
                self.variables[last].value = Value::Function(function.clone(), self.scope);
            }
            StatementKind::Function(function, false) => {
                self.assign_name(&function.name, function.line, Value::Function(function.clone(), self.scope))?;
            }
            StatementKind::Call(call) => _ = self.values(call)?,
            StatementKind::Do(block) => return self.block(block),
            StatementKind::If(arms, otherwise) => return self.choose(arms, otherwise),
            StatementKind::Count { name, range, body } => return self.count(name, range, body),
            StatementKind::Each { names, list, body } => {
                let list = self.expression(list)?;
                let Value::Table(table) = list else { return self.mistyped(&list, "a list", "write `{ a, b, c }`") };
                let mut items = self.tables[table].items.clone().into_iter().zip(1_u32..);
                return self.repeat(names, body, &mut |this| {
                    items.next().map(|(item, index)| vec![Value::Number(this.graph.constant(index as f32)), item])
                });
            }
            StatementKind::Return(values) => return self.give_back(values),
            StatementKind::Break => return self.leave_loop(0, Flow::Broke),
            StatementKind::Continue => return self.leave_loop(1, Flow::Continued),
        }
        Ok(Flow::Onward)
    }

    /// Names that are left over are nil.
    fn declare_all(&mut self, names: &[Name], values: Vec<Value>) {
        for (name, value) in names.iter().zip(values.into_iter().chain(std::iter::repeat(Value::Nil))) {
            self.declare(name, value);
        }
    }

    fn choose(&mut self, arms: &[(Expression, Block)], otherwise: &Block) -> Result<Flow> {
        let (depth, mut flow) = (self.conditions.len(), Flow::Returned);
        self.conditions.push(ONE);
        for (test, block) in arms.iter().map(|(test, block)| (Some(test), block)).chain([(None, otherwise)]) {
            let remaining = self.conditions[depth];
            if remaining == ZERO {
                break;
            }
            let test = test.map_or(Ok(ONE), |test| self.test(test))?;
            if test != ZERO {
                self.conditions[depth] = self.graph.and(remaining, test);
                flow = flow.min(self.block(block)?);
            }
            self.conditions[depth] = self.graph.select(test, ZERO, remaining);
        }
        self.conditions.pop();
        Ok(flow)
    }

    fn count(&mut self, name: &Name, range: &[Expression], body: &Block) -> Result<Flow> {
        let mut bounds = [1.0_f64; 3];
        for (bound, expression) in bounds.iter_mut().zip(range) {
            let value = self.expression(expression)?;
            let Some(known) = self.graph.value(self.number(&value)?) else {
                return self.misuse(
                    "a loop's length must be known when the shader is loaded; \
                     count to a plain number, and `break` when you have done enough",
                );
            };
            *bound = known.into();
        }
        let [first, last, step] = bounds;
        // Allows for rounding, so that `0, 1, 0.1` reaches 1.
        let turns = (last - first) / step + 1e-4;
        let mut turn = (0_u32..).map(f64::from).take_while(|&turn| turn <= turns);
        self.repeat(std::slice::from_ref(name), body, &mut |this| {
            turn.next().map(|turn| vec![Value::Number(this.graph.constant((first + turn * step) as f32))])
        })
    }

    /// Runs `body` with `names` set to each of the lists that `next` gives.
    fn repeat(
        &mut self,
        names: &[Name],
        body: &Block,
        next: &mut dyn FnMut(&mut Self) -> Option<Vec<Value>>,
    ) -> Result<Flow> {
        let (depth, scope, mut flow) = (self.conditions.len(), self.scope, Flow::Onward);
        if self.frames.is_empty() {
            return self.misuse("a loop must be inside a function");
        }
        self.conditions.extend([ONE, ONE]);
        self.frame().loops.push(depth);
        while let Some(values) = next(self).filter(|_| flow < Flow::Broke) {
            self.spend()?;
            self.conditions[depth + 1] = ONE;
            self.declare_all(names, values);
            flow = self.statements(body)?;
            self.scope = scope;
            // Lanes that broke out or continued earlier in the turn are still going.
            if flow > Flow::Continued && self.conditions[depth + 1] != ONE {
                flow = Flow::Continued;
            }
        }
        let all_returned = flow == Flow::Returned && self.conditions[depth] == ONE;
        self.frame().loops.pop();
        self.conditions.truncate(depth);
        Ok(if all_returned { Flow::Returned } else { Flow::Onward })
    }

    fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("checked by the caller")
    }

    /// Holds where all the conditions from index `depth` on do.
    pub(super) fn active(&mut self, depth: usize) -> Id {
        self.conditions.iter().skip(depth).fold(ONE, |all, &condition| self.graph.and(all, condition))
    }

    /// Makes the condition at `index` false wherever the current statement has effect.
    fn leave(&mut self, index: usize) {
        let here = self.active(index + 1);
        self.conditions[index] = self.graph.select(here, ZERO, self.conditions[index]);
    }

    fn leave_loop(&mut self, offset: usize, flow: Flow) -> Result<Flow> {
        let Some(&innermost) = self.frames.last().and_then(|frame| frame.loops.last()) else {
            return self.misuse("`break` and `continue` belong inside a `for`");
        };
        self.leave(innermost + offset);
        Ok(flow)
    }

    fn give_back(&mut self, values: &[Expression]) -> Result<Flow> {
        if self.frames.is_empty() {
            return self.misuse("a shader returns nothing; define `function vertex(v)` or `function pixel(p)`");
        }
        let mut values = self.list(values)?;
        let condition = self.frame().condition;
        if let Some(earlier) = self.frame().results.take() {
            if earlier.len() != values.len() {
                let (these, those) = (values.len(), earlier.len());
                return self
                    .misuse(format!("this returns {these} values but an earlier `return` {those}; make them agree"));
            }
            let here = self.active(condition);
            for (value, earlier) in values.iter_mut().zip(earlier) {
                *value = self.merge(here, value.clone(), earlier)?;
            }
        }
        self.frame().results = Some(values);
        self.leave(condition);
        Ok(Flow::Returned)
    }

    pub(super) fn call(&mut self, callee: &Value, arguments: Vec<Value>) -> Result<Vec<Value>> {
        let (function, scope) = match callee {
            Value::Function(function, scope) => (function, *scope),
            Value::Primitive(name) => return self.primitive(name, &arguments),
            _ => return self.mistyped(callee, "a function", "is a `*` missing before the bracket?"),
        };
        if function.line == 0 && !(function.required..=function.parameters.len()).contains(&arguments.len()) {
            return self
                .wrong_count(&format!("{}({})", function.name, function.parameters.join(", ")), arguments.len());
        }
        let (outer, condition) = (std::mem::replace(&mut self.scope, scope), self.conditions.len());
        self.frames.push(Frame { condition, loops: Vec::new(), results: None });
        self.conditions.push(ONE);
        self.declare_all(&function.parameters, arguments);
        let flow = self.statements(&function.body)?;
        let results = self.frames.pop().and_then(|frame| frame.results).unwrap_or_default();
        self.conditions.truncate(condition);
        self.scope = outer;
        if flow != Flow::Returned && !results.is_empty() {
            self.line = function.line;
            return self.misuse(format!("`{}` returns a value only sometimes; end it with a `return`", function.name));
        }
        Ok(results)
    }

    pub(super) fn wrong_count<T>(&self, signature: &str, given: usize) -> Result<T> {
        self.misuse(format!("this call gives {given} values; write `{signature}`"))
    }

    /// What a place that was made at `depth` holds once the current statement has assigned to it.
    fn assigned(&mut self, depth: usize, new: Value, old: Option<Value>) -> Result<Value> {
        let here = self.active(depth);
        self.merge(here, new, old.unwrap_or(Value::Nil))
    }

    fn assign_name(&mut self, name: &Name, line: u32, value: Value) -> Result<()> {
        let owner = usize::from(line > 0);
        if let Some(index) = self.find(name) {
            let (depth, old) = (self.variables[index].depth, self.variables[index].value.clone());
            self.variables[index].value = self.assigned(depth, value, Some(old))?;
        } else if self.frames.is_empty() || self.globals[owner].get(name).is_some() {
            let value = self.assigned(0, value, self.globals[owner].get(name).cloned())?;
            self.globals[owner].set(name, value);
        } else {
            let known = self.in_sight().map(|index| &*self.variables[index].name);
            return self.fail(Problem::unknown(name, "to assign to", known, "declare it with `local`"));
        }
        Ok(())
    }

    fn assign(&mut self, place: &Expression, value: Value) -> Result<()> {
        let (ExpressionKind::Field(owner, _) | ExpressionKind::Index(owner, _)) = &place.kind else {
            let ExpressionKind::Name(name) = &place.kind else { return self.misuse("assign to a name or a field") };
            return self.assign_name(name, place.line, value);
        };
        let table = match self.expression(owner)? {
            Value::Table(table) if !self.tables[table].frozen => table,
            Value::Table(_) => return self.misuse("a shader cannot change this; copy it to a `local` and change that"),
            other => return self.mistyped(&other, "a table", "make a new vector, as in `v = vec3(v.x, 0, v.z)`"),
        };
        let depth = self.tables[table].depth;
        if let ExpressionKind::Field(_, name) = &place.kind {
            let value = self.assigned(depth, value, self.tables[table].get(name).cloned())?;
            self.tables[table].set(name, value);
        } else if let ExpressionKind::Index(_, index) = &place.kind {
            let index = self.index(index, self.tables[table].items.len() + 1)?;
            let value = self.assigned(depth, value, self.tables[table].items.get(index).cloned())?;
            let items = &mut self.tables[table].items;
            items.resize(items.len().max(index + 1), Value::Nil);
            items[index] = value;
        }
        self.check_entries(self.tables[table].fields.len() + self.tables[table].items.len())
    }
}
