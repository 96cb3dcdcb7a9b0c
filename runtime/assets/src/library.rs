//! Loading from a cart, and keeping what was loaded in step with its files.

use std::rc::Rc;

use glam::Vec3;
use polywob_cart::{Cart, CartPath};
use polywob_gpu::{Bits, HEIGHT, MAX_TEXTURE_SIZE, Texture, TextureData, Vram, WIDTH, WeakTexture};
use polywob_model::{Model, ModelBuilder, ModelData, ModelMemory, WeakModel};

use crate::error::{AssetError, Result};
use crate::font::{Face, WeakFont};
use crate::import::Import;
use crate::picture::{HALF_ALPHA, Picture};
use crate::shared::SharedTextures;
use crate::tiles::WeakImage;
use crate::{Font, FontOptions, Image, ModelOptions, Note, Notes, Sheet};

/// How to load a texture or an image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PictureOptions {
    /// Its depth, if not the least that suits it.
    pub bits: Option<Bits>,
    /// Whether to scale it down, keeping its shape: a texture to 256×256, an image to the screen.
    pub fit: bool,
}

/// One console's loader. Each load makes a new object, and a load that fails changes nothing.
pub struct Library {
    cart: Cart,
    vram: Vram,
    memory: ModelMemory,
    shared: SharedTextures,
    notes: Notes,
    loaded: Vec<Loaded>,
}

/// Something that came from a file, and how.
struct Loaded {
    path: CartPath,
    /// The other files that it was made from.
    needs: Vec<CartPath>,
    object: Object,
}

enum Object {
    Texture(WeakTexture, PictureOptions, Rc<Sheet>),
    Image(WeakImage, PictureOptions),
    Model(WeakModel, ModelOptions),
    Font(WeakFont, FontOptions),
}

impl Library {
    /// A loader from `cart` into `vram` and `memory`.
    pub fn new(cart: Cart, vram: Vram, memory: ModelMemory) -> Self {
        let shared = SharedTextures::new(vram.clone());
        Self { cart, vram, memory, shared, notes: Notes::default(), loaded: Vec::new() }
    }

    /// Loads a PNG, JPEG or Aseprite file as a texture.
    pub fn texture(&mut self, path: &CartPath, options: PictureOptions) -> Result<Texture> {
        let (data, sheet) = self.texture_data(path, options)?;
        let texture = Texture::new(&self.vram, path, &data)?;
        self.watch(path, Vec::new(), Object::Texture(texture.downgrade(), options, Rc::new(sheet)));
        Ok(texture)
    }

    /// Loads a picture of any size.
    pub fn image(&mut self, path: &CartPath, options: PictureOptions) -> Result<Image> {
        let image = Image::default();
        self.fill_image(&image, path, options)?;
        self.watch(path, Vec::new(), Object::Image(image.downgrade(), options));
        Ok(image)
    }

    /// Loads a glTF or OBJ model, with its textures.
    pub fn model(&mut self, path: &CartPath, options: ModelOptions) -> Result<Model> {
        let mut needs = Vec::new();
        let model = Model::new(self.model_data(path, options, &mut needs)?, &self.memory)?;
        self.watch(path, needs, Object::Model(model.downgrade(), options));
        Ok(model)
    }

    /// Loads a font.
    pub fn font(&mut self, path: &CartPath, options: FontOptions) -> Result<Font> {
        let mut needs = Vec::new();
        let sibling = self.loaded.iter().find_map(|loaded| match &loaded.object {
            Object::Font(weak, _) if loaded.path == *path => weak.upgrade(),
            _ => None,
        });
        let font = Font::new(path, Face::load(&self.cart, &self.vram, path, &options, sibling.as_ref(), &mut needs)?);
        self.watch(path, needs, Object::Font(font.downgrade(), options));
        Ok(font)
    }

    /// The frames and tags of a texture. It has none unless it came from an Aseprite file.
    pub fn sheet(&self, texture: &Texture) -> Rc<Sheet> {
        let sheet = self.loaded.iter().find_map(|loaded| match &loaded.object {
            Object::Texture(weak, _, sheet) if weak.upgrade().as_ref() == Some(texture) => Some(sheet.clone()),
            _ => None,
        });
        sheet.unwrap_or_default()
    }

    /// What import has changed or left out so far.
    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.notes.0.iter()
    }

    /// Loads again, in place, all that was made from the `changed` file. What cannot be loaded stays as it was, and
    /// the first such error is returned. Queued draws must have been flushed.
    pub fn reload(&mut self, changed: &CartPath) -> Result<()> {
        let mut all = std::mem::take(&mut self.loaded);
        let mut outcome = Ok(());
        for loaded in all.iter_mut().filter(|loaded| loaded.path == *changed || loaded.needs.contains(changed)) {
            outcome = outcome.and(self.reload_one(loaded));
        }
        self.loaded = all;
        outcome
    }

    fn reload_one(&mut self, Loaded { path, needs, object }: &mut Loaded) -> Result<()> {
        match object {
            Object::Texture(weak, options, sheet) => {
                let Some(texture) = weak.upgrade() else { return Ok(()) };
                let (data, new_sheet) = self.texture_data(path, *options)?;
                texture.replace(&data)?;
                *sheet = Rc::new(new_sheet);
            }
            Object::Image(weak, options) => {
                let Some(image) = weak.upgrade() else { return Ok(()) };
                self.fill_image(&image, path, *options)?;
            }
            Object::Model(weak, options) => {
                let Some(model) = weak.upgrade() else { return Ok(()) };
                let mut data = self.model_data(path, *options, needs);
                if matches!(data, Err(AssetError::ModelTexture { .. })) {
                    // There may be room for the new textures only once the old have gone.
                    model.replace(ModelBuilder::new(path, Vec::new(), Vec::new(), Vec::new(), Vec3::ONE)?.finish())?;
                    data = self.model_data(path, *options, needs);
                }
                model.replace(data?)?;
            }
            Object::Font(weak, options) => {
                let Some(font) = weak.upgrade() else { return Ok(()) };
                font.replace(Face::load(&self.cart, &self.vram, path, options, None, needs)?);
            }
        }
        Ok(())
    }

    fn watch(&mut self, path: &CartPath, needs: Vec<CartPath>, object: Object) {
        self.loaded.retain(|loaded| loaded.object.is_live());
        self.loaded.push(Loaded { path: path.clone(), needs, object });
    }

    fn model_data(&mut self, path: &CartPath, options: ModelOptions, needs: &mut Vec<CartPath>) -> Result<ModelData> {
        let data = Import::run(&self.cart, path, options, &mut self.shared, &mut self.notes, needs);
        needs.sort();
        needs.dedup();
        data
    }

    fn texture_data(&mut self, path: &CartPath, options: PictureOptions) -> Result<(TextureData, Sheet)> {
        let picture = Picture::decode(path, &self.cart.read(path)?, true)?;
        let size = fitted(picture.size(), [MAX_TEXTURE_SIZE; 2]);
        if size != picture.size() && !options.fit {
            return Err(AssetError::NeedsFit { path: path.to_string(), width: picture.width, height: picture.height });
        }
        Ok(self.convert(path, &picture, size, options.bits))
    }

    fn fill_image(&mut self, image: &Image, path: &CartPath, options: PictureOptions) -> Result<()> {
        let picture = Picture::decode(path, &self.cart.read(path)?, true)?;
        let size = if options.fit { fitted(picture.size(), [WIDTH as u32, HEIGHT as u32]) } else { picture.size() };
        if Bits::Four.bytes(size[0], size[1]) > polywob_gpu::VRAM_BYTES {
            let what = format!("at {}x{} it needs more than all of VRAM", size[0], size[1]);
            return Err(AssetError::unsupported(
                path,
                what,
                "scale it to the screen with gfx.image(path, { fit = true })",
            ));
        }
        let (data, sheet) = self.convert(path, &picture, size, options.bits);
        image.fill(&self.vram, path, &data, sheet)
    }

    fn convert(&mut self, path: &str, picture: &Picture, size: [u32; 2], bits: Option<Bits>) -> (TextureData, Sheet) {
        self.notes.scaled(path, picture.size(), size);
        (picture.to_texture(size, bits, HALF_ALPHA), picture.sheet.scaled(picture.size(), size))
    }
}

impl Object {
    fn is_live(&self) -> bool {
        match self {
            Self::Texture(weak, ..) => weak.upgrade().is_some(),
            Self::Image(weak, _) => weak.upgrade().is_some(),
            Self::Model(weak, _) => weak.upgrade().is_some(),
            Self::Font(weak, _) => weak.upgrade().is_some(),
        }
    }
}

/// The largest size of the same shape that is within both `size` and `room`.
fn fitted([width, height]: [u32; 2], room: [u32; 2]) -> [u32; 2] {
    let scaled = |side: u32, to: u32, from: u32| ((side * to + from / 2) / from).max(1);
    if width <= room[0] && height <= room[1] {
        [width, height]
    } else if width * room[1] >= height * room[0] {
        [room[0], scaled(height, room[0], width)]
    } else {
        [scaled(width, room[1], height), room[1]]
    }
}
