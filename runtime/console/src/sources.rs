//! Finding and reading Lua files, in the cart and in the built-in library.

use include_dir::{Dir, include_dir};
use polywob_cart::{Cart, CartPath};

use crate::bind::{Error, Result, remedy};

/// The most bytes in one source file.
pub const LARGEST: u64 = 2 << 20;

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../sdk/lib");

/// The file that `require(name)` means.
pub fn resolve(cart: &Cart, name: &str) -> Result<String> {
    let stem = name.strip_suffix(".lua").or_else(|| name.strip_suffix(".luau")).unwrap_or(name);
    // Dots part folders, as in `lib.util`, unless slashes do.
    let dotted = if stem.contains(['/', '\\']) { stem.into() } else { stem.replace('.', "/") };
    let path = CartPath::new(&dotted)?;
    if let Some(module) = path.strip_prefix("sdk/") {
        if LIBRARY.contains(format!("{module}.lua")) {
            return Ok(format!("{path}.lua"));
        }
        let modules: Vec<_> = LIBRARY.files().filter_map(|file| file.path().to_str()?.strip_suffix(".lua")).collect();
        return Err(Error::new(format!("the library has no `{module}`; {}", remedy(module, &modules))));
    }
    let candidates = [format!("{path}.lua"), format!("{path}.luau"), format!("{path}/init.lua"), format!("{stem}.lua")];
    let found = candidates.iter().find(|candidate| cart.exists(candidate)).unwrap_or(&candidates[0]);
    // If none exists, this is the cart's error, with the near match.
    cart.size(found)?;
    Ok(CartPath::new(found)?.to_string())
}

/// The text of a file that `resolve` named.
pub fn read(cart: &Cart, path: &str) -> Result<String> {
    if let Some(file) = path.strip_prefix("sdk/").and_then(|name| LIBRARY.get_file(name)) {
        return Ok(String::from_utf8_lossy(file.contents()).into());
    }
    let size = cart.size(path)?;
    if size > LARGEST {
        return Err(Error::new(format!(
            "{path} is {size} bytes, and a source file may be {LARGEST} (2 MiB); split it, or load data with sys.read"
        )));
    }
    let text = cart.read_text(path)?;
    // Luau would take a NUL for the end of the file, and a lone carriage return for no line break at all.
    if let Some(before) = text.split_once('\0').map(|(before, _)| before) {
        let line = before.matches('\n').count() + 1;
        return Err(Error::new(format!("{path}:{line}: there is a NUL byte here; save the file as UTF-8 text")));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
