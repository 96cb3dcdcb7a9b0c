//! The two rewritings of a file. Both keep every statement on its line, so that errors still point at the right one.
//! `__live` in what they write is the table that `rom/reload.lua` makes for the file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::outline::{Kind, Statement, Word, outline, path};

const PROLOGUE: &str = "local __name, __live = ...;";

/// The file, made to report its variables as it runs; or nothing if they cannot be told apart by name.
pub fn instrument(source: &str) -> Option<String> {
    let statements = outline(source)?;
    let (mut text, mut copied) = (String::from(PROLOGUE), 0);
    declared(&statements)?;
    for (statement, id) in statements.iter().zip(ids(&statements)) {
        let (targets, is_local) = targets(statement);
        let (start, end) = (statement.0[0].offset, end_of(&statement.0));
        _ = write!(text, "{} __live.begin({id:?});{}", &source[copied..start], &source[start..end]);
        copied = end;
        for name in targets.iter().filter(|name| *name != "_") {
            if is_local {
                _ = write!(
                    text,
                    " __live.share({name:?}, function() return {name} end, function(__v) {name} = __v end)"
                );
            }
            _ = write!(text, " __live.remember({name:?}, {name})");
        }
    }
    Some(text + &source[copied..])
}

/// A chunk that brings a running file from `before` to `after`. If they are the same, it only follows up what has
/// changed in other files.
pub fn patch(before: &str, after: &str) -> Option<String> {
    let statements = outline(after)?;
    let locals = declared(&statements)?;
    let (old_ids, ids) = (BTreeSet::from_iter(ids(&outline(before)?)), ids(&statements));
    let edited: Vec<_> = ids.iter().map(|id| !old_ids.contains(id)).collect();
    let mut chunk = Chunk { text: String::from(PROLOGUE), line: 1, source: after, is_edited_file: before != after };
    _ = write!(chunk.text, "__live.keep_only({}, {});", quoted(&locals), quoted(&ids));

    // Loops that fill one list run again together, from empty, or else it would hold both the old and the new.
    let lists = empty_tables(&statements);
    let fills: Vec<_> = statements.iter().map(|statement| filled_lists(statement, &lists)).collect();
    let mut triggers = BTreeMap::<&str, Vec<String>>::new();
    for ((statement, &is_edited), filled) in statements.iter().zip(&edited).zip(&fills) {
        for list in filled {
            triggers.entry(list).or_default().push(trigger(statement, is_edited));
        }
    }
    for (index, statement) in statements.iter().enumerate() {
        for list in &fills[index] {
            if let Some(triggers) = triggers.remove(list.as_str()) {
                _ = write!(chunk.text, " if {} then __live.empty({list:?}) end", triggers.join(" or "));
            }
        }
        chunk.add(statement, &ids[index], edited[index]);
    }
    Some(chunk.text)
}

struct Chunk<'a> {
    text: String,
    line: usize,
    source: &'a str,
    is_edited_file: bool,
}

impl Chunk<'_> {
    fn add(&mut self, statement: &Statement, id: &str, is_edited: bool) {
        let (words, trigger) = (&statement.0[..], trigger(statement, is_edited));
        match statement.kind() {
            // Even one that is the same is made again, since its lines may have moved.
            Kind::Function { target, is_local } if self.is_edited_file => {
                let declare = if is_local { format!("__live.declare({target:?})") } else { String::new() };
                _ = write!(self.text, " do {declare} local __old = {target};");
                match words.iter().position(|word| word.text == "function").filter(|&at| !words[at + 1].is_name) {
                    Some(at) => self.copy(&format!("{target} ="), &words[at..]),
                    None => self.copy("", &words[words.iter().position(|word| word.text == "function").unwrap_or(0)..]),
                }
                _ = write!(self.text, " __live.redefine({target:?}, __old, {is_edited}) end");
            }
            Kind::Variables { targets, is_local, values } => self.assign(&targets, is_local, values, id, &trigger),
            Kind::Return(values) => self.assign(&["return".into()], false, values, id, &trigger),
            Kind::Block | Kind::Other if trigger != "false" => {
                self.copy(&format!("if {trigger} then __live.begin({id:?});"), words);
                self.text += " end";
            }
            _ => {}
        }
    }

    fn assign(&mut self, targets: &[String], is_local: bool, values: &[Word], id: &str, trigger: &str) {
        // Functions written inside a table are made again too, but nothing else in it is touched.
        let holds_functions = self.is_edited_file
            && values.first().is_some_and(|word| word.text == "{")
            && values.iter().any(|word| word.text == "function");
        let start =
            format!("do local __all = {trigger} if __all or {holds_functions} then __live.begin(__all and {id:?})");
        self.copy(&format!("{start} __live.assign({}, {is_local}, __all,", quoted(targets)), values);
        self.text += if values.is_empty() { " nil) end end" } else { ") end end" };
    }

    /// Writes `prefix`, and then `words` as they are in the source, on their own line.
    fn copy(&mut self, prefix: &str, words: &[Word]) {
        let copied = words.first().map_or("", |first| &self.source[first.offset..end_of(words)]);
        let blank = words.first().map_or(0, |first| first.line.saturating_sub(self.line));
        _ = write!(self.text, "{} {prefix} {copied}", "\n".repeat(blank));
        self.line += blank + copied.matches('\n').count();
    }
}

/// A Lua condition under which the statement is run again.
fn trigger(statement: &Statement, is_edited: bool) -> String {
    let words = &statement.0[..];
    let (callee, length) = path(words, ".");
    let (test, inputs) = match statement.kind() {
        _ if is_edited => return "true".into(),
        Kind::Variables { values, .. } | Kind::Return(values) => ("changed", mentions(values)),
        Kind::Block => ("changed", mentions(words)),
        // Other calls may well add something each time, so they are repeated only on an object that is itself new.
        Kind::Other if callee.starts_with("gfx.") || callee.starts_with("tv.") => ("changed", mentions(words)),
        Kind::Other if words.get(length + 1).is_some_and(|word| word.text == "add") => ("changed", mentions(words)),
        Kind::Other if words.get(length).is_some_and(|word| word.text == ":") => ("replaced", [callee].into()),
        _ => return "false".into(),
    };
    if inputs.is_empty() { "false".into() } else { format!("__live.{test}({})", quoted(&inputs)) }
}

/// The dotted names that `words` read as they run.
fn mentions(words: &[Word]) -> BTreeSet<String> {
    let is = |at: usize, texts: &[&str]| words.get(at).is_some_and(|word| texts.contains(&word.text));
    let starts = (0..words.len()).filter(|&at| words[at].is_name && !words[at].is_deferred);
    starts
        .filter(|&at| !is(at.wrapping_sub(1), &[".", ":"]) && !is(at + 1, &["="]))
        .map(|at| path(&words[at..], ".").0)
        .collect()
}

/// A name for each statement, which changes only when its words do.
fn ids(statements: &[Statement]) -> Vec<String> {
    let mut twins = BTreeMap::<u64, usize>::new();
    let id = |statement: &Statement| {
        let hash = statement.0.iter().fold(0, |hash, word| xxh3_64_with_seed(word.text.as_bytes(), hash));
        format!("{hash:x}.{}", twins.entry(hash).and_modify(|count| *count += 1).or_default())
    };
    statements.iter().map(id).collect()
}

fn targets(statement: &Statement) -> (Vec<String>, bool) {
    match statement.kind() {
        Kind::Function { target, is_local } => (vec![target], is_local),
        Kind::Variables { targets, is_local, .. } => (targets, is_local),
        _ => (Vec::new(), false),
    }
}

/// The file-level locals, unless two share a name.
fn declared(statements: &[Statement]) -> Option<BTreeSet<String>> {
    let mut locals = BTreeSet::new();
    for statement in statements {
        let (names, is_local) = targets(statement);
        let are_new = !is_local || names.into_iter().all(|name| name == "_" || locals.insert(name));
        if !are_new || matches!(statement.kind(), Kind::Unknown) {
            return None;
        }
    }
    Some(locals)
}

/// The variables that start as `{}`.
fn empty_tables(statements: &[Statement]) -> BTreeSet<String> {
    let mut tables = BTreeSet::new();
    for statement in statements {
        if let Kind::Variables { targets, values, .. } = statement.kind() {
            let values = values.split(|word| word.text == "," && word.depth == 0);
            let is_empty = |value: &[Word]| matches!(value, [open, _, ..] if open.text == "{" && value[1].text == "}");
            tables.extend(targets.into_iter().zip(values).filter(|(_, value)| is_empty(value)).map(|(name, _)| name));
        }
    }
    tables
}

/// Those of `lists` that a loop inserts into or indexes.
fn filled_lists(statement: &Statement, lists: &BTreeSet<String>) -> BTreeSet<String> {
    let words = if matches!(statement.kind(), Kind::Block) { &statement.0[..] } else { &[] };
    let is_assigned = |index: &[Word]| {
        let mut after = index.iter().skip(1).filter(|word| word.depth <= index[0].depth);
        index[0].text == "[" && after.next().is_some_and(|word| word.text == "=")
    };
    let filled = (2..words.len()).filter(|&at| words[at].is_name).filter_map(|at| {
        let (name, length) = path(&words[at..], ".");
        let is_filled = lists.contains(&name) && (words[at - 2].text == "insert" || is_assigned(&words[at + length..]));
        is_filled.then_some(name)
    });
    filled.collect()
}

fn end_of(words: &[Word]) -> usize {
    words.last().map_or(0, |word| word.offset + word.text.len())
}

/// A Lua list of strings.
fn quoted<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    format!("{{{}}}", names.into_iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(","))
}
