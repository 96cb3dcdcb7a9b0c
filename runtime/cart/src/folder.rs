//! A folder on disk as a cart's source.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

use crate::{
    CartError, CartPath, LeftOut, MAIN, MAX_BYTES, MAX_FILES, SITE_MARKER,
    listing::{Entry, Listing, Place, resembles_main},
};

/// Lists the files under `root`, a canonical path, without following links.
pub(crate) fn list(cart: &str, root: &Path) -> Result<Listing, CartError> {
    // A folder that is no cart may be someone's whole disk, so it is turned away before the walk.
    let top = fs::read_dir(root).map_err(|cause| CartError::io(cart, cause))?;
    let mains: Vec<_> =
        top.filter_map(|item| item.ok()?.file_name().into_string().ok()).filter(|name| resembles_main(name)).collect();
    if !mains.iter().any(|name| name == MAIN) {
        return Err(CartError::NoMain { cart: cart.into(), near: mains.into_iter().min() });
    }

    let mut listing = Listing::new(cart);
    let mut folders = vec![(root.to_owned(), String::new())];
    let mut folders_seen = 0;
    while let Some((folder, prefix)) = folders.pop() {
        let failed = |cause| CartError::io(folder.display(), cause);
        folders_seen += 1;
        if folders_seen > MAX_FILES {
            return Err(CartError::TooManyFiles(cart.into()));
        }
        for item in fs::read_dir(&folder).map_err(failed)? {
            let item = item.map_err(failed)?;
            let name = item.file_name();
            // No cart could ask for a name that is not a path, and an editor's scratch file may be gone by now.
            let (Ok(path), Ok(about)) = (CartPath::new(&format!("{prefix}{}", name.display())), item.metadata()) else {
                continue;
            };
            if let Some(why) = LeftOut::by_name(path.file_name()) {
                listing.left_out.insert(path, why);
            } else if about.is_file() {
                let place = Place::Disk { path: item.path(), modified: about.modified().ok() };
                listing.add(path, Entry { size: about.len(), place })?;
            } else if !about.is_dir() {
                listing.left_out.insert(path, LeftOut::Link);
            } else if item.path().join(SITE_MARKER).exists() {
                listing.left_out.insert(path, LeftOut::Output);
            } else {
                folders.push((item.path(), format!("{path}/")));
            }
        }
    }
    listing.check_size()?;
    listing.check_main()?;
    Ok(listing)
}

/// Reads a listed file as it is now. It may have grown, or become a link, since it was listed.
pub(crate) fn read(path: &CartPath, on_disk: &Path) -> Result<Vec<u8>, CartError> {
    let failed = |cause| CartError::io(path, cause);
    let about = fs::symlink_metadata(on_disk).map_err(failed)?;
    if !about.is_file() || on_disk.canonicalize().map_err(failed)? != on_disk {
        return Err(CartError::LeftOut { path: path.clone(), why: LeftOut::Link });
    }
    if about.len() > MAX_BYTES {
        let largest = vec![(path.to_string(), about.len())];
        return Err(CartError::TooLarge { cart: path.to_string(), bytes: about.len(), largest });
    }
    let mut bytes = Vec::with_capacity(about.len() as usize);
    File::open(on_disk).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)).map_err(failed)?;
    Ok(bytes)
}
