//! Models' textures, each held in VRAM once however many models use it.

use std::collections::BTreeMap;
use std::hash::Hash;

use polywob_gpu::{Bits, GpuError, Texture, TextureData, Vram, WeakTexture};
use xxhash_rust::xxh3::Xxh3Default;

/// All that decides a texture's texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recipe {
    /// The hash of the picture's file. Its name does not matter.
    pub source: u128,
    pub max_size: u32,
    pub bits: Option<Bits>,
    pub cutoff: u8,
}

/// The textures that some model still uses.
pub struct SharedTextures {
    vram: Vram,
    /// Spares decoding a file again.
    by_recipe: BTreeMap<Recipe, WeakTexture>,
    /// Finds equal textures that were made in different ways.
    by_texels: BTreeMap<u128, WeakTexture>,
}

impl SharedTextures {
    pub fn new(vram: Vram) -> Self {
        Self { vram, by_recipe: BTreeMap::new(), by_texels: BTreeMap::new() }
    }

    pub fn find(&self, recipe: &Recipe) -> Option<Texture> {
        self.by_recipe.get(recipe)?.upgrade()
    }

    /// Puts what `recipe` made into VRAM, unless it is there already.
    pub fn add(&mut self, recipe: Recipe, name: &str, data: &TextureData) -> Result<Texture, GpuError> {
        self.by_recipe.retain(|_, texture| texture.upgrade().is_some());
        self.by_texels.retain(|_, texture| texture.upgrade().is_some());
        let mut hasher = Xxh3Default::new();
        data.hash(&mut hasher);
        let texture = match self.by_texels.get(&hasher.digest128()).and_then(WeakTexture::upgrade) {
            Some(equal) => equal,
            None => Texture::new(&self.vram, name, data)?,
        };
        self.by_texels.insert(hasher.digest128(), texture.downgrade());
        self.by_recipe.insert(recipe, texture.downgrade());
        Ok(texture)
    }
}
