//! Tile maps and palettes.

use super::{BLACK, drawn};
use crate::support::{assert_has, error};

const RED: [u8; 3] = [31, 0, 0];
const GREEN: [u8; 3] = [0, 31, 0];
const BLUE: [u8; 3] = [0, 0, 31];

/// Four tiles of 2×2: red and green, above blue and nothing.
const SHEET: &str = "local sheet = gfx.new_texture(4, 4, { bits = 4 })
    for at = 0, 15 do sheet:set(at % 4, at // 4, ({ 0xff0000, 0x00ff00, 0x0000ff })[at % 4 // 2 + at // 8 * 2 + 1]) end";

#[test]
fn a_tile_map_draws_as_its_sprites_would() {
    let setup = format!(
        "{SHEET} local map = gfx.new_tilemap(sheet, 70, 50, {{ tile_width = 2 }})
         for y = 0, 49 do for x = 0, 69 do map:set(x, y, math.random(0, 4)) end end"
    );
    let sprites = "for y = 0, 49 do for x = 0, 69 do local tile = map:get(x, y) - 1
        if tile >= 0 then gfx.sprite(sheet, x * 6 - 31, y * 6 - 8, { src = { tile % 2 * 2, tile // 2 * 2, 2, 2 }, scale = 3 }) end
        end end";
    let rig = drawn(&setup, "map:draw(-31, -8, { scale = 3 })");
    assert!(rig.pixels() == drawn(&setup, sprites).pixels() && super::lit(&rig).len() > 30_000);
}

#[test]
fn tiles_come_from_a_list_and_must_be_in_the_sheet() {
    let rig = drawn(
        &format!("{SHEET} local map = gfx.new_tilemap(sheet, 2, 2, {{ tile_width = 2, tiles = {{ 3, 0, 2, 1 }} }})"),
        "map:draw(0, 0)",
    );
    assert_eq!([(0, 0), (2, 0), (0, 2), (2, 2)].map(|(x, y)| rig.pixel(x, y)), [BLUE, BLACK, GREEN, RED]);
    assert_has(
        &error(&format!("{SHEET} gfx.new_tilemap(sheet, 1, 1, {{ tile_width = 2 }}):set(0, 0, 5)")),
        "from 0 to 4, not 5",
    );
}

#[test]
fn a_swap_changes_one_sprite_and_a_recolour_all_later_ones() {
    let setup =
        format!("{SHEET} local swap = gfx.new_palette(sheet, {{ [0xff0000] = 0x00ff00, [0x00ff00] = 0xff0000 }})");
    let rig = drawn(
        &setup,
        "gfx.sprite(sheet, 0, 0, { palette = swap }) gfx.sprite(sheet, 10, 0) sheet:recolor { [0xff0000] = 0x0000ff } gfx.sprite(sheet, 20, 0)",
    );
    assert_eq!([0, 2, 10, 12, 20, 22].map(|x| rig.pixel(x, 0)), [GREEN, RED, RED, GREEN, BLUE, GREEN]);
    assert_has(
        &error(&format!("{SHEET} sheet:recolor {{ [0xe00000] = 0 }}")),
        "has no colour 0xe00000; its nearest is 0xff0000",
    );
    assert_has(&error("gfx.new_texture(1, 1):colors()"), "has 15 bits, and so no palette");
}

#[test]
fn cycling_moves_colours_around_their_ring() {
    let mut rig = drawn(SHEET, "gfx.sprite(sheet, 0, 0) sheet:cycle { 0xff0000, 0x00ff00, 0x0000ff }");
    assert_eq!([(); 4].map(|()| rig.step(1).pixel(0, 0)), [GREEN, BLUE, RED, GREEN]);
    assert_eq!(
        drawn(SHEET, "sheet:cycle({ 0xff0000, 0x00ff00, 0x0000ff }, -1) gfx.sprite(sheet, 0, 0)").pixel(0, 0),
        BLUE
    );
}
