//! Writing results without harming anyone's work.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use polywob_cart::Cart;

use crate::error::{Result, ShipError};

/// What a command made.
#[derive(Debug)]
pub struct Written {
    /// The size of the file.
    pub bytes: usize,
    /// The error that the cart stopped with while its picture was taken.
    pub fault: Option<String>,
}

/// Whether the file's name has this ending, in any case.
pub(crate) fn ends_with(path: &Path, ending: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().ends_with(ending))
}

/// Refuses `out` if it is the cart's own file, or any other that `is_earlier_output` does not vouch for.
pub(crate) fn check_file(out: &Path, cart: &Cart, is_earlier_output: impl FnOnce() -> bool) -> Result {
    match fs::symlink_metadata(out) {
        Err(_) => Ok(()),
        Ok(_) if is_within(out, Path::new(cart.name())) && cart.folder().is_none() => {
            Err(ShipError::OwnInput(out.into()))
        }
        Ok(about) if about.is_file() && is_earlier_output() => Ok(()),
        Ok(_) => Err(ShipError::Occupied(out.into())),
    }
}

/// Whether `path`, which need not exist yet, is `outer` or lies in it.
pub(crate) fn is_within(path: &Path, outer: &Path) -> bool {
    let real = std::path::absolute(path).ok().and_then(|path| path.ancestors().find_map(|at| at.canonicalize().ok()));
    real.zip(outer.canonicalize().ok()).is_some_and(|(path, outer)| path.starts_with(outer))
}

/// Whether nothing is at the path, or a folder with nothing in it.
pub(crate) fn is_vacant(folder: &Path) -> bool {
    fs::symlink_metadata(folder).is_err() || fs::read_dir(folder).is_ok_and(|mut items| items.next().is_none())
}

/// The folder that `path` is in, which is made if need be.
pub(crate) fn make_parent(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(path).map_err(|cause| ShipError::io(path, cause))?;
    let parent = absolute.parent().unwrap_or(&absolute);
    fs::create_dir_all(parent).map_err(|cause| ShipError::io(parent, cause))?;
    Ok(parent.into())
}

/// Writes the whole file or nothing.
pub(crate) fn write_file(out: &Path, bytes: &[u8]) -> Result {
    let folder = make_parent(out)?;
    // A plain new file has the user's usual permissions, where a temporary one would be private.
    let write = || {
        let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.persist(out).map_err(|failed| failed.error)
    };
    write().map(drop).map_err(|cause| ShipError::io(out, cause))
}

/// A title as a name that every file system takes and no shell minds.
pub(crate) fn file_name(title: &str) -> String {
    let plain = title.replace(['\'', '’'], "");
    let words: Vec<_> = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").chars().take(48).collect();
    let lower = name.to_lowercase();
    // Windows keeps these for devices.
    let is_reserved = matches!(lower.as_str(), "con" | "prn" | "aux" | "nul")
        || ["com", "lpt"].iter().any(|port| lower.strip_prefix(port).is_some_and(|rest| rest.chars().count() == 1));
    if name.is_empty() || is_reserved { format!("{name} Game").trim().into() } else { name.trim_end().into() }
}

/// Fills in each `{{name}}` of a page in one pass, so that a value which looks like another name stays as it is.
pub(crate) fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut parts = template.split("{{");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known =
            values.iter().find_map(|(name, value)| Some((*value, part.strip_prefix(name)?.strip_prefix("}}")?)));
        let (value, rest) = known.unwrap_or(("{{", part));
        page.extend([value, rest]);
    }
    page
}

/// Text as it must be written in HTML or XML, between tags or in quotes.
pub(crate) fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(text).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_become_harmless_file_names() {
        let names =
            ["../../etc/passwd", "$(rm -rf ~); `x`", "Ève's Nuit: 2", "CON", "lpt1", "...", "-rf"].map(file_name);
        assert_eq!(names, ["etc passwd", "rm rf x", "Èves Nuit 2", "CON Game", "lpt1 Game", "Game", "rf"]);
    }

    #[test]
    fn a_value_is_never_filled_in_again() {
        assert_eq!(fill("{{a}} {{b}} {{c}}", &[("a", "{{b}}"), ("b", "2")]), "{{b}} 2 {{c}}");
    }
}
