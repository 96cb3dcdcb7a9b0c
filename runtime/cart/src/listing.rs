//! The list of a cart's files, which every kind of source fills and every lookup goes through.

use std::{borrow::Cow, cmp::Reverse, collections::BTreeMap, path::PathBuf, time::SystemTime};

use crate::{CartError, CartPath, LeftOut, MAIN, MAX_BYTES, MAX_FILES};

/// Where a file's bytes are.
#[derive(PartialEq, Eq)]
pub(crate) enum Place {
    Disk { path: PathBuf, modified: Option<SystemTime> },
    Archive { index: usize },
    Memory(Cow<'static, [u8]>),
}

#[derive(PartialEq, Eq)]
pub(crate) struct Entry {
    pub size: u64,
    pub place: Place,
}

pub(crate) struct Listing {
    /// What errors call the cart.
    pub cart: String,
    pub files: BTreeMap<CartPath, Entry>,
    /// Files and whole folders that are there, but are no part of the cart.
    pub left_out: BTreeMap<CartPath, LeftOut>,
}

impl Listing {
    pub fn new(cart: &str) -> Self {
        Self { cart: cart.into(), files: BTreeMap::new(), left_out: BTreeMap::new() }
    }

    /// Lists a file, unless its name or a folder's leaves it out.
    pub fn add(&mut self, path: CartPath, entry: Entry) -> Result<(), CartError> {
        if let Some(why) = path.split('/').find_map(LeftOut::by_name) {
            self.left_out.insert(path, why);
        } else if self.files.len() == MAX_FILES {
            return Err(CartError::TooManyFiles(self.cart.clone()));
        } else if self.files.insert(path.clone(), entry).is_some() {
            return Err(CartError::Duplicate { cart: self.cart.clone(), path });
        }
        Ok(())
    }

    /// Lists a file in place of any other of its name, if the limits allow.
    pub fn put(&mut self, path: CartPath, entry: Entry) -> Result<(), CartError> {
        let old = self.files.remove(&path);
        let added = self.add(path.clone(), entry).and_then(|()| self.check_size());
        if added.is_err() {
            self.files.remove(&path);
            self.files.extend(old.map(|old| (path, old)));
        }
        added
    }

    pub fn bytes(&self) -> u64 {
        self.files.values().fold(0, |sum, entry| sum.saturating_add(entry.size))
    }

    pub fn check_size(&self) -> Result<(), CartError> {
        let bytes = self.bytes();
        if bytes <= MAX_BYTES {
            return Ok(());
        }
        let mut largest: Vec<_> = self.files.iter().map(|(path, entry)| (path.to_string(), entry.size)).collect();
        largest.sort_by_key(|&(_, size)| Reverse(size));
        largest.truncate(3);
        Err(CartError::TooLarge { cart: self.cart.clone(), bytes, largest })
    }

    pub fn check_main(&self) -> Result<(), CartError> {
        match self.find(&CartPath::new(MAIN)?) {
            Err(CartError::NotFound { near, .. }) => {
                Err(CartError::NoMain { cart: self.cart.clone(), near: near.map(|near| near.to_string()) })
            }
            other => other.map(drop),
        }
    }

    pub fn find(&self, path: &CartPath) -> Result<&Entry, CartError> {
        self.files.get(path).ok_or_else(|| {
            let mut folders = path.match_indices('/').map(|(end, _)| &path[..end]).chain([path.as_str()]);
            match folders.find_map(|part| self.left_out.get(part)) {
                Some(&why) => CartError::LeftOut { path: path.clone(), why },
                None => CartError::NotFound { path: path.clone(), near: self.nearest(path).cloned() },
            }
        })
    }

    /// The file that was most likely meant: the same in another case, folder or format, or a slip of the finger away.
    fn nearest(&self, path: &CartPath) -> Option<&CartPath> {
        /// Edit distance takes quadratic time, so longer names are not compared by it.
        const LONGEST: usize = 48;
        let stem = |name: &str| name.split('.').next().unwrap_or_default().to_owned();
        let (folder, name) = (path.folder().to_lowercase(), path.file_name().to_lowercase());
        let distance = |other: &CartPath| {
            let other_name = other.file_name().to_lowercase();
            let elsewhere = usize::from(other.folder().to_lowercase() != folder);
            if other_name == name {
                Some(elsewhere)
            } else if stem(&other_name) == stem(&name) {
                Some(3 + elsewhere)
            } else if name.len() <= LONGEST && name.len().abs_diff(other_name.len()) <= 2 {
                let slips = strsim::osa_distance(&name, &other_name);
                (slips <= 2 && slips * 2 < stem(&name).len()).then_some(1 + slips + 2 * elsewhere)
            } else {
                None
            }
        };
        self.files.keys().filter_map(|other| Some((distance(other)?, other))).min().map(|(_, other)| other)
    }
}

/// Whether a file's name looks like a try at `main.lua`, such as `Main.lua` or `main.lua.txt`.
pub(crate) fn resembles_main(name: &str) -> bool {
    name.to_lowercase().starts_with(MAIN)
}
