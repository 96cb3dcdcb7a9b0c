//! The statements that OBJ and MTL files are both made of.

use std::borrow::Cow;
use std::fmt::Display;

use crate::error::{AssetError, Result};

/// A keyword and what follows it.
pub struct Statement<'a> {
    path: &'a str,
    line: usize,
    pub keyword: &'a str,
    /// Trimmed, but with any comment, as names and paths may hold a `#`.
    pub rest: &'a str,
}

/// Calls `each` with every statement. Only names and comments can be other than ASCII, so bytes that are not UTF-8
/// are let through.
pub fn statements(path: &str, bytes: &[u8], mut each: impl FnMut(&Statement) -> Result<()>) -> Result<()> {
    if bytes.contains(&0) {
        return Err(AssetError::unsupported(path, "this is not UTF-8 text", "export it again, or save it as UTF-8"));
    }
    let text = String::from_utf8_lossy(bytes);
    let mut lines =
        text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).map(str::trim).zip(1..);
    while let Some((first, line)) = lines.next() {
        if first.is_empty() || first.starts_with('#') {
            continue;
        }
        let mut whole = Cow::from(first);
        while whole.ends_with('\\') {
            whole.to_mut().pop();
            whole.to_mut().extend([" ", lines.next().map_or("", |(next, _)| next)]);
        }
        let (keyword, rest) = whole.split_once(char::is_whitespace).unwrap_or((&whole, ""));
        each(&Statement { path, line, keyword, rest: rest.trim() })?;
    }
    Ok(())
}

impl Statement<'_> {
    pub fn error(&self, problem: impl Display) -> AssetError {
        AssetError::line(self.path, self.line, problem)
    }

    /// What follows the keyword, up to any comment.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.rest.split('#').next().unwrap_or_default().split_whitespace()
    }

    /// The first `N` numbers, of which there must be at least `least`, and how many there are. The others are 0.
    pub fn numbers<const N: usize>(&self, least: usize) -> Result<([f32; N], usize)> {
        let (mut numbers, mut count) = ([0.0; N], 0);
        for (number, word) in numbers.iter_mut().zip(self.words()) {
            *number = word.parse().ok().filter(|number: &f32| number.is_finite()).ok_or_else(|| {
                self.error(format_args!("\"{}\" is not a number; write numbers like -1.5", excerpt(word)))
            })?;
            count += 1;
        }
        if count < least {
            return Err(self.error(format_args!("`{}` needs {least} numbers, and has {count}", self.keyword)));
        }
        Ok((numbers, count))
    }
}

/// As much of a word as an error should quote.
pub fn excerpt(word: &str) -> String {
    word.chars().take(40).collect()
}
