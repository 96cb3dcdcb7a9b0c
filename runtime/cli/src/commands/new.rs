//! `polywob new`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use include_dir::{Dir, DirEntry, include_dir};

use crate::failure::{Failure, Result};

/// A folder for each template. What is in `common` goes into every cart, with a dot before its name.
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../sdk/templates");
/// The library and the API's definitions, which are copied for editors to read.
static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../sdk/lib");
const LUAU_TYPES: &str = include_str!("../../../../sdk/types/polywob.d.luau");
const LUA_TYPES: &str = include_str!("../../../../sdk/types/polywob.lua");

/// The most characters that a manifest takes for a title.
const LONGEST_TITLE: usize = 120;

/// Make a cart that already plays
#[derive(clap::Args)]
pub struct Arguments {
    /// A new or empty folder
    dir: PathBuf,
    /// The kind of game to start from
    #[arg(long, value_name = "NAME", default_value = "hello")]
    template: Template,
}

#[derive(Clone, Copy, ValueEnum)]
enum Template {
    /// A character on an island, in one file
    Hello,
    /// A crypt with a key, a door and dialogue
    FirstPerson,
    /// Islands, coins, a raft and a spring
    Platformer,
    /// Three laps against rivals
    Racer,
    /// A shooter with sprites, a menu and a saved score
    #[value(name = "2d")]
    Flat,
}

pub fn run(arguments: &Arguments) -> Result {
    let dir = &arguments.dir;
    refuse_if_used(dir)?;
    let name = arguments.template.to_possible_value().expect("no template is hidden");
    write_all(dir, &files(name.get_name(), &title(dir))).map_err(|error| Failure::writing(dir, error))?;
    eprintln!(
        "Made {}. Play it with `polywob run` and that folder, and edit its main.lua while it runs.",
        dir.display()
    );
    Ok(())
}

fn refuse_if_used(dir: &Path) -> Result {
    let problem = match fs::read_dir(dir).map(|mut entries| entries.next()) {
        Ok(Some(_)) => "already has files in it",
        Err(_) if dir.is_file() => "is a file",
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(Failure::writing(dir, error)),
        _ => return Ok(()),
    };
    Err(Failure::Call(format!("{} {problem}, so nothing was changed; name a new or empty folder", dir.display())))
}

/// The folder's own name, even when it is given as `.`.
fn title(dir: &Path) -> String {
    let dir = dir.canonicalize().unwrap_or_else(|_| dir.into());
    let name = dir.file_name().unwrap_or_default().to_string_lossy();
    name.chars().filter(|letter| !letter.is_control()).take(LONGEST_TITLE).collect()
}

/// Each file of a new cart, by its path there.
fn files(template: &str, title: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let (title, id) = (toml::Value::from(title), fastrand::u128(..));
    let manifest = format!(
        "title = {title}\nauthor = \"\"\nversion = \"0.1\"\ndescription = \"\"\n\n\
         # Players' saves are kept under this. Leave it as it is, unless you copy this folder to start another game.\n\
         id = \"{id:032x}\"\n"
    );
    let mut files = vec![
        ("cart.toml".into(), manifest.into()),
        (".types/polywob.d.luau".into(), LUAU_TYPES.into()),
        (".types/polywob.lua".into(), LUA_TYPES.into()),
    ];
    let folder = |name| TEMPLATES.get_dir(name).expect("every template is embedded");
    for (root, prefix) in [(folder(template), ""), (folder("common"), "."), (&LIBRARY, ".types/sdk/")] {
        let mut entries: Vec<&DirEntry> = root.entries().iter().collect();
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            if let (Some(file), Ok(path)) = (entry.as_file(), entry.path().strip_prefix(root.path())) {
                files.push((format!("{prefix}{}", path.display()).into(), file.contents().into()));
            }
        }
    }
    files
}

/// Writes files without ever replacing one. After a failure, it takes away the files and folders that it made.
fn write_all(dir: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
    let mut made: Vec<PathBuf> = Vec::new();
    let written = files.iter().try_for_each(|(path, contents)| {
        let path = std::path::absolute(dir.join(path))?;
        let missing: Vec<_> = path.ancestors().skip(1).take_while(|folder| !folder.exists()).collect();
        for folder in missing.into_iter().rev() {
            fs::create_dir(folder)?;
            made.push(folder.into());
        }
        let mut file = fs::File::create_new(&path)?;
        made.push(path);
        file.write_all(contents)
    });
    if written.is_err() {
        for path in made.iter().rev() {
            // The first failure is the one to report.
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written
}
