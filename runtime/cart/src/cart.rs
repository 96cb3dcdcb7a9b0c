//! The cart itself.

use std::{
    borrow::Cow,
    fmt,
    fs::{self, File},
    io::{BufReader, Cursor, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{
    CartError, CartPath, FORMAT, LeftOut, MAIN, MANIFEST, Manifest,
    archive::{self, Archive, Source},
    folder,
    identity::{self, STAMP_FILE, Stamp},
    listing::{Entry, Listing, Place},
    manifest::line_of,
};

/// A cart's files and manifest. Clones are cheap, and all see a [`refresh`](Self::refresh).
#[derive(Clone)]
pub struct Cart(Arc<Shared>);

struct Shared {
    name: String,
    folder: Option<PathBuf>,
    /// The id and title to use if the manifest has none.
    stamp: Stamp,
    contents: Mutex<Contents>,
}

struct Contents {
    listing: Listing,
    archive: Option<Archive>,
    manifest: Arc<Manifest>,
}

impl Cart {
    /// Opens a folder, its `main.lua`, a `.wob.png`, a zip, or a program with a cart after it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, CartError> {
        Self::open_path(path.as_ref())
    }

    fn open_path(path: &Path) -> Result<Self, CartError> {
        let name = path.display().to_string();
        let mut place = path.canonicalize().map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => CartError::Missing(name.clone()),
            _ => CartError::io(&name, cause),
        })?;
        if path.ends_with(MAIN) && place.ends_with(MAIN) && place.is_file() {
            place.pop();
        }
        let file_name = place.file_name().unwrap_or_default().to_string_lossy();
        let stamp = Stamp::of_place(&file_name, place.as_os_str().as_encoded_bytes());
        if place.is_dir() {
            let listing = folder::list(&name, &place)?;
            let unpacked = folder::read(&CartPath::new(STAMP_FILE)?, &place.join(STAMP_FILE));
            let stamp = unpacked.ok().and_then(|bytes| Stamp::parse(&bytes)).unwrap_or(stamp);
            Self::new(listing, None, Some(place), stamp)
        } else if place.is_file() {
            let file = File::open(&place).map_err(|cause| CartError::io(&name, cause))?;
            Self::from_source(&name, Box::new(BufReader::new(file)), stamp)
        } else {
            Err(CartError::NotACart(name))
        }
    }

    /// Opens the bytes of a `.wob.png` or a zip. Errors call it `name`.
    pub fn from_archive(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Self, CartError> {
        Self::from_source(name, Box::new(Cursor::new(bytes.into())), Stamp::of_place(name, name.as_bytes()))
    }

    fn from_source(name: &str, source: Box<dyn Source>, stamp: Stamp) -> Result<Self, CartError> {
        let mut archive = Archive::open(name, source)?;
        let stamp = archive.stamp()?.unwrap_or(stamp);
        let listing = archive.list()?;
        archive.verify(&listing)?;
        Self::new(listing, Some(archive), None, stamp)
    }

    /// Makes a cart of files in memory: `Cart::from_files("demo", [("main.lua", "print(1)")])`.
    /// Unlike the other kinds, it need not have a `main.lua`.
    pub fn from_files<P: AsRef<str>, B: AsRef<[u8]>>(
        name: &str,
        files: impl IntoIterator<Item = (P, B)>,
    ) -> Result<Self, CartError> {
        let files = files.into_iter().map(|(path, bytes)| (path.as_ref().to_owned(), bytes.as_ref().to_vec().into()));
        Self::from_memory(name, files.collect())
    }

    /// As [`from_files`](Self::from_files), without copying files that are embedded in the program.
    pub fn from_embedded(name: &str, files: &[(&str, &'static [u8])]) -> Result<Self, CartError> {
        Self::from_memory(name, files.iter().map(|&(path, bytes)| (path.to_owned(), bytes.into())).collect())
    }

    fn from_memory(name: &str, files: Vec<(String, Cow<'static, [u8]>)>) -> Result<Self, CartError> {
        let mut listing = Listing::new(name);
        for (path, bytes) in files {
            listing.add(CartPath::new(&path)?, Entry { size: bytes.len() as u64, place: Place::Memory(bytes) })?;
        }
        listing.check_size()?;
        Self::new(listing, None, None, Stamp::of_place(name, name.as_bytes()))
    }

    fn new(
        listing: Listing,
        archive: Option<Archive>,
        folder: Option<PathBuf>,
        stamp: Stamp,
    ) -> Result<Self, CartError> {
        let name = listing.cart.clone();
        let contents = Mutex::new(Contents::new(listing, archive, &stamp)?);
        Ok(Self(Arc::new(Shared { name, folder, stamp, contents })))
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The path or name that the cart was opened by, for messages. Players know it by its manifest's title.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The canonical path of the cart's folder, if it is one.
    pub fn folder(&self) -> Option<&Path> {
        self.0.folder.as_deref()
    }

    /// The manifest, with defaults for what it leaves out or if there is none.
    pub fn manifest(&self) -> Arc<Manifest> {
        self.contents().manifest.clone()
    }

    /// The name of this cart's save, which is safe as a file name. It outlasts edits, packing and new versions.
    pub fn save_id(&self) -> String {
        identity::save_id(&self.manifest().id)
    }

    /// Every file, in order of name.
    pub fn files(&self) -> Vec<CartPath> {
        self.contents().listing.files.keys().cloned().collect()
    }

    /// What lies among the cart's files but is no part of it.
    pub fn left_out(&self) -> Vec<(CartPath, LeftOut)> {
        self.contents().listing.left_out.iter().map(|(path, &why)| (path.clone(), why)).collect()
    }

    /// The size of all files together, unpacked.
    pub fn bytes(&self) -> u64 {
        self.contents().listing.bytes()
    }

    /// Whether the cart has this file.
    pub fn exists(&self, path: impl AsRef<str>) -> bool {
        CartPath::new(path.as_ref()).is_ok_and(|path| self.contents().listing.files.contains_key(&path))
    }

    /// A file's size, without reading it.
    pub fn size(&self, path: impl AsRef<str>) -> Result<u64, CartError> {
        Ok(self.contents().listing.find(&CartPath::new(path.as_ref())?)?.size)
    }

    /// A file's bytes.
    pub fn read(&self, path: impl AsRef<str>) -> Result<Vec<u8>, CartError> {
        self.contents().read(&CartPath::new(path.as_ref())?)
    }

    /// A UTF-8 file's text, without its byte-order mark.
    pub fn read_text(&self, path: impl AsRef<str>) -> Result<String, CartError> {
        self.contents().read_text(&CartPath::new(path.as_ref())?)
    }

    /// Adds a file, or replaces one, in memory only. After an error the cart is as it was.
    pub fn put(&self, path: &str, bytes: Vec<u8>) -> Result<(), CartError> {
        let entry = Entry { size: bytes.len() as u64, place: Place::Memory(bytes.into()) };
        self.contents().listing.put(CartPath::new(path)?, entry)
    }

    /// Looks at a folder cart again, and gives the files that were edited, added or removed since the last look.
    /// It reads no file but the manifest, so it may be polled. After an error the cart is as it was.
    pub fn refresh(&self) -> Result<Vec<CartPath>, CartError> {
        let Some(root) = self.folder() else { return Ok(Vec::new()) };
        let new = Contents::new(folder::list(self.name(), root)?, None, &self.0.stamp)?;
        let mut contents = self.contents();
        let (before, after) = (&contents.listing.files, &new.listing.files);
        let edited = after.keys().filter(|&path| before.get(path) != after.get(path));
        let changed = edited.chain(before.keys().filter(|&path| !after.contains_key(path))).cloned().collect();
        *contents = new;
        Ok(changed)
    }

    /// Packs the cart as a zip that follows `front`: a PNG, a program, or nothing. Equal carts give equal bytes.
    pub fn pack(&self, front: Vec<u8>) -> Result<Vec<u8>, CartError> {
        archive::write(self, &self.stamp(), front)
    }

    /// Writes the cart's files into an empty folder, where it keeps its title and its saves.
    pub fn unpack(&self, folder: &Path) -> Result<(), CartError> {
        let write = |path: &str, bytes: &[u8]| {
            let file = folder.join(path);
            fs::create_dir_all(file.parent().unwrap_or(folder))
                // Where case does not count, one of the cart's files could otherwise replace another.
                .and_then(|()| std::io::Write::write_all(&mut File::create_new(&file)?, bytes))
                .map_err(|cause| CartError::io(path, cause))
        };
        for path in self.files() {
            write(&path, &self.read(&path)?)?;
        }
        let written = self.contents().written_manifest()?;
        if written.id.is_empty() || written.title.is_empty() {
            write(STAMP_FILE, self.stamp().to_text().as_bytes())?;
        }
        Ok(())
    }

    fn stamp(&self) -> Stamp {
        let manifest = self.manifest();
        Stamp { format: FORMAT, id: manifest.id.clone(), title: manifest.title.clone() }
    }
}

impl fmt::Debug for Cart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cart").field(&self.name()).finish()
    }
}

impl Contents {
    fn new(listing: Listing, archive: Option<Archive>, stamp: &Stamp) -> Result<Self, CartError> {
        let mut contents = Self { listing, archive, manifest: Arc::default() };
        let mut manifest = contents.written_manifest()?;
        for (text, default) in [(&mut manifest.id, &stamp.id), (&mut manifest.title, &stamp.title)] {
            if text.is_empty() {
                text.clone_from(default);
            }
        }
        contents.manifest = Arc::new(manifest);
        Ok(contents)
    }

    /// The manifest as its author wrote it.
    fn written_manifest(&mut self) -> Result<Manifest, CartError> {
        match self.read_text(&CartPath::new(MANIFEST)?) {
            Ok(text) => Manifest::parse(&text),
            // Passing over `Cart.toml` or `cart.toml.txt` would quietly change the game's id and its GPU.
            Err(CartError::NotFound { near: Some(near), .. })
                if [MANIFEST, "cart.toml.txt"].contains(&near.to_lowercase().as_str()) =>
            {
                Err(CartError::io(near, "the manifest's name must be exactly cart.toml; rename it"))
            }
            Err(CartError::NotFound { .. }) => Ok(Manifest::default()),
            Err(other) => Err(other),
        }
    }

    fn read(&mut self, path: &CartPath) -> Result<Vec<u8>, CartError> {
        let entry = self.listing.find(path)?;
        match &entry.place {
            Place::Disk { path: on_disk, .. } => folder::read(path, on_disk),
            Place::Memory(bytes) => Ok(bytes.to_vec()),
            Place::Archive { index } => {
                let archive = self.archive.as_mut().expect("only an archive lists files in an archive");
                let mut bytes = Vec::with_capacity(entry.size as usize);
                archive.copy(path, *index, entry.size, &mut bytes)?;
                Ok(bytes)
            }
        }
    }

    fn read_text(&mut self, path: &CartPath) -> Result<String, CartError> {
        let mut text = String::from_utf8(self.read(path)?).map_err(|cause| CartError::NotText {
            path: path.clone(),
            line: line_of(cause.as_bytes(), cause.utf8_error().valid_up_to()),
        })?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Ok(text)
    }
}
