//! A zip as a cart's source. Anything may come before the zip: a picture of the cartridge, or a program.

use std::{
    fs::File,
    io::{self, Cursor, Read, Seek, SeekFrom, Write},
    path::Path,
};

use zip::{
    CompressionMethod, DateTime, System, ZipArchive, ZipWriter, read::Config, unstable::read::ZipIterable,
    write::SimpleFileOptions,
};

use crate::{
    Cart, CartError, CartPath, FORMAT, LeftOut, MAIN, MAX_BYTES, MAX_FILES,
    identity::Stamp,
    listing::{Entry, Listing, Place},
};

/// Room for a full cart, whatever comes before it, and source art that was zipped along with it.
const MAX_FILE_BYTES: u64 = 4 * MAX_BYTES;
/// Each file, the second entry that macOS adds for it, and as many again for folders.
const MAX_ENTRIES: usize = 3 * MAX_FILES;
/// Formats that are compressed already, so that deflating them would only take time.
const STORED: [&str; 6] = ["flac", "jpeg", "jpg", "mp3", "ogg", "png"];

pub(crate) trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

pub(crate) struct Archive {
    cart: String,
    zip: ZipArchive<Box<dyn Source>>,
}

impl Archive {
    /// Reads the archive's directory, and none of its files.
    pub fn open(cart: &str, mut source: Box<dyn Source>) -> Result<Self, CartError> {
        let failed = |cause| CartError::io(cart, cause);
        let mut start = Vec::new();
        source.by_ref().take(12).read_to_end(&mut start).map_err(failed)?;
        let bytes = source.seek(SeekFrom::End(0)).map_err(failed)?;
        if bytes > MAX_FILE_BYTES {
            return Err(CartError::TooLarge { cart: cart.into(), bytes, largest: vec![(cart.into(), bytes)] });
        }
        // The count is read first, as a directory of millions would take seconds to load.
        if ZipIterable::try_new(&mut source, Config::default()).is_ok_and(|entries| entries.len() > MAX_ENTRIES) {
            return Err(CartError::TooManyFiles(cart.into()));
        }
        let zip = ZipArchive::new(source).map_err(|_| match start.as_slice() {
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, ..] | [.., b'W', b'E', b'B', b'P'] => {
                CartError::OnlyAPicture(cart.into())
            }
            [b'P', b'K', ..] => CartError::Damaged { cart: cart.into(), cause: "it is cut short".into() },
            _ => CartError::NotACart(cart.into()),
        })?;
        Ok(Self { cart: cart.into(), zip })
    }

    /// What `pack` recorded, if it was `pack` that made the archive.
    pub fn stamp(&self) -> Result<Option<Stamp>, CartError> {
        match Stamp::parse(self.zip.comment()) {
            Some(Stamp { format, .. }) if format > FORMAT => Err(CartError::TooNew { cart: self.cart.clone(), format }),
            stamp => Ok(stamp),
        }
    }

    /// Lists the cart's files by the sizes that they claim.
    pub fn list(&self) -> Result<Listing, CartError> {
        if self.zip.has_duplicate_names() {
            return Err(self.damaged("two files have the same name"));
        }
        let mut files = Vec::new();
        for index in 0..self.zip.len() {
            let file = self.zip.by_index_data(index).map_err(|cause| self.damaged(cause))?;
            let name = file.name().map_err(|cause| self.damaged(cause))?;
            match CartPath::new(&name) {
                _ if file.is_dir() => {}
                Ok(path) => files.push((path, index, file)),
                Err(CartError::Outside(file)) => return Err(CartError::Escapes { cart: self.cart.clone(), file }),
                Err(_) => {} // As in a folder: no cart could ask for it.
            }
        }

        let root = root(files.iter().map(|(path, ..)| path));
        let mut listing = Listing::new(&self.cart);
        for (path, index, file) in files {
            let Some(path) = path.strip_prefix(&root) else { continue };
            let path = CartPath::new(path)?;
            let usual = matches!(file.compression(), CompressionMethod::Stored | CompressionMethod::Deflated);
            if file.is_symlink() {
                listing.left_out.insert(path, LeftOut::Link);
            } else if file.encrypted() || !usual {
                return Err(CartError::Unsupported { cart: self.cart.clone(), file: path.to_string() });
            } else {
                listing.add(path, Entry { size: file.size(), place: Place::Archive { index } })?;
            }
        }
        listing.check_size()?;
        listing.check_main()?;
        Ok(listing)
    }

    /// Inflates every file and keeps none, so that a damaged or lying archive fails now, in little memory.
    pub fn verify(&mut self, listing: &Listing) -> Result<(), CartError> {
        // Files that share their data could make a small archive take hours to inflate to nothing.
        if self.zip.has_overlapping_files().map_err(|cause| self.damaged(cause))? {
            return Err(self.damaged("its files overlap"));
        }
        listing.files.iter().try_for_each(|(path, entry)| match entry.place {
            Place::Archive { index } => self.copy(path, index, entry.size, &mut io::sink()),
            _ => Ok(()),
        })
    }

    /// Inflates a file, and stops as soon as it outgrows the size that it claimed.
    pub fn copy(&mut self, path: &CartPath, index: usize, size: u64, out: &mut dyn Write) -> Result<(), CartError> {
        let file = self.zip.by_index(index).map_err(io::Error::from);
        match file.and_then(|file| io::copy(&mut file.take(size + 1), out)) {
            Ok(copied) if copied == size => Ok(()),
            Ok(_) => Err(self.damaged(format!("{path} is not the {size} bytes that it claims"))),
            Err(cause) => Err(self.damaged(format!("{path}: {cause}"))),
        }
    }

    fn damaged(&self, cause: impl std::fmt::Display) -> CartError {
        CartError::Damaged { cart: self.cart.clone(), cause: cause.to_string() }
    }
}

/// Whether a file ends with a cart that `pack` wrote. It reads only the last few kilobytes.
pub fn is_packed(path: &Path) -> bool {
    /// The record that ends a zip, before the zip's comment.
    const END_RECORD: usize = 22;
    let tail = || {
        let (mut file, mut tail) = (File::open(path)?, Vec::new());
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(4096)))?;
        file.read_to_end(&mut tail).map(|_| tail)
    };
    let is_stamped =
        |end: &[u8]| end.starts_with(b"PK\x05\x06") && end.get(END_RECORD..).and_then(Stamp::parse).is_some();
    path.is_file() && tail().is_ok_and(|tail| (0..tail.len()).any(|at| is_stamped(&tail[at..])))
}

/// The folder, with its slash, that the cart is in. People zip a folder as often as they zip its contents.
fn root<'a>(paths: impl Iterator<Item = &'a CartPath>) -> String {
    let mut roots: Vec<_> = paths
        .filter(|path| path.file_name() == MAIN && !path.split('/').any(|name| LeftOut::by_name(name).is_some()))
        .map(|path| &path[..path.len() - MAIN.len()])
        .collect();
    roots.sort_by_key(|root| root.len());
    match roots.split_first() {
        Some((outer, rest)) if rest.iter().all(|inner| inner.starts_with(outer)) => (*outer).into(),
        _ => String::new(),
    }
}

/// Writes a zip of the cart after `front`. Nothing of the time, the system or the files' order on disk gets in.
pub(crate) fn write(cart: &Cart, stamp: &Stamp, front: Vec<u8>) -> Result<Vec<u8>, CartError> {
    let failed = |cause| CartError::io(cart.name(), cause);
    // The zip's offsets count from the start of the whole file, or `unzip` would complain.
    let mut out = Cursor::new(front);
    out.set_position(out.get_ref().len() as u64);
    let mut zip = ZipWriter::new(out);
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    for path in cart.files() {
        let stored = STORED.contains(&path.extension().as_str());
        let method = if stored { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(&path, options.compression_method(method)).map_err(failed)?;
        zip.write_all(&cart.read(&path)?).map_err(|cause| failed(cause.into()))?;
    }
    zip.set_comment(stamp.to_text()).map_err(failed)?;
    Ok(zip.finish().map_err(failed)?.into_inner())
}
