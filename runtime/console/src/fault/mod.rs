//! An error that stopped the cart: what it says, where it was, and what to do.

mod hints;
mod screen;

use std::fmt;

use polywob_cart::Cart;

use crate::sources;
use crate::vm::{Failure, Frame};

/// How many lines either side of the faulty one are shown.
const CONTEXT: u32 = 1;
/// The most characters of one source line that are kept.
const LONGEST_LINE: usize = 160;
/// The most characters of a message that are kept.
const LONGEST_MESSAGE: usize = 2000;

/// Why a cart stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fault {
    /// The file and line, if it has one.
    pub place: Option<(String, u32)>,
    pub message: String,
    /// A remedy, where the message has none of its own.
    pub hint: Option<String>,
    /// The lines around the place, by number.
    pub excerpt: Vec<(u32, String)>,
    /// The functions that were running, innermost first.
    pub trace: Vec<Frame>,
}

impl Fault {
    /// A fault with no place in the source.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    /// Looks up the source of a Lua error. `names` gives the keys of a global table, or for `None` all the globals.
    pub(crate) fn explain(failure: Failure, cart: &Cart, names: &dyn Fn(Option<&str>) -> Option<Vec<String>>) -> Self {
        let Failure { message, trace, .. } = failure;
        let (mut place, mut text) = (None, message.as_str());
        // An error that passed through a coroutine or a shader has several places, and the last is where it began.
        while let Some((file, line, rest)) = split_place(text) {
            (place, text) = (Some((file.to_owned(), line)).filter(|(file, _)| file != "rom").or(place), rest);
        }
        let blamed = trace.iter().find(|frame| frame.is_in_cart()).or(trace.first());
        let place = place.or_else(|| blamed.map(|frame| (frame.file.clone(), frame.line)));
        let mut fault = Self { place, message: text.chars().take(LONGEST_MESSAGE).collect(), trace, ..Self::default() };
        if let Some((file, number)) = &fault.place
            && let Ok(source) = sources::read(cart, file)
        {
            let near = (1..).zip(source.lines()).filter(|(line, _): &(u32, _)| line.abs_diff(*number) <= CONTEXT);
            fault.excerpt = near.map(|(line, text)| (line, text.chars().take(LONGEST_LINE).collect())).collect();
            fault.hint = hints::hint(&fault, &source, names);
        }
        fault
    }

    /// The text of the line at its place.
    pub fn source_line(&self) -> Option<&str> {
        let (_, number) = self.place.as_ref()?;
        self.excerpt.iter().find(|(line, _)| line == number).map(|(_, text)| text.as_str())
    }
}

/// Splits `file.lua:12: rest`.
fn split_place(text: &str) -> Option<(&str, u32, &str)> {
    let (place, rest) = text.split_once(": ")?;
    let (file, line) = place.rsplit_once(':')?;
    let is_source = file == "rom" || matches!(file.rsplit_once('.')?.1, "lua" | "luau");
    is_source.then_some((file, line.parse().ok()?, rest))
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((file, line)) = &self.place {
            write!(f, "{file}:{line}: ")?;
        }
        f.write_str(&self.message)?;
        if let (Some((_, line)), Some(text)) = (&self.place, self.source_line()) {
            write!(f, "\n{line:>5} | {text}")?;
        }
        if let Some(hint) = &self.hint {
            write!(f, "\nhint: {hint}")?;
        }
        if !self.trace.is_empty() {
            f.write_str("\ntraceback:")?;
        }
        self.trace.iter().try_for_each(|frame| write!(f, "\n  {frame}"))
    }
}
