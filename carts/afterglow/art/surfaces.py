"""The championship's colours, and the textures of its circuits."""

import numpy as np
from kit import Colour, Material, Picture
from kit.picture import blur, grow

INK, PAPER, ACID, PINK, CYAN, ORANGE = 0x120A28, 0xF8F4FF, 0xE8FF20, 0xFF2880, 0x28E0FF, 0xFF7818

PLAIN = Material("plain")
NEON = Material("neon", unlit=True, double_sided=True)


def tarmac(dark: Colour, light: Colour, kerb: Colour) -> Material:
    """The whole width of the road, with kerbs, lanes and the marks of tyres."""
    p = Picture(192, 96, seed=3)
    edge = np.minimum(p.x, 191 - p.x)
    p.ramp([dark, light], p.noise(6, 2) * 0.5 + p.noise(48, 2) * 0.3 + p.random.rand(96, 192) * 0.25)
    p.shade(p.blotches(28, 1, cover=0.3, soft=0.3) * (edge > 24) * -0.22).shade((p.y == 0) * -0.15)
    p.paint(PAPER, ((edge == 14) | (edge == 15) | ((abs(edge - 66.5) < 1) & (p.y < 40))) * 0.85)
    p.paint(PAPER, edge < 10).paint(kerb, (edge < 10) & (p.y % 48 < 24)).shade((edge == 10) * -0.5)
    return Material("tarmac", p.reduce())


def barrier(ground: Colour, arrow: Colour, strip: Colour) -> Material:
    """Chevrons that point the way, under a strip of light."""
    p = Picture(64, 16, ground)
    p.paint(arrow, (p.x + abs(p.y - 9) * 1.2) % 32 < 11).grain(0.06).shade((p.x == 0) * -0.4)
    p.paint(INK, (p.y == 3) | (p.y > 14)).paint(strip, p.y < 3).paint(PAPER, p.y == 1)
    return Material("barrier", p.reduce(), unlit=True)


def ground(name: str, colours: list[Colour], size: float) -> Material:
    """Sand, snow or rock."""
    p = Picture(64, 64, seed=5)
    cracks, tones = p.cells(14)
    p.ramp(colours, p.noise(4) * 0.6 + tones * 0.25 + np.clip(cracks, 0, 2) * 0.08).grain(0.04)
    return Material(name, p.reduce(), size)


def sea() -> Material:
    """Violet water with the sunset on its crests."""
    p = Picture(64, 64, seed=8)
    p.ramp([0x40288C, 0x6838A0, 0xA84CA8, 0xFFA078], p.noise(5, 12) ** 1.6)
    return Material("sea", p.reduce(), 40, unlit=True)


def streets() -> Material:
    """The city's floor, from far above."""
    p = Picture(64, 64, 0x100C30, seed=8)
    road = (p.x % 32 < 4) | (p.y % 32 < 4)
    p.paint(0x582850, blur(road * 1.0, 2)).paint(0xFFB050, road * (p.random.rand(64, 64) < 0.12))
    return Material("streets", p.reduce(), 64, unlit=True)


def concrete() -> Material:
    """Cast panels."""
    p = Picture(32, 32, 0xD0C8D8, seed=4)
    joints, tones = p.bricks(32, 16, 0)
    p.shade(tones * 0.15 - p.noise(8, 1) * 0.25 - joints * 0.35).grain(0.04)
    return Material("concrete", p.reduce(), 6)


def lining(light: Colour) -> Material:
    """A tunnel's tiles and lamps. Its width goes up one wall and over to the middle of the roof."""
    p = Picture(64, 64, 0x484068, seed=4)
    joints, tones = p.bricks(8, 16, 0)
    lamps = p.rect(27, 6, 4, 36) + p.rect(0, 56, 64, 3)
    p.shade(tones * 0.3 - joints * 0.45 - p.x / 160).paint(light, blur(lamps, 3) * 1.1).paint(light, grow(lamps))
    return Material("lining", p.paint(PAPER, lamps * 0.8).reduce(), unlit=True)


def windows(name: str, wall: Colour, lights: list[Colour], share: float) -> Material:
    """Eight storeys, with a `share` of the rooms lit."""
    p = Picture(64, 64, wall, seed=len(name))
    rooms = p.bricks(8, 8, 0)[1] * 0.6 + p.bricks(32, 8, 0)[1] * 0.4
    glass = (p.x % 8 > 1) & (p.y % 8 > 3)
    p.shade((p.y % 8 == 0) * 0.3 - glass * 0.55).ramp(lights, p.bricks(8, 8, 0)[1], glass * (rooms < share))
    return Material(name, p.reduce(), 22, unlit=True)


def crowd() -> Material:
    """Rows of spectators."""
    p = Picture(64, 32, 0x302048, seed=2)
    p.ramp([PINK, PAPER, CYAN, INK, ACID, ORANGE], p.bricks(4, 8)[1], (p.bricks(4, 8)[0] == 0) & (p.y % 8 > 3))
    p.paint(0xE0A080, ((p.x + p.y // 8 * 2) % 4 > 1) & (abs(p.y % 8 - 2.5) < 1))
    return Material("crowd", p.reduce(), 7)


def frond() -> Material:
    """A palm leaf, with its stalk at the bottom."""
    p = Picture(32, 64)
    reach = abs(p.x - 15.5)
    leaf = (reach < np.sin((p.y / 64) ** 0.7 * np.pi) * 16) & (((p.y + reach) % 6 < 4) | (reach < 3))
    return Material("frond", p.ramp([0x68A858, 0x14504C], reach / 14, leaf).reduce(), double_sided=True)


def boughs() -> Material:
    """A tier of a pine, with snow on it."""
    p = Picture(64, 32, seed=3)
    p.ramp([0x0C2840, 0x286068], p.noise(16, 2)).paint(0xF0F4FF, p.noise(10, 2) * 20 > p.y - 6)
    return Material("boughs", p.erase((p.y > 24 + abs(p.x % 8 - 4) * 2) * 1.0).reduce())


#: The rows of the sheet of signs.
TITLE, ARROWS, CHEQUER, PAD = ((0, row * 32, 128, 32) for row in range(4))
ADVERTS = [(0, row * 32, 128, 32) for row in range(4, 8)]


def signs() -> Material:
    """Banners, arrows, the start line, the boost pads and four sponsors."""
    sheet = Picture(128, 256)
    rows = [Picture(128, 32, colour) for colour in (INK, ACID, PAPER, 0x102878, PINK, INK, PAPER, ORANGE)]
    p = rows[0]
    x, y = p.x, p.y
    rows[0].paint(PINK, abs(y - 15.5) > 12).paint(ACID, p.text("AFTERGLOW", 64, 8, 15, 3, 2, 0.2))
    rows[1].paint(INK, (x + abs(y - 15.5)) % 32 < 15)
    rows[2].paint(INK, (x // 8 + y // 16) % 2)
    rows[3].ramp([PAPER, CYAN, 0x102878], (y - abs(x - 63.5) / 7) % 16 // 4 / 3).paint(ACID, abs(x - 63.5) > 57)
    rows[4].paint(PAPER, p.ellipse(17, 16, 11) - p.ellipse(22, 13, 9) + p.text("NITE OWL", 77, 9, 14, 3, 2))
    rows[5].paint(CYAN, p.text("VOLTA", 76, 6, 20, 4, 3, 0.25))
    rows[5].paint(ACID, p.polygon([(22, 2), (7, 18), (15, 18), (11, 30), (27, 12), (18, 12)]))
    rows[6].paint(INK, p.text("ORCA", 46, 6, 20, 5, 3)).paint(PINK, (x > 92) * ((x + y / 2) % 12 < 7))
    rows[7].paint(INK, p.text("FIZZ 97", 64, 6, 20, 4, 2, 0.25)).paint(PAPER, abs(y - 15.5) > 13)
    for index, row in enumerate(rows):
        sheet.paste(row, 0, index * 32)
    return Material("signs", sheet.reduce(), unlit=True)


SIGNS, CONCRETE, CROWD = signs(), concrete(), crowd()
