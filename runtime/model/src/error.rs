//! What can go wrong with a model in memory.

use std::fmt::Write;

use crate::MODEL_MEMORY_BYTES;

/// How many names an error lists when none is close to the one asked for.
const NAMES_LISTED: usize = 8;

/// Why a model could not be made or used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// It would fit if other things were freed. Nothing was changed.
    #[error(
        "no room in model memory for {name}: it needs {needed} bytes and {free} are free. {}\
         Free a model, or use fewer vertices or clips",
        list_residents(largest)
    )]
    NoRoom {
        /// What was being loaded.
        name: String,
        /// Its size.
        needed: usize,
        /// The bytes left.
        free: usize,
        /// The largest residents, with their sizes.
        largest: Vec<(String, usize)>,
    },
    /// It would not fit even alone, and was given up on before its full size was known.
    #[error("{name} needs more than all {MODEL_MEMORY_BYTES} bytes of model memory. {remedy}")]
    TooLarge {
        /// What was being loaded.
        name: String,
        /// What to do about it.
        remedy: &'static str,
    },
    /// Its data contradicts itself.
    #[error("{name}: {problem}")]
    Invalid {
        /// The model.
        name: String,
        /// What is wrong.
        problem: String,
    },
    /// It was used after `free`.
    #[error("the model {0} has been freed. Load it again before using it")]
    Freed(String),
    /// A clip, node or morph target was asked for that the model lacks.
    #[error("{model} has no {kind} {name}. {hint}")]
    Missing {
        /// The model.
        model: String,
        /// "clip", "node" or "morph target".
        kind: &'static str,
        /// What was asked for.
        name: String,
        /// The nearest name, or those that there are.
        hint: String,
    },
}

impl ModelError {
    /// Whether collecting garbage and trying again might succeed.
    pub fn is_no_room(&self) -> bool {
        matches!(self, Self::NoRoom { .. })
    }

    /// The error for a model that could never fit.
    pub fn too_large(name: &str) -> Self {
        Self::TooLarge { name: name.to_owned(), remedy: "Use fewer vertices (Blender's Decimate modifier) or clips" }
    }

    pub(crate) fn missing(model: &str, kind: &'static str, name: &str, names: &[&str]) -> Self {
        let clipped = |text: &str| text.chars().take(64).collect::<String>().to_lowercase();
        let likeness = |other: &str| strsim::jaro_winkler(&clipped(name), &clipped(other));
        let nearest = names.iter().rev().map(|&other| (likeness(other), other)).max_by(|a, b| a.0.total_cmp(&b.0));
        let hint = match nearest {
            None => format!("It has no {kind}s at all"),
            Some((likeness, nearest)) if likeness > 0.8 => format!("Did you mean \"{nearest}\"?"),
            Some(_) if names.len() <= NAMES_LISTED => format!("It has: {}", names.join(", ")),
            Some(_) => {
                format!("It has: {} and {} more", names[..NAMES_LISTED].join(", "), names.len() - NAMES_LISTED)
            }
        };
        Self::Missing { model: model.to_owned(), kind, name: format!("\"{name}\""), hint }
    }
}

fn list_residents(residents: &[(String, usize)]) -> String {
    let mut text = String::new();
    for (index, (name, bytes)) in residents.iter().enumerate() {
        let _ = write!(text, "{} {name} ({bytes} bytes)", if index == 0 { "The largest residents:" } else { "," });
    }
    if text.is_empty() { text } else { text + ". " }
}
