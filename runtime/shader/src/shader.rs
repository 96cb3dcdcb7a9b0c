//! A compiled shader, and the programs that are specialised from it.
//!
//! A shader is compiled once, with every choice still open, and that is where all its errors arise. Each comparison
//! of uniforms is a *test*; a draw decides the tests, and gets the program that is left when they are folded away.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::error::{Error, Problem, Result, fault};
use crate::graph::{Graph, Id, Node, Op};
use crate::host::MAIN_TEXTURE;
use crate::lower::{self, Lowered};
use crate::ports::{Input, MAX_VARYINGS, Output};
use crate::schedule::{Setup, Stage};

/// The most steps in a stage, counting both sides of every `if` and the console's own part.
pub const MAX_STEPS: u32 = 2048;
/// What a call to the host's lighting counts for against that limit.
const LIGHT_STEPS: u32 = 128;
/// Programs kept for one shader. Past that they are made again as needed.
const MAX_PROGRAMS: usize = 128;

/// The outcome of each test. Tests beyond these bits stay in the program.
pub(crate) type Decisions = [u64; 4];

/// What a program is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Path {
    Hardware,
    Pixels,
    Filter,
}

/// A value that materials can set.
#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    pub name: String,
    pub kind: PropertyKind,
    /// Where its numbers start among the shader's properties; for a texture, its slot.
    pub at: usize,
}

/// What a property holds. Vectors and colours take three numbers, and a switch is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropertyKind {
    Number,
    Switch,
    Vector,
    Color,
    Texture,
}

/// A shader with the choices of one draw folded in.
#[derive(Debug, Default)]
pub struct Program {
    pub vertex: Stage,
    /// Absent when the rasterizer's hardware path can draw the pixels.
    pub pixel: Option<Stage>,
    /// How many [`Output::Varying`]s the vertex stage gives.
    pub varyings: usize,
    pub moves_vertices: bool,
    pub moves_uvs: bool,
    /// Whether a filter reads the frame anywhere but at its own pixel, and so needs a copy of it.
    pub reads_around: bool,
    pub(crate) setup: Setup,
}

impl Program {
    /// The steps that are run once for a draw.
    pub fn setup_steps(&self) -> u32 {
        self.setup.steps.len() as u32
    }
}

/// A compiled shader. Clones are cheap, and equal.
#[derive(Clone)]
pub struct Shader(Rc<Compiled>);

struct Compiled {
    lowered: Lowered,
    /// For each path: the tests, and the steps that decide them.
    tests: [(Setup, Vec<Id>); 3],
    programs: RefCell<HashMap<(Path, Decisions), Rc<Program>>>,
}

impl PartialEq for Shader {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for Shader {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_tuple("Shader").field(&self.properties()).finish()
    }
}

impl Shader {
    /// Compiles a cart's shader. `path` is for errors.
    pub fn compile(path: &str, source: &str) -> Result<Self, Error> {
        lower::lower(Some(source)).and_then(Self::new).map_err(|fault| Error {
            path: path.to_owned(),
            line: fault.line,
            problem: fault.problem,
        })
    }

    /// The shader of a material that names none.
    pub fn standard() -> Self {
        thread_local! {
            static STANDARD: Shader = lower::lower(None).and_then(Shader::new).expect("the shader library compiles");
        }
        STANDARD.with(Self::clone)
    }

    fn new(lowered: Lowered) -> Result<Self> {
        let graph = &lowered.graph;
        let widest = program(&lowered, graph, &|id| id, Path::Pixels);
        let steps = |stage: &Stage| stage.steps() + stage.light_calls() * LIGHT_STEPS;
        let pixel_steps = widest.pixel.as_ref().map_or(0, steps);
        for (steps, line) in [(steps(&widest.vertex), lowered.vertex_line), (pixel_steps, lowered.pixel_line)] {
            if steps + widest.setup_steps() > MAX_STEPS {
                let remedy = "shorten its loops, or call `light` and `surface` less often";
                return fault(line.unwrap_or(1), Problem::Limit { limit: MAX_STEPS as usize, what: "steps", remedy });
            }
        }
        if widest.varyings > MAX_VARYINGS {
            let (what, remedy) = ("numbers passed from `vertex` to `pixel`", "work some of them out in `pixel`");
            return fault(lowered.vertex_line.unwrap_or(1), Problem::Limit { limit: MAX_VARYINGS, what, remedy });
        }

        let tests = [Path::Hardware, Path::Pixels, Path::Filter].map(|path| {
            let (vertex, pixel) = lowered.outputs(path);
            let needed = graph.needed(vertex.iter().chain(pixel).map(|&(_, id)| id), true);
            let compares = |id| matches!(graph.node(id), Node::Apply(Op::Less | Op::LessOrEqual | Op::Equal, _));
            let is_test = |&id: &Id| needed[id as usize] && compares(id) && !graph.varies(id);
            let tests: Vec<Id> = (0..needed.len() as Id).filter(is_test).take(size_of::<Decisions>() * 8).collect();
            (Setup::new(graph, &graph.needed(tests.iter().copied(), true)), tests)
        });
        Ok(Self(Rc::new(Compiled { lowered, tests, programs: RefCell::default() })))
    }

    /// What materials can set, in the order written.
    pub fn properties(&self) -> &[Property] {
        &self.0.lowered.properties
    }

    /// The default numbers of all properties but textures.
    pub fn defaults(&self) -> &[f32] {
        &self.0.lowered.defaults
    }

    /// Whether the shader has a `vertex` function, which may move vertices out of their model's bounds.
    pub fn has_vertex_function(&self) -> bool {
        self.0.lowered.vertex_line.is_some()
    }

    /// Whether the shader has a `pixel` function, as a filter must.
    pub fn has_pixel_function(&self) -> bool {
        self.0.lowered.pixel_line.is_some()
    }

    pub(crate) fn tests(&self, path: Path) -> &(Setup, Vec<Id>) {
        &self.0.tests[path as usize]
    }

    pub(crate) fn specialise(&self, path: Path, decisions: Decisions) -> Rc<Program> {
        let mut programs = self.0.programs.borrow_mut();
        if programs.len() >= MAX_PROGRAMS {
            programs.clear();
        }
        let make = || {
            let truths = (0..).map(|index: usize| decisions[index / 64] >> (index % 64) & 1 == 1);
            let (graph, moved) = self.0.lowered.graph.decide(self.tests(path).1.iter().copied().zip(truths));
            Rc::new(program(&self.0.lowered, &graph, &|id| moved[id as usize], path))
        };
        programs.entry((path, decisions)).or_insert_with(make).clone()
    }
}

/// Schedules the outputs of `path`, which `moved` finds in `graph`.
fn program(lowered: &Lowered, graph: &Graph, moved: &dyn Fn(Id) -> Id, path: Path) -> Program {
    let find = |outputs: &[(Output, Id)]| outputs.iter().map(|&(output, id)| (output, moved(id))).collect::<Vec<_>>();
    let (vertex, pixel) = lowered.outputs(path);
    let (mut vertex, pixel) = (find(&vertex), find(pixel));

    let changed = |&(output, id): &(Output, Id)| match output {
        Output::Position(axis) => graph.node(id) != Node::Input(Input::Position(axis)),
        Output::Uv(axis) => graph.node(id) != Node::Input(Input::Uv(axis)),
        _ => false,
    };
    let moves_vertices = vertex.iter().any(|output| matches!(output.0, Output::Position(_)) && changed(output));
    let moves_uvs = vertex.iter().any(|output| matches!(output.0, Output::Uv(_)) && changed(output));
    vertex.retain(|(output, _)| match output {
        Output::Position(_) => moves_vertices,
        Output::Uv(_) => moves_uvs,
        _ => true,
    });

    let own_pixel = [0, 1].map(|axis| Node::Input(Input::Screen(axis)));
    let (mut varyings, mut reads_around) = (Vec::new(), false);
    for (node, needed) in graph.nodes.iter().zip(graph.needed(pixel.iter().map(|&(_, id)| id), false)) {
        match *node {
            Node::Varying(source, _) if needed && !varyings.contains(&source) => {
                vertex.push((Output::Varying(varyings.len() as u8), source));
                varyings.push(source);
            }
            Node::Fetch(slot, at) if needed && usize::from(slot) == MAIN_TEXTURE => {
                reads_around |= at.map(|id| graph.node(id)) != own_pixel;
            }
            _ => {}
        }
    }

    let setup = Setup::new(graph, &graph.needed(vertex.iter().chain(&pixel).map(|&(_, id)| id), true));
    Program {
        vertex: Stage::new(graph, &setup, &vertex, &[]),
        pixel: (path != Path::Hardware).then(|| Stage::new(graph, &setup, &pixel, &varyings)),
        varyings: varyings.len(),
        moves_vertices,
        moves_uvs,
        reads_around,
        setup,
    }
}
