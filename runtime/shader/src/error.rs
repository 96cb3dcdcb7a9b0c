//! Why a shader did not compile.

/// A mistake in a shader, with its place and its remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}:{line}: {problem}")]
pub struct Error {
    pub path: String,
    pub line: u32,
    pub problem: Problem,
}

/// The kinds of mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{0}")]
    Syntax(String),
    #[error("a shader cannot use {what}; {remedy}")]
    Unsupported { what: &'static str, remedy: &'static str },
    #[error("there is no `{name}` {place}; {remedy}")]
    Unknown { name: String, place: &'static str, remedy: String },
    #[error("expected {wanted}, but this is {found}; {remedy}")]
    Type { wanted: &'static str, found: &'static str, remedy: &'static str },
    #[error("{0}")]
    Misuse(String),
    #[error("the shader is past the limit of {limit} {what}; {remedy}")]
    Limit { limit: usize, what: &'static str, remedy: &'static str },
}

impl Problem {
    /// An unknown `name`, with the closest of `known` as the remedy if one is close, else `otherwise`.
    pub(crate) fn unknown<'a>(
        name: &str,
        place: &'static str,
        known: impl Iterator<Item = &'a str>,
        otherwise: &str,
    ) -> Self {
        let closest = known.map(|other| (strsim::damerau_levenshtein(name, other), other)).min();
        let remedy = match closest {
            Some((distance, other)) if distance <= name.len() / 3 => format!("did you mean `{other}`?"),
            _ => otherwise.to_owned(),
        };
        Self::Unknown { name: name.to_owned(), place, remedy }
    }
}

/// A problem and its line, before the file is known.
#[derive(Debug)]
pub(crate) struct Fault {
    pub line: u32,
    pub problem: Problem,
}

pub(crate) type Result<T, E = Box<Fault>> = std::result::Result<T, E>;

pub(crate) fn fault<T>(line: u32, problem: Problem) -> Result<T> {
    Err(Box::new(Fault { line, problem }))
}
