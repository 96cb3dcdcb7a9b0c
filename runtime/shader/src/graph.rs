//! A shader as a graph of operations on single numbers, simplified as it is built.
//!
//! Equal nodes are shared and constants are folded. Truth is 1 and falsehood 0.

use std::collections::HashMap;

use crate::execute;
use crate::ports::Input;

/// A node's index. A node's operands always come before it.
pub type Id = u32;

pub const ZERO: Id = 0;
pub const ONE: Id = 1;

/// What the executor can do to up to three operands, `a`, `b` and `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Copy,
    Add,
    Subtract,
    Multiply,
    /// `a * b + c`, rounded twice.
    MultiplyAdd,
    Divide,
    Min,
    Max,
    /// `a` held between `b` and `c`.
    Clamp,
    Sqrt,
    Floor,
    /// `floor(a * b + c)`.
    FloorMultiplyAdd,
    Abs,
    Less,
    LessOrEqual,
    Equal,
    /// `b` where `a` is true, else `c`.
    Select,
    Sin,
    Exp2,
    Log2,
    /// A fixed random number in 0..1 for the cell that holds `(a, b)`.
    Random,
    /// The 4×4 dither matrix at `(a, b)`, 0 to 15.
    Bayer,
}

impl Op {
    /// The steps that this counts for, in line with the time that it takes.
    pub fn steps(self) -> u32 {
        match self {
            Self::Sin | Self::Exp2 | Self::Log2 | Self::Random => 4,
            Self::Divide | Self::Sqrt | Self::Bayer => 2,
            _ => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// The bits of a number.
    Constant(u32),
    /// A number that is the same for a whole draw.
    Uniform(u16),
    Input(Input),
    /// A vertex stage's number as the pixel stage sees it: interpolated, or one term of its plane.
    Varying(Id, Option<u8>),
    /// Operands that the operation does not use are [`ZERO`].
    Apply(Op, [Id; 3]),
    /// The host's texel in a slot, in four parts.
    Fetch(u8, [Id; 2]),
    /// The host's light at a position and normal, in six parts.
    Light([Id; 6]),
    /// One of the numbers that the host gave.
    Part(Id, u8),
}

impl Node {
    /// What this is worked out from, in its own stage.
    pub fn operands(&self) -> &[Id] {
        match self {
            Self::Apply(_, operands) => operands,
            Self::Fetch(_, operands) => operands,
            Self::Light(operands) => operands,
            Self::Part(call, _) => std::slice::from_ref(call),
            Self::Constant(_) | Self::Uniform(_) | Self::Input(_) | Self::Varying(..) => &[],
        }
    }
}

pub struct Graph {
    pub nodes: Vec<Node>,
    /// For each node, whether it differs from lane to lane.
    varies: Vec<bool>,
    known: HashMap<Node, Id>,
}

impl Graph {
    pub fn new() -> Self {
        let mut graph = Self { nodes: Vec::new(), varies: Vec::new(), known: HashMap::new() };
        graph.constant(0.0);
        graph.constant(1.0);
        graph
    }

    pub fn node(&self, id: Id) -> Node {
        self.nodes[id as usize]
    }

    pub fn varies(&self, id: Id) -> bool {
        self.varies[id as usize]
    }

    /// The node's value, if it is known before any draw.
    pub fn value(&self, id: Id) -> Option<f32> {
        if let Node::Constant(bits) = self.node(id) { Some(f32::from_bits(bits)) } else { None }
    }

    pub fn constant(&mut self, value: f32) -> Id {
        // Processors disagree on the bits of a NaN, which must not decide what is shared.
        self.add(Node::Constant(if value.is_nan() { 0x7fc0_0000 } else { value.to_bits() }))
    }

    /// Adds `node`, or finds something simpler that equals it.
    pub fn add(&mut self, node: Node) -> Id {
        let (node, varies) = match node {
            Node::Constant(_) | Node::Uniform(_) => (node, false),
            Node::Varying(source, term) if !self.varies(source) => return if term > Some(0) { ZERO } else { source },
            Node::Input(_) | Node::Varying(..) | Node::Fetch(..) | Node::Light(_) | Node::Part(..) => (node, true),
            Node::Apply(op, mut operands) => {
                if matches!(op, Op::Add | Op::Multiply | Op::Equal) && operands[0] < operands[1] {
                    operands.swap(0, 1);
                }
                if let Some(simpler) = self.simplify(op, operands) {
                    return simpler;
                }
                (Node::Apply(op, operands), operands.iter().any(|&operand| self.varies(operand)))
            }
        };
        *self.known.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.varies.push(varies);
            (self.nodes.len() - 1) as Id
        })
    }

    fn simplify(&mut self, op: Op, operands: [Id; 3]) -> Option<Id> {
        if let [Some(a), Some(b), Some(c)] = operands.map(|id| self.value(id)) {
            return Some(self.constant(execute::fold(op, [a, b, c])));
        }
        match (op, operands) {
            (Op::Add | Op::Subtract, [a, ZERO, _]) | (Op::Multiply | Op::Divide, [a, ONE, _]) => Some(a),
            (Op::Multiply, [_, ZERO, _]) | (Op::Divide, [ZERO, ..]) => Some(ZERO),
            (Op::Subtract, [a, b, _]) if a == b => Some(ZERO),
            (Op::Min | Op::Max, [a, b, _]) | (Op::Select, [_, a, b]) if a == b => Some(a),
            (Op::Select, [ONE, a, _] | [ZERO, _, a] | [a, ONE, ZERO]) => Some(a),
            (Op::Select, [test, yes, no]) => match (self.node(test), self.node(yes), self.node(no)) {
                (Node::Apply(Op::Select, [opposite, ZERO, ONE]), ..) => Some(self.select(opposite, no, yes)),
                (_, Node::Apply(Op::Select, [same, yes, _]), _) if same == test => Some(self.select(test, yes, no)),
                (.., Node::Apply(Op::Select, [same, _, no])) if same == test => Some(self.select(test, yes, no)),
                _ => None,
            },
            (Op::Floor, [a, ..]) => {
                matches!(self.node(a), Node::Apply(Op::Floor, _) | Node::Input(Input::Screen(_))).then_some(a)
            }
            _ => None,
        }
    }

    pub fn unary(&mut self, op: Op, a: Id) -> Id {
        self.add(Node::Apply(op, [a, ZERO, ZERO]))
    }

    pub fn binary(&mut self, op: Op, a: Id, b: Id) -> Id {
        self.add(Node::Apply(op, [a, b, ZERO]))
    }

    pub fn select(&mut self, test: Id, yes: Id, no: Id) -> Id {
        self.add(Node::Apply(Op::Select, [test, yes, no]))
    }

    pub fn not(&mut self, a: Id) -> Id {
        self.select(a, ZERO, ONE)
    }

    pub fn and(&mut self, a: Id, b: Id) -> Id {
        self.select(a, b, ZERO)
    }

    /// For each node, whether `roots` need it. With `across`, a varying needs the vertex stage's work behind it.
    pub fn needed(&self, roots: impl IntoIterator<Item = Id>, across: bool) -> Vec<bool> {
        let mut needed = vec![false; self.nodes.len()];
        for root in roots {
            needed[root as usize] = true;
        }
        for (id, node) in self.nodes.iter().enumerate().rev() {
            match *node {
                _ if !needed[id] => {}
                Node::Varying(source, _) => needed[source as usize] |= across,
                _ => node.operands().iter().for_each(|&operand| needed[operand as usize] = true),
            }
        }
        needed
    }

    /// Builds the graph again with some tests decided, so that what they ruled out folds away.
    /// Also gives each old node's new id.
    pub fn decide(&self, decided: impl Iterator<Item = (Id, bool)>) -> (Self, Vec<Id>) {
        let mut decided = decided.peekable();
        let mut graph = Self::new();
        let mut moved: Vec<Id> = Vec::with_capacity(self.nodes.len());
        for (id, &node) in (0..).zip(&self.nodes) {
            let new = |old: Id| moved[old as usize];
            let node = match node {
                Node::Apply(op, operands) => Node::Apply(op, operands.map(new)),
                Node::Fetch(slot, at) => Node::Fetch(slot, at.map(new)),
                Node::Light(operands) => Node::Light(operands.map(new)),
                Node::Part(call, part) => Node::Part(new(call), part),
                Node::Varying(source, term) => Node::Varying(new(source), term),
                Node::Constant(_) | Node::Uniform(_) | Node::Input(_) => node,
            };
            let truth = decided.next_if(|&(test, _)| test == id);
            moved.push(truth.map_or_else(|| graph.add(node), |(_, truth)| Id::from(truth)));
        }
        (graph, moved)
    }
}
