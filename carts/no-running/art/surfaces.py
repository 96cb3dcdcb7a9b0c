"""The textures that repeat: tile, brick, iron and wood, at 64 texels a metre and 16 colours each."""

import numpy as np
from kit import Material, Picture

MOULD, RUST, GROUT = 0x1C2414, 0x6E3A1C, 0x3A3C30


def glazed(width: int, height: int, tile: tuple[int, int], colours: list[int], stagger: float, seed: int) -> Picture:
    """Tiles, no two of one shade, of which a few have fallen off."""
    p = Picture(width, height, seed=seed)
    joints, tones = p.bricks(*tile, stagger)
    p.ramp(colours, tones).emboss(1 - joints, 0.14).paint(GROUT, joints * 0.75)
    return p.ramp([0x3C382C, 0x686050], p.noise(16), (tones > 0.982) * 1.0)


def neglect(p: Picture, amount: float = 1.0) -> Picture:
    """Twenty years of damp."""
    p.shade((p.noise(3) - 0.6) * 0.4 * amount).paint(MOULD, p.blotches(4, cover=0.22, soft=0.3) * 0.6 * amount)
    return p.grain(0.05).reduce()


def plaster(width: int, height: int) -> Picture:
    """Paint that comes away in sheets."""
    p = Picture(width, height, seed=5)
    peeled = p.blotches(4, 4 * height // width, cover=0.25, soft=0)
    p.ramp([0x8C9480, 0xB4B49C], p.noise(4)).ramp([0x74705C, 0x8C846C], p.noise(12), peeled)
    return p.emboss(1 - peeled, 0.3)


def wall() -> Picture:
    """Four metres of wall: bottle green, a chequered border, cream, and then plaster."""
    p = plaster(128, 256)
    p.paste(glazed(128, 72, (16, 8), [0xB8B494, 0xDCD8B8], 0.5, 2), 0, 104)
    p.paste(glazed(128, 72, (16, 8), [0x1C5848, 0x348068], 0.5, 3), 0, 184)
    p.paint(0xD0C8A4, p.rect(0, 174, 128, 10)).paint(
        0x18201C, p.rect(0, 175, 128, 8) * ((p.x // 4 + (p.y - 175) // 4) % 2)
    )
    for top, height in ((100, 5), (246, 10)):
        band = p.rect(0, top, 128, height)
        p.paint(0x1C3830, band).emboss(band, 0.9)
    p.paint(RUST, p.blotches(20, 2, cover=0.14, soft=0.25) * 0.6)
    return neglect(p.paint(MOULD, np.clip((p.y - 205) / 50, 0, 1) * p.noise(10, 6) * 0.8), 0.8)


def pool(lanes: bool) -> Picture:
    """The tank's floor, with a lane line, or its side, with the marks left as the water sank."""
    p = glazed(128, 128 if lanes else 192, (8, 8), [0x84B4AC, 0xB0D4C8], 0, 7)
    if lanes:
        p.shade(p.rect(56, 0, 16, 128) * -0.72)
    else:
        p.paint(0x183C58, p.rect(0, 0, 128, 16) * 0.85).paint(RUST, p.blotches(16, 1, cover=0.2, soft=0.3) * 0.7)
        for level in (30, 74, 122):
            p.paint(0x3C4020, np.clip(1 - abs(p.y - level - p.noise(6, 1) * 4) / 5, 0, 1) * 0.6).shade(
                (p.y > level) * -0.1
            )
    return neglect(p)


def mosaic() -> Picture:
    """The foyer's floor: terracotta stars in cream octagons."""
    p = Picture(64, 64, seed=9)
    dx, dy = abs(p.x % 32 - 15.5), abs(p.y % 32 - 15.5)
    p.paint(0xB0A484).paint(0x283430, (dx + dy > 22) * 1.0).paint(0x8C4430, (np.sqrt(dx) + np.sqrt(dy) < 4.1) * 1.0)
    return neglect(p.paint(GROUT, p.bricks(32, 32, 0)[0] * 0.6).grain(0.08), 0.7)


def brick() -> Picture:
    """Sooty brick, with salts coming through."""
    p = glazed(128, 128, (16, 8), [0x54302C, 0x8C5440, 0x74483C], 0.5, 11).grain(0.12)
    return neglect(p.paint(0xA8A494, p.blotches(5, 3, cover=0.12, soft=0.3) * 0.5))


def concrete() -> Picture:
    """Cracked and oily."""
    p = Picture(128, 128, seed=13)
    cracks, slabs = p.cells(7)
    p.ramp([0x585850, 0x848074], p.noise(8) * 0.7 + slabs * 0.3).shade((cracks < 0.5) * p.noise(4) * -0.7)
    return neglect(p.grain(0.08))


def metal(colours: list[int], rust: float, seed: int) -> Picture:
    """Paint over iron."""
    p = Picture(64, 64, seed=seed)
    p.ramp(colours, p.noise(6, 2)).ramp([0x3C2014, 0x94522C], p.noise(12), p.blotches(6, cover=rust, soft=0.06))
    return p.grain(0.07).reduce()


def wood() -> Picture:
    """Varnished boards."""
    p = Picture(64, 64, seed=17)
    joints, tones = p.bricks(8, 64, 0)
    return p.ramp([0x442814, 0x8C6034], p.noise(24, 2) * 0.6 + tones * 0.4).shade(joints * -0.45).reduce()


def railing() -> Picture:
    """A metre of cast iron, cut out."""
    p = Picture(64, 64)
    bars = p.rect(0, 0, 64, 5) + p.rect(0, 58, 64, 6) + p.rect(0, 18, 64, 2) + (p.x % 16 < 2)
    for x in range(8, 64, 16):
        bars += p.ellipse(x + 0.5, 11, 7) - p.ellipse(x + 0.5, 11, 5)
        bars += p.line([(x, 20), (x + 5, 38), (x, 57), (x - 5, 38), (x, 20)], 1.6)
    return p.ramp([0x101C18, 0x2C4438, 0x4C2814], p.noise(8), bars).reduce()


def cloth(colours: tuple[int, int]) -> Picture:
    """A striped curtain, rotted away at the hem."""
    p = Picture(64, 128, colours[0], seed=19).grain(0.06)
    p.paint(colours[1], (p.x % 16 < 8) * 1.0).shade(np.sin(p.x * 0.6) * 0.15 - p.y / 400)
    p.paint(MOULD, p.blotches(3, 4, cover=0.35, soft=0.4) * 0.8)
    return p.erase((p.y > 100 + p.noise(8, 1) * 34) * 1.0).reduce()


WALL = Material("wall", wall(), size=2)
PLASTER = Material("plaster", neglect(plaster(128, 128)), size=3)
WHITE_TILE = Material("white_tile", neglect(glazed(128, 128, (16, 16), [0xA8B4A8, 0xD0D8C8], 0, 4), 1.3), size=2)
DECK = Material("deck", neglect(glazed(128, 128, (16, 16), [0x74786C, 0x989888], 0, 6)), size=2)
MOSAIC = Material("mosaic", mosaic(), size=1)
POOL_FLOOR = Material("pool_floor", pool(True), size=2)
POOL_SIDE = Material("pool_side", pool(False), size=2)
BRICK = Material("brick", brick(), size=2)
CONCRETE = Material("concrete", concrete(), size=2.5)
IRON = Material("iron", metal([0x28483C, 0x4C7460], 0.2, 14))
RUSTY = Material("rusty", metal([0x44443C, 0x6C685C], 0.55, 15))
ENAMEL = Material("enamel", metal([0xACAC98, 0xDCD8C4], 0.1, 16))
RED = Material("red", metal([0x8C1C14, 0xC83824], 0.12, 18))
BRASS = Material("brass", metal([0xA88428, 0xF8E080], 0.02, 20), size=0.3)
WOOD = Material("wood", wood())
RAILING = Material("railing", railing(), double_sided=True)
CURTAIN = Material("curtain", cloth((0xB8AC8C, 0x8C2C24)), double_sided=True)
SHEET = Material("sheet", cloth((0xA8A894, 0x90988C)), double_sided=True)
#: Shows its vertex colour at full strength: a bulb.
GLOW = Material("glow", unlit=True)
