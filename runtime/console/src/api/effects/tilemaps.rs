//! `gfx.new_tilemap`.

use std::cell::RefCell;

use glam::DVec2;
use polywob_gpu::{Rgb, Sprite};
use polywob_model::Lease;
use polywob_scene::effects::{MAX_TILEMAP_SIDE, TileMap};

use super::{TextureObject, graphics, texture};
use crate::bind::{Api, Call, Field, Object, Result};
use crate::machine::Machine;

struct TileMapObject {
    map: RefCell<TileMap>,
    _lease: Lease,
}

impl Object for TileMapObject {
    const NAME: &'static str = "TileMap";
}

pub fn install(api: &mut Api) {
    api.loader("gfx.new_tilemap", new);
    api.class::<TileMapObject>()
        .getter("columns", |_, call| call.ret(this(call)?.borrow().columns))
        .getter("rows", |_, call| call.ret(this(call)?.borrow().rows()))
        .method("get", |_, call| {
            let map = this(call)?.borrow();
            call.ret(cell(&map, call)?.map_or(0, |index| map.cells[index]))
        })
        .method("set", |_, call| {
            let mut map = this(call)?.borrow_mut();
            let tile = tile(&map, &call.arg(4, "tile"))?;
            cell(&map, call).map(|index| index.into_iter().for_each(|index| map.cells[index] = tile))
        })
        .method("draw", draw);
}

fn this<'a>(call: &'a Call) -> Result<&'a RefCell<TileMap>> {
    Ok(&call.this::<TileMapObject>()?.map)
}

fn cell(map: &TileMap, call: &Call) -> Result<Option<usize>> {
    Ok(map.index(call.get(2, "column")?, call.get(3, "row")?))
}

fn tile(map: &TileMap, field: &Field) -> Result<u16> {
    Ok(field.whole(0..=map.tile_count())? as u16)
}

fn new(machine: &mut Machine, call: &Call) -> Result {
    let sheet = texture(&call.arg(1, "sheet"))?;
    let columns = call.arg(2, "columns").whole(1..=MAX_TILEMAP_SIDE)? as usize;
    let count = columns * call.arg(3, "rows").whole(1..=MAX_TILEMAP_SIDE)? as usize;
    let [width, height, tiles] = call.options(4, ["tile_width", "tile_height", "tiles"])?;
    let width = width.optional(|width| width.whole(1..=sheet.width()))?.unwrap_or(sheet.width().min(16));
    let height = height.optional(|height| height.whole(1..=sheet.height()))?.unwrap_or(sheet.height().min(width));
    let lease = machine.model_memory.reserve("a tile map", size_of::<TileMap>() + 2 * count)?;
    let mut map = TileMap { sheet, tile: [width, height], columns, cells: Vec::with_capacity(count) };
    if !tiles.is_nil() {
        tiles.each(|item| tile(&map, &item).map(|tile| map.cells.push(tile)))?;
        if map.cells.len() != count {
            return Err(tiles.error(&format!("lists {} tiles, but the map has {count} cells", map.cells.len())));
        }
    }
    map.cells.resize(count, 0);
    call.ret(TileMapObject { map: RefCell::new(map), _lease: lease })
}

fn draw(machine: &mut Machine, call: &Call) -> Result {
    let (map, [scale, color, blend, palette]) =
        (this(call)?.borrow(), call.options(4, ["scale", "color", "blend", "palette"])?);
    map.sheet.ensure_live()?;
    let look = Sprite {
        scale: DVec2::splat(scale.optional(|scale| scale.whole(1..=64))?.unwrap_or(1).into()),
        tint: color.or(Rgb::WHITE)?.as_tint(),
        blend: graphics::blend(&blend)?,
        palette: palette.get::<Option<&TextureObject>>()?.map(|palette| &palette.texture),
        ..Sprite::at(call.get(2, "x")?, call.get(3, "y")?)
    };
    map.draw(&machine.scene.painter(), &look);
    Ok(machine.scene.check_time()?)
}
