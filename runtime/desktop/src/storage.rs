//! Saves and settings on disk. A file is replaced whole or not at all, and one that cannot be read is never replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use polywob_console::{Request, Settings};

/// More than any save or settings file. A longer one is cut, and so found unreadable.
const LONGEST: u64 = 1 << 20;
/// The start of the name of a file that is still being written.
const UNFINISHED: &str = ".writing-";
/// The age at which such a file must have been left by a program that was killed.
const ABANDONED: Duration = Duration::from_hours(1);

/// One cart's save, and the player's settings.
pub struct Storage {
    save: Slot,
    settings: Slot,
    /// What the player should be told.
    problems: Vec<String>,
}

struct Slot {
    path: PathBuf,
    /// Whether an unreadable file is in the way, which could not be moved.
    is_blocked: bool,
}

impl Storage {
    /// The folder for the user's saves and settings, if the system has one.
    pub fn user_folder() -> Option<PathBuf> {
        dirs::data_dir().map(|data| data.join("polywob"))
    }

    /// Uses `folder`, which is made when it is first written to. `save_id` is the cart's.
    pub fn new(folder: &Path, save_id: &str) -> Self {
        let slot = |name: &str| Slot { path: folder.join(name), is_blocked: false };
        remove_abandoned(folder);
        Self { save: slot(&format!("{save_id}.save")), settings: slot("settings.toml"), problems: Vec::new() }
    }

    /// The save's bytes, for the console to judge.
    pub fn load_save(&mut self) -> Option<Vec<u8>> {
        self.save.read().unwrap_or_else(|error| {
            self.problems.push(self.save.set_aside(&error.to_string()));
            None
        })
    }

    /// The settings, or the defaults if there are none that can be read.
    pub fn load_settings(&mut self) -> Settings {
        let parse = |bytes: Vec<u8>| Settings::parse(&String::from_utf8_lossy(&bytes)).map_err(io::Error::other);
        let settings = self.settings.read().and_then(|bytes| bytes.map(parse).transpose());
        let settings = settings.inspect_err(|error| self.problems.push(self.settings.set_aside(&error.to_string())));
        settings.ok().flatten().unwrap_or_default()
    }

    /// Carries out a request, if it is about the save or the settings.
    pub fn serve(&mut self, request: &Request) {
        let problem = match request {
            Request::Save(bytes) => self.save.write(bytes).err(),
            Request::Settings(settings) => self.settings.write(settings.to_text().as_bytes()).err(),
            Request::SetSaveAside if self.save.path.exists() => {
                Some(self.save.set_aside("it is damaged, or from a newer Polywob"))
            }
            _ => None,
        };
        self.problems.extend(problem);
    }

    /// What has gone wrong since the last time.
    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }
}

impl Slot {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match File::open(&self.path) {
            Ok(file) => file.take(LONGEST).read_to_end(&mut bytes).map(|_| Some(bytes)),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn write(&self, bytes: &[u8]) -> Result<(), String> {
        let replace = || {
            if self.is_blocked {
                return Err(io::Error::other("the file there could not be read or moved"));
            }
            let folder = self.path.parent().expect("a slot is in a folder");
            fs::create_dir_all(folder)?;
            let mut file = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(folder)?;
            file.write_all(bytes)?;
            // Without this, a power cut could leave the new name on an empty file.
            file.as_file().sync_data()?;
            file.persist(&self.path).map(drop).map_err(|failure| failure.error)
        };
        replace().map_err(|error| {
            format!("cannot write {}: {error}; choose another folder with --save-dir", self.path.display())
        })
    }

    /// Moves the file to a name that nothing has, and says so.
    fn set_aside(&mut self, why: &str) -> String {
        let mut names = (1..u32::MAX).map(|number| self.path.with_added_extension(format!("unreadable-{number}")));
        let name = names.find(|name| !name.exists()).unwrap_or_default();
        self.is_blocked = fs::rename(&self.path, &name).is_err();
        let fate = if self.is_blocked { "left as it is".into() } else { format!("kept as {}", name.display()) };
        format!("cannot read {} ({why}); it is {fate}", self.path.display())
    }
}

fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) && age().is_some_and(|age| age > ABANDONED) {
            _ = fs::remove_file(entry.path());
        }
    }
}
