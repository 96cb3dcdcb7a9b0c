//! `gfx.new_terrain`.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Affine3A, Vec2, Vec3};
use polywob_assets::Picture;
use polywob_cart::{Cart, CartPath};
use polywob_gpu::{Look, Rgb, Texture};
use polywob_model::{Model, ModelData};
use polywob_scene::effects::{Cover, HeightMap, MAX_TERRAIN_SIDE};

use super::{texture, with_material};
use crate::bind::{Api, Call, Error, Field, Object, Result, Value};
use crate::machine::Machine;
use crate::vm::Charge;

/// The metres from black to white in a picture of heights, unless the cart gives a size.
const USUAL_HEIGHT: f32 = 8.0;

pub struct Terrain {
    pub model: Model,
    map: RefCell<HeightMap>,
    /// For the heights, which outlast a freed model.
    _charge: Charge,
    cover: Cover,
    /// The picture of its heights, and the size that it was given, for reloading.
    source: Option<(CartPath, Vec3)>,
}

pub struct TerrainObject(pub Rc<Terrain>);

impl Object for TerrainObject {
    const NAME: &'static str = "Terrain";

    fn is_freed(&self) -> bool {
        self.0.model.data().is_err()
    }
}

pub fn install(api: &mut Api) {
    api.loader("gfx.new_terrain", new);
    api.class::<TerrainObject>()
        .getter("model", |_, call| call.ret(this(call)?.model.clone()))
        .method("free", |_, call| call.free(|TerrainObject(terrain)| terrain.model.free()))
        .method("draw", draw)
        .method("height", |_, call| {
            let place = Vec2::new(call.get(2, "x")?, call.get(3, "z")?);
            call.ret(this(call)?.map.borrow().surface(place))
        });
}

fn this<'a>(call: &'a Call) -> Result<&'a Terrain> {
    Ok(&call.this::<TerrainObject>()?.0)
}

/// Heights before they are sized, and how many are in a row.
type Grid = (Vec<f32>, usize);

fn checked(name: &str, (heights, columns): Grid) -> Result<Grid> {
    let rows = heights.len() / columns.max(1);
    if [columns, rows].iter().all(|side| (2..=MAX_TERRAIN_SIDE).contains(side)) {
        return Ok((heights, columns));
    }
    Err(Error::new(format!(
        "{name} is {columns}x{rows}, but a terrain has from 2 to {MAX_TERRAIN_SIDE} heights a side"
    )))
}

fn from_picture(cart: &Cart, path: &CartPath) -> Result<Grid> {
    let picture = Picture::decode(path.as_str(), &cart.read(path)?, false)?;
    let heights = picture.pixels.iter().map(|pixel| f32::from(pixel[0]) / 255.0).collect();
    checked(path.as_str(), (heights, picture.width as usize))
}

fn from_rows(rows: &Field) -> Result<Grid> {
    let (mut heights, mut columns) = (Vec::new(), None);
    rows.each(|row| {
        let row: Vec<f32> = row.list()?;
        if *columns.get_or_insert(row.len()) != row.len() {
            return Err(Error::new("every row must be as long as the first"));
        }
        heights.extend(row);
        if heights.len() > MAX_TERRAIN_SIDE.pow(2) {
            return Err(Error::new(format!("a terrain has at most {MAX_TERRAIN_SIDE} heights a side")));
        }
        Ok(())
    })?;
    checked("`heights`", (heights, columns.unwrap_or(0)))
}

fn build((heights, columns): Grid, size: Vec3, cover: &Cover) -> Result<(HeightMap, ModelData)> {
    let heights = heights.into_iter().map(|height| height * size.y).collect();
    let map = HeightMap { heights, columns, size: Vec2::new(size.x, size.z) };
    let data = map.model(&Look { texture: cover.layers.first().cloned(), ..Look::default() })?;
    Ok((map, data))
}

fn new(machine: &mut Machine, call: &Call) -> Result {
    let [heights, size, textures, control, tile] =
        call.options(1, ["heights", "size", "textures", "control", "tile"])?;
    let (grid, path) = match heights.value {
        Value::Table(_) => (from_rows(&heights)?, None),
        Value::String(_) => {
            let path = CartPath::new(heights.get()?)?;
            (from_picture(&machine.cart, &path)?, Some(path))
        }
        _ => return Err(heights.expected("the path of a grey picture, or a list of rows of numbers")),
    };
    let (across, down) = (grid.1 - 1, grid.0.len() / grid.1 - 1);
    let metres = size.or(Vec3::new(across as f32, if path.is_some() { USUAL_HEIGHT } else { 1.0 }, down as f32))?;
    if metres.x <= 0.0 || metres.z <= 0.0 {
        return Err(size.expected("vec3(width, height, length) in metres, with a width and length above 0"));
    }

    let mut layers = Vec::new();
    textures.optional(|textures| textures.each(|layer| texture(&layer).map(|layer| layers.push(layer))))?;
    if layers.len() > 4 {
        return Err(textures.error("may list four at most"));
    } else if layers.len() > 1 && control.is_nil() {
        return Err(control
            .error("is needed to mix several textures: its red, green and blue show the second, third and fourth"));
    }
    let repeats = Vec2::new(metres.x, metres.z) / tile.optional(Field::positive)?.unwrap_or(4.0);
    let cover = Cover { layers, control: control.optional(texture)?, repeats };

    let (map, data) = build(grid, metres, &cover)?;
    let (model, source) = (Model::new(data, &machine.model_memory)?, path.map(|path| (path, metres)));
    let charge = Charge::new(call, size_of_val(&map.heights[..]));
    let terrain = Rc::new(Terrain { model, map: RefCell::new(map), _charge: charge, cover, source });
    machine.effects.terrains.retain(|terrain| terrain.strong_count() > 0);
    machine.effects.terrains.push(Rc::downgrade(&terrain));
    call.ret(TerrainObject(terrain))
}

fn draw(machine: &mut Machine, call: &Call) -> Result {
    let (terrain, [color, material]) = (this(call)?, call.options(3, ["color", "material"])?);
    terrain.cover.layers.iter().chain(&terrain.cover.control).try_for_each(Texture::ensure_live)?;
    let (data, place) = (terrain.model.data()?, Affine3A::from_translation(call.arg(2, "pos").or(Vec3::ZERO)?));
    let material = with_material(&material, |base| terrain.cover.material(base))?;
    machine.scene.draw_model(&data, data.rest(), &place, color.or(Rgb::WHITE)?, Some(&material));
    Ok(machine.scene.check_time()?)
}

pub fn reload(machine: &Machine, path: &CartPath) -> Result {
    for terrain in machine.effects.terrains.iter().filter_map(std::rc::Weak::upgrade) {
        if let Some((_, size)) =
            terrain.source.as_ref().filter(|(source, _)| source == path && terrain.model.data().is_ok())
        {
            let (map, data) = build(from_picture(&machine.cart, path)?, *size, &terrain.cover)?;
            terrain.model.replace(data)?;
            terrain.map.replace(map);
        }
    }
    Ok(())
}
