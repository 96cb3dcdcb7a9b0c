//! The subset of Lua that shaders are written in, as a tree.

mod convert;
mod nesting;

use std::rc::Rc;

use crate::error::{Problem, Result, fault};

/// The longest shader, in bytes.
const MAX_SOURCE: usize = 64 * 1024;

pub type Name = Rc<str>;
pub type Block = Vec<Statement>;

/// Whose text is being read. The library's lines are left at 0, so that errors fall on the cart's line that called it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Library,
    Cart,
}

pub struct Statement {
    pub line: u32,
    pub kind: StatementKind,
}

pub enum StatementKind {
    Local(Vec<Name>, Vec<Expression>),
    Assign(Vec<Expression>, Vec<Expression>),
    Update(Expression, Operator, Expression),
    /// A named function, and whether it is local.
    Function(Rc<Function>, bool),
    Call(Expression),
    Do(Block),
    If(Vec<(Expression, Block)>, Block),
    Count {
        name: Name,
        range: Vec<Expression>,
        body: Block,
    },
    Each {
        names: Vec<Name>,
        list: Expression,
        body: Block,
    },
    Return(Vec<Expression>),
    Break,
    Continue,
}

pub struct Expression {
    pub line: u32,
    pub kind: ExpressionKind,
}

pub enum ExpressionKind {
    Nil,
    Boolean(bool),
    Number(f32),
    Name(Name),
    Field(Box<Expression>, Name),
    Index(Box<Expression>, Box<Expression>),
    Call(Box<Expression>, Vec<Expression>),
    /// Parentheses, which keep only a call's first value.
    First(Box<Expression>),
    Negate(Box<Expression>),
    Not(Box<Expression>),
    Length(Box<Expression>),
    Binary(Operator, Box<Expression>, Box<Expression>),
    If(Box<Expression>, Box<Expression>, Box<Expression>),
    Table(Vec<(Option<Name>, Expression)>),
    Function(Rc<Function>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
}

pub struct Function {
    pub name: Name,
    pub line: u32,
    pub parameters: Vec<Name>,
    /// How many arguments a call must give. Only the library's functions insist.
    pub required: usize,
    pub body: Block,
}

/// Parses `source`, refusing whatever is outside the subset, even where it would never run.
pub fn parse(source: &str, origin: Origin) -> Result<Block> {
    if source.len() > MAX_SOURCE {
        return fault(1, Problem::Limit { limit: MAX_SOURCE, what: "bytes", remedy: "make it shorter" });
    }
    // Editors on Windows start a file with a byte order mark.
    let source = source.strip_prefix('\u{feff}').unwrap_or(source);
    nesting::check(source)?;
    let parsed = full_moon::parse_fallible(source, full_moon::LuaVersion::luau());
    if let Some(error) = parsed.errors().first() {
        let near = match error {
            full_moon::Error::AstError(error) if !error.token().to_string().is_empty() => {
                format!(" near `{}`", error.token())
            }
            _ => String::new(),
        };
        let text = format!("this is not Lua: {}{near}", error.error_message());
        return fault(error.range().0.line().max(1) as u32, Problem::Syntax(text));
    }
    convert::Converter { origin }.block(parsed.ast().nodes())
}
