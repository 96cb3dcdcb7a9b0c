//! What an expression stands for while a shader is compiled, and the variables that hold it.

use std::rc::Rc;

use crate::graph::Id;
use crate::syntax::{Function, Name};

#[derive(Clone)]
pub enum Value {
    Nil,
    Boolean(Id),
    Number(Id),
    Vector([Id; 3]),
    Texture(u8),
    /// An index into the compiler's tables, which exist only while compiling.
    Table(usize),
    Function(Rc<Function>, Scope),
    Primitive(&'static str),
}

impl Value {
    /// What to call this in an error.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Nil => "nil",
            Self::Boolean(_) => "true or false",
            Self::Number(_) => "a number",
            Self::Vector(_) => "a vector",
            Self::Texture(_) => "a texture",
            Self::Table(_) => "a table",
            Self::Function(..) | Self::Primitive(_) => "a function",
        }
    }

    /// A vector's parts, or a number three times.
    pub fn spread(&self) -> Option<[Id; 3]> {
        match *self {
            Self::Number(id) => Some([id; 3]),
            Self::Vector(ids) => Some(ids),
            _ => None,
        }
    }
}

/// The innermost variable in sight, as an index into the compiler's variables.
pub type Scope = Option<usize>;

pub struct Variable {
    pub name: Name,
    pub value: Value,
    /// How many conditions were open when it was declared. Only later ones can make an assignment partial.
    pub depth: usize,
    pub outer: Scope,
    /// How many variables are in sight, counting this one.
    pub count: usize,
}

#[derive(Default)]
pub struct Table {
    pub fields: Vec<(Name, Value)>,
    pub items: Vec<Value>,
    /// As for a variable.
    pub depth: usize,
    /// Whether the console owns it, so that a shader may not change it.
    pub frozen: bool,
}

impl Table {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.fields.iter().find(|(field, _)| &**field == name).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &Name, value: Value) {
        match self.fields.iter_mut().find(|(field, _)| field == name) {
            Some((_, old)) => *old = value,
            None => self.fields.push((name.clone(), value)),
        }
    }
}
