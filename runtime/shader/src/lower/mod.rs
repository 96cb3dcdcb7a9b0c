//! Runs a shader's Lua once, on symbols in place of numbers, which leaves the graph of what it computes.
//!
//! Calls are inlined and loops unrolled. Both sides of an `if` run, and whatever they assign is selected by its
//! condition. The console's own part of every shader is Lua too, in `sdk/shaders/console`.

mod expression;
mod primitives;
mod properties;
mod statement;
mod value;

use std::rc::Rc;

use glam::Vec3;

use self::value::{Scope, Table, Value, Variable};
use crate::error::{Problem, Result, fault};
use crate::graph::{Graph, Id, Node, ONE, Op, ZERO};
use crate::ports::{Input, Output};
use crate::settings::{Scene, Surface};
use crate::shader::{Path, Property};
use crate::syntax::{self, Block, Name, Origin};
use crate::uniforms::{self, Visitor};

/// The console's part. Its global functions are what carts can call; its locals stay private.
const LIBRARY: [&str; 3] = [
    include_str!("../../../../sdk/shaders/console/maths.lua"),
    include_str!("../../../../sdk/shaders/console/surface.lua"),
    include_str!("../../../../sdk/shaders/console/stages.lua"),
];

/// These two bound the compiler's own time and memory.
const MAX_WORK: usize = 200_000;
const MAX_ENTRIES: usize = 256;
/// Bounds the compiler's own stack.
const MAX_RECURSION: usize = 160;

/// An output, and the node that gives it.
type Port = (Output, Id);

/// A shader's graph, with every choice still open.
pub struct Lowered {
    pub graph: Graph,
    pub properties: Vec<Property>,
    pub defaults: Vec<f32>,
    /// Where the cart's functions start, if it has them.
    pub vertex_line: Option<u32>,
    pub pixel_line: Option<u32>,
    placed: Vec<Port>,
    lit: Vec<Port>,
    pixel: Vec<Port>,
    word: [Port; 1],
}

impl Lowered {
    /// What the vertex stage and the pixel stage give on `path`, varyings aside.
    pub fn outputs(&self, path: Path) -> (Vec<Port>, &[Port]) {
        match path {
            Path::Hardware => ([&self.placed[..], &self.lit].concat(), &[]),
            Path::Pixels => (self.placed.clone(), &self.pixel),
            Path::Filter => (Vec::new(), &self.word),
        }
    }
}

/// A call in progress.
struct Frame {
    /// The index of the condition that holds where it has not yet returned.
    condition: usize,
    /// The index of the condition of each loop that it is in: "has not broken out". "Has not continued" is the next.
    loops: Vec<usize>,
    results: Option<Vec<Value>>,
}

#[derive(Default, Clone, Copy, PartialEq, Eq)]
enum Phase {
    #[default]
    Loading,
    Vertex,
    Pixel,
}

struct Compiler {
    graph: Graph,
    variables: Vec<Variable>,
    tables: Vec<Table>,
    /// The library's functions, and the cart's, which hide them from the cart alone.
    globals: [Table; 2],
    scope: Scope,
    /// What must all hold for the current statement to have any effect.
    conditions: Vec<Id>,
    frames: Vec<Frame>,
    phase: Phase,
    /// Holds where the pixel has not been discarded.
    keep: Id,
    properties: Vec<Property>,
    defaults: Vec<f32>,
    /// How many uniforms come before the properties.
    uniforms: u16,
    /// The cart's line that is being compiled.
    line: u32,
    work: usize,
    recursion: usize,
}

/// Compiles a cart's shader, or with none, the standard one.
pub fn lower(source: Option<&str>) -> Result<Lowered> {
    thread_local! {
        static PARSED: Rc<[Block]> =
            LIBRARY.map(|text| syntax::parse(text, Origin::Library).expect("the shader library parses")).into();
    }
    let cart = source.map(|text| syntax::parse(text, Origin::Cart)).transpose()?;
    let mut compiler = Compiler::new();
    for block in PARSED.with(Rc::clone).iter() {
        compiler.scope = None;
        compiler.statements(block)?;
    }
    compiler.scope = None;
    compiler.statements(cart.as_deref().unwrap_or_default())?;

    let [vertex, pixel] = ["vertex", "pixel"].map(|name| compiler.carts_own(name).cloned().unwrap_or(Value::Nil));
    let [vertex_line, pixel_line] = [&vertex, &pixel]
        .map(|stage| if let Value::Function(function, _) = stage { Some(function.line) } else { None });
    if cart.is_some() && vertex_line.is_none() && pixel_line.is_none() {
        let text = "a shader needs a `function vertex(v)`, a `function pixel(p)`, or both";
        return fault(1, Problem::Misuse(text.into()));
    }

    (compiler.phase, compiler.line) = (Phase::Vertex, vertex_line.unwrap_or(1));
    let corner = compiler.stage("_vertex_stage", vec![vertex])?;
    let placed =
        [compiler.ports(&corner[1], Output::Position, 3)?, compiler.ports(&corner[2], Output::Uv, 2)?].concat();
    let lit = compiler.ports(&corner[3], Output::Color, 3)?;

    (compiler.phase, compiler.line) = (Phase::Pixel, pixel_line.unwrap_or(1));
    let fragment = compiler.stage("_pixel_stage", vec![pixel, corner[0].clone()])?;
    let mut pixel = compiler.ports(&fragment[0], Output::Color, 3)?;
    pixel.push((Output::Keep, compiler.boolean(&fragment[1])?));
    let word = [(Output::Word, compiler.number(&fragment[2])?)];

    let Compiler { graph, properties, defaults, .. } = compiler;
    Ok(Lowered { graph, properties, defaults, vertex_line, pixel_line, placed, lit, pixel, word })
}

impl Compiler {
    fn new() -> Self {
        let mut compiler = Self {
            graph: Graph::new(),
            variables: Vec::new(),
            tables: Vec::new(),
            globals: Default::default(),
            scope: None,
            conditions: Vec::new(),
            frames: Vec::new(),
            phase: Phase::Loading,
            keep: ONE,
            properties: Vec::new(),
            defaults: Vec::new(),
            uniforms: 0,
            line: 1,
            work: 0,
            recursion: 0,
        };
        let mut names = UniformNames { compiler: &mut compiler, open: vec![Table::default()] };
        uniforms::visit(&mut names, &Scene::default(), &Surface::default(), &[], false);
        let uniforms = names.open.pop().unwrap_or_default();
        let mut inputs = Table::default();
        for (name, input, parts) in [
            ("position", Input::Position as fn(u8) -> Input, 0..3),
            ("normal", Input::Normal, 0..3),
            ("object_position", Input::ObjectPosition, 0..3),
            ("origin", Input::Origin, 0..3),
            ("color", Input::Color, 0..3),
            ("uv", Input::Uv, 0..2),
            ("screen", Input::Screen, 0..2),
            ("uv_dx", Input::UvSlope, 0..2),
            ("uv_dy", Input::UvSlope, 2..4),
        ] {
            let mut ids = [ZERO; 3];
            ids.iter_mut().zip(parts).for_each(|(id, part)| *id = compiler.graph.add(Node::Input(input(part))));
            inputs.set(&name.into(), Value::Vector(ids));
        }
        for (name, input) in [("alpha", Input::Color(3)), ("fog", Input::Fog)] {
            inputs.set(&name.into(), Value::Number(compiler.graph.add(Node::Input(input))));
        }
        for (name, table) in [("_uniforms", uniforms), ("_inputs", inputs)] {
            let table = compiler.table(table);
            compiler.globals[0].set(&name.into(), table);
        }
        for &(name, _) in primitives::ALL {
            compiler.globals[0].set(&name.into(), Value::Primitive(name));
        }
        compiler
    }

    fn stage(&mut self, name: &str, arguments: Vec<Value>) -> Result<Vec<Value>> {
        let function = self.globals[0].get(name).cloned().unwrap_or(Value::Nil);
        self.call(&function, arguments)
    }

    fn ports(&self, value: &Value, port: fn(u8) -> Output, count: u8) -> Result<Vec<Port>> {
        Ok((0..count).map(port).zip(self.spread(value)?).collect())
    }

    /// A variable in sight, or a global of the cart's.
    fn carts_own(&self, name: &str) -> Option<&Value> {
        self.find(name).map(|index| &self.variables[index].value).or_else(|| self.globals[1].get(name))
    }

    fn in_sight(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(self.scope, |&index| self.variables[index].outer)
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.in_sight().find(|&index| &*self.variables[index].name == name)
    }

    fn locals(&self) -> usize {
        self.scope.map_or(0, |index| self.variables[index].count)
    }

    /// Keeps a scope or a table short enough to search from end to end.
    fn check_entries(&self, count: usize) -> Result<()> {
        let (what, remedy) = ("locals, globals or entries in a table", "put long lists of numbers in a texture");
        if count > MAX_ENTRIES { self.fail(Problem::Limit { limit: MAX_ENTRIES, what, remedy }) } else { Ok(()) }
    }

    fn declare(&mut self, name: &Name, value: Value) {
        let (depth, outer, count) = (self.conditions.len(), self.scope, self.locals() + 1);
        self.variables.push(Variable { name: name.clone(), value, depth, outer, count });
        self.scope = Some(self.variables.len() - 1);
    }

    fn table(&mut self, table: Table) -> Value {
        self.tables.push(Table { depth: self.conditions.len(), ..table });
        Value::Table(self.tables.len() - 1)
    }

    fn fail<T>(&self, problem: Problem) -> Result<T> {
        fault(self.line, problem)
    }

    fn misuse<T>(&self, text: impl Into<String>) -> Result<T> {
        self.fail(Problem::Misuse(text.into()))
    }

    fn mistyped<T>(&self, value: &Value, wanted: &'static str, remedy: &'static str) -> Result<T> {
        let remedy = if matches!(value, Value::Nil) { "give it a value first" } else { remedy };
        self.fail(Problem::Type { wanted, found: value.kind(), remedy })
    }

    /// Compiles a statement or expression of `line`, within the compiler's own limits.
    fn nested<T>(&mut self, line: u32, compile: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = self.line;
        if line > 0 {
            self.line = line;
        }
        self.spend()?;
        if self.recursion == MAX_RECURSION {
            let (what, remedy) = ("nested calls and expressions", "a function may not call itself without end");
            return self.fail(Problem::Limit { limit: MAX_RECURSION, what, remedy });
        }
        self.recursion += 1;
        let result = compile(self)?;
        self.recursion -= 1;
        self.line = outer;
        Ok(result)
    }

    fn spend(&mut self) -> Result<()> {
        self.work += 1;
        self.check_entries(self.locals().max(self.globals[1].fields.len()))?;
        if self.work + self.variables.len() + self.graph.nodes.len() > MAX_WORK {
            let (what, remedy) = ("expressions once loops and calls are written out", "shorten its loops");
            return self.fail(Problem::Limit { limit: MAX_WORK, what, remedy });
        }
        Ok(())
    }

    /// A uniform that is true when it is above 0.
    fn flag(&mut self, slot: u16) -> Value {
        let number = self.graph.add(Node::Uniform(slot));
        Value::Boolean(self.graph.binary(Op::Less, ZERO, number))
    }
}

/// Builds the tables through which the library reads the uniforms.
struct UniformNames<'a> {
    compiler: &'a mut Compiler,
    open: Vec<Table>,
}

impl UniformNames<'_> {
    fn next(&mut self) -> u16 {
        self.compiler.uniforms += 1;
        self.compiler.uniforms - 1
    }

    fn uniform(&mut self) -> Id {
        let slot = self.next();
        self.compiler.graph.add(Node::Uniform(slot))
    }

    fn put(&mut self, name: &str, value: Value) {
        match self.open.last_mut() {
            Some(table) if name.is_empty() => table.items.push(value),
            Some(table) => table.set(&name.into(), value),
            None => {}
        }
    }
}

impl Visitor for UniformNames<'_> {
    fn number(&mut self, name: &'static str, _: f32) {
        let value = Value::Number(self.uniform());
        self.put(name, value);
    }

    fn flag(&mut self, name: &'static str, _: bool) {
        let slot = self.next();
        let value = self.compiler.flag(slot);
        self.put(name, value);
    }

    fn vector(&mut self, name: &'static str, _: Vec3) {
        let value = Value::Vector([(); 3].map(|()| self.uniform()));
        self.put(name, value);
    }

    fn open(&mut self) {
        self.open.push(Table { frozen: true, ..Table::default() });
    }

    fn close(&mut self, name: &'static str) {
        let table = self.open.pop().unwrap_or_default();
        let value = self.compiler.table(table);
        self.put(name, value);
    }
}
