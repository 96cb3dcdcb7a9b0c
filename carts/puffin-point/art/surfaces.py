"""The palette, and the textures that everything on the island shares."""

import numpy as np
from kit import Material, Picture
from kit.picture import Mask, shift

INK, NAVY, CREAM, CORAL, ORANGE = 0x201840, 0x4050A0, 0xFFF8E4, 0xF04840, 0xFF9020
GOLD, TEAL, BLUE, PINK = 0xFFD830, 0x28C0B0, 0x4888E8, 0xFF98C0


def scatter(p: Picture, stamp: Mask, count: int) -> Mask:
    """Copies of a mask at random places, wrapping round."""
    return np.max([shift(stamp, *p.random.randint(0, p.width, 2)) for _ in range(count)], axis=0)


def grass() -> Picture:
    """Turf, with tufts and daisies."""
    p = Picture(64, 64, seed=4)
    p.ramp([0x58BC38, 0x78D040, 0x98E04C], p.noise(3))
    tufts = scatter(p, p.line([(2, 2), (3, 4), (5, 1)]), 20)
    p.paint(0x409C38, tufts * 0.7).paint(0xC0F068, shift(tufts, 0, -1) * (1 - tufts) * 0.6)
    daisies = scatter(p, p.ellipse(3, 3, 1.2), 2)
    return p.paint(CREAM, daisies).paint(GOLD, daisies * shift(daisies, 1, 0) * shift(daisies, -1, 0))


def sand() -> Picture:
    """Rippled by the tide."""
    p = Picture(64, 64, seed=5)
    p.ramp([0xF0CC88, 0xFFE8A8], p.noise(4)).shade(np.sin(p.y * np.pi / 4 + p.noise(3) * 9) * 0.025)
    pebbles = scatter(p, p.rect(0, 0, 2, 1), 12)
    return p.paint(0xD0A070, pebbles).paint(CREAM, shift(pebbles, 0, -1))


def rock() -> Picture:
    """Warm sandstone, in beds."""
    p = Picture(64, 64, seed=8)
    cracks, tones = p.cells(11)
    p.ramp([0xD08868, 0xE8B080, 0xFCDCA4], tones * 0.5 + p.noise(1, 7) * 0.5)
    return p.emboss(np.clip(cracks / 3, 0, 1), 0.25).paint(0x986068, (cracks < 0.6) * 0.8).grain(0.03)


def fringe() -> Picture:
    """Turf that hangs over a cliff."""
    p = Picture(32, 16, seed=2)
    edge = 8 + 7 * abs(np.sin(p.x * np.pi / 8)) * (0.75 + 0.25 * np.sin(p.x * np.pi / 16)) - p.y
    return p.ramp([0x88D848, 0x48A838], p.y / 13, (edge > 0) * 1.0).paint(0x287838, (edge > 0) * (edge < 1.6))


def planks() -> Picture:
    """Pale boards, to be tinted."""
    p = Picture(64, 64, seed=3)
    joints, tones = p.bricks(64, 8, 0.4)
    p.ramp([0xC89460, 0xF8D49C], tones * 0.5 + p.noise(2, 24) * 0.5)
    return p.emboss(1 - joints, 0.15).paint(0x805048, joints + (shift(joints, 3, 0) * (p.y % 8 == 4)))


def tiles() -> Picture:
    """White scallops, to be tinted: roofs and leaves."""
    p = Picture(32, 32, seed=6)
    down = (p.y % 8 + 1 - 4 * abs(np.sin((p.x + p.y // 8 * 4) * np.pi / 8))) / 5
    return p.ramp([0xD8D0DC, 0xFFFFFF], np.clip(down + 0.4, 0, 1)).paint(0xB0A8C0, (down > 0.95) * 1.0).grain(0.03)


def plaster() -> Picture:
    """Whitewash, with stones showing through."""
    p = Picture(64, 64, seed=9)
    joints, tones = p.bricks(16, 8)
    p.ramp([0xF4E8D8, 0xFFFFF4], p.noise(4)).shade((tones > 0.8) * -0.07)
    return p.paint(0xC8B0B0, joints * p.blotches(3, cover=0.45))


def stripes() -> Picture:
    """The lighthouse's spiral."""
    p = Picture(128, 128, seed=10)
    joints, tones = p.bricks(8, 4)
    return p.paint(CREAM).paint(CORAL, ((p.x + p.y) % 128 < 64) * 1.0).shade(tones * 0.07 - 0.04 - joints * 0.09)


def fittings() -> Picture:
    """A window, a door and a lifebelt, side by side."""
    p = Picture(96, 32)
    p.paint(BLUE, p.rect(0, 3, 32, 24)).shade((p.y % 3 == 0) * -0.25).paint(CREAM, p.rect(7, 1, 18, 27))
    p.ramp([0x283878, 0x88D8F8], (p.x + p.y) % 17 / 17, p.rect(9, 3, 14, 22) * (p.x != 16) * (p.y != 13))
    p.paint(0x389840, p.rect(5, 25, 22, 3)).paint(PINK, p.rect(5, 24, 22, 3) * ((p.x + p.y * 2) % 4 < 2))
    p.paint(0x985838, p.rect(5, 28, 22, 4)).paint(0xC8B0A8, p.ellipse(47.5, 11, 16, 11) + p.rect(32, 11, 32, 21))
    door = np.maximum(p.ellipse(47.5, 11, 12.5, 9), p.rect(36, 11, 24, 21))
    p.paint(TEAL, door).shade(door * (p.x % 6 == 0) * -0.3)
    p.paint(GOLD, p.ellipse(47.5, 11, 6, 4) + p.ellipse(56, 21, 2, 1.3)).paint(NAVY, p.ellipse(47.5, 11, 4, 2.6))
    belt = p.ellipse(79.5, 15.5, 15) - p.ellipse(79.5, 15.5, 8)
    return p.paint(CREAM, belt).paint(CORAL, belt * ((p.x > 79) == (p.y > 15))).emboss(belt, 0.2)


def flowers() -> Picture:
    """Three clumps: thrift, buttercups and daisies."""
    p = Picture(96, 32)
    for left, petal in ((0, PINK), (32, GOLD), (64, CREAM)):
        for x in (3, 11, 21, 28):
            p.paint(0x50B038, p.polygon([(left + 12, 32), (left + x, 17), (left + 20, 32)]))
        for x, y in ((6, 13), (16, 6), (25, 12)):
            p.paint(0x308838, p.line([(left + 16, 31), (left + x, y)], 1.5))
            p.paint(petal, p.ellipse(left + x, y, 4.6)).paint(ORANGE, p.ellipse(left + x, y, 1.8))
    return p


def canvas() -> Picture:
    """Striped cloth, for parasols, balloons and sails."""
    p = Picture(32, 32, CREAM)
    return p.paint(CORAL, (p.x % 8 < 4) * 1.0).shade((p.y % 8 == 0) * -0.06)


def lattice() -> Picture:
    """A windmill's sail."""
    p = Picture(16, 32)
    return p.paint(CREAM, (p.x > 4) * 1.0).paint(0xB87848, (p.x % 5 == 0) + (p.y % 8 == 0) + (p.y == 31) * 1.0)


PLAIN = Material("plain")
CLOTH = Material("cloth", double_sided=True)
GRASS = Material("grass", grass().reduce(), size=5)
ROCK = Material("rock", rock().reduce(), size=5)
FRINGE = Material("fringe", fringe().reduce(8))
WOOD = Material("wood", planks().reduce(), size=3)
TILES = Material("tiles", tiles().reduce(), size=2)
PLASTER = Material("plaster", plaster().reduce(), size=3)
STRIPES = Material("stripes", stripes().reduce())
FITTINGS = Material("fittings", fittings().reduce(40))
FLOWERS = Material("flowers", flowers(), double_sided=True)
CANVAS = Material("canvas", canvas(), double_sided=True)
LATTICE = Material("lattice", lattice(), double_sided=True)
WINDOW, DOOR, LIFEBELT = ((left, 0, 32, 32) for left in (0, 32, 64))
