"""What stands on the island. Each function builds at the origin of the mesh's frame."""

import math
import random

from kit import Mesh
from kit.mesh import Vec
from surfaces import (
    BLUE, CANVAS, CLOTH, CORAL, CREAM, DOOR, FITTINGS, FLOWERS, FRINGE, GOLD, GRASS, LIFEBELT, NAVY, PLAIN, PLASTER,
    ROCK, STRIPES, TEAL, TILES, WINDOW, WOOD,
)  # fmt: skip


def crag(m: Mesh, radius: float, base: float, top: float) -> None:
    """A pillar of rock under a cap of turf."""
    sides, rows = round(6 + radius * 1.4), max(2, round((top - base) / 2.6))
    outline = [(n * math.tau / sides, radius * random.uniform(0.94, 1.06)) for n in range(sides)]

    def ring(y: float, share: float = 1, extra: float = 0, rough: float = 0) -> list[Vec]:
        reaches = [(turn, r * share + extra + random.uniform(-rough, rough)) for turn, r in outline]
        return [(math.sin(turn) * r, y, math.cos(turn) * r) for turn, r in reaches]

    walls = [ring(base + (top - base) * row / rows, 1, 1.1 * (1 - row / rows) ** 3 - 0.4, 0.22) for row in range(rows)]
    region = (0, 0, 64 * round(radius * 1.2), 13 * (top - base))
    m.loft([*walls, ring(top - 0.1, 1, -0.15)], ROCK, region=region, caps=False)
    m.loft([ring(top - 0.8, 1, 0.2), ring(top)], FRINGE, region=(0, 0.5, 32 * round(radius * 2.5), 15), caps=False)
    steps = math.ceil(radius / 2.3)
    tops = [ring(top, 1 - step / steps) for step in range(steps + 1)]
    for outer, inner in zip(tops, tops[1:]):
        for n in range(sides):
            m.face([outer[n - 1], outer[n], inner[n], inner[n - 1]], GRASS)


def deck(m: Mesh, radius: float, y: float, sides: int) -> None:
    """A round wooden floor."""
    turns = [n * math.tau / sides for n in range(sides)]
    m.face([(radius * math.sin(turn), y, radius * math.cos(turn)) for turn in turns], WOOD)


def tree(m: Mesh, colour: int) -> None:
    """A round crown on a bent trunk."""
    m.tube([(0, -0.5, 0), (0.1, 0.8, 0), (-0.1, 2.8, 0)], [0.5, 0.27, 0.22], WOOD, 0xC09080, sides=5, caps=False)
    for centre, size in (((0, 4, 0), 1.7), ((1.2, 3.2, 0.4), 1.15), ((-1.1, 3.3, -0.4), 1.2)):
        m.ball(centre, (size, size * 0.85, size), TILES, colour, sides=7 if size > 1.5 else 5, region=(0, 0, 128, 64))


def clump(m: Mesh, kind: int) -> None:
    """Flowers, on two crossed cards."""
    for turn in (0, math.pi / 2):
        with m.at(rot=turn):
            m.panel((0, 0.35, 0), 0.9, 0.8, FLOWERS, region=(kind * 32, 0, 32, 32))


def cottage(m: Mesh, roof: int) -> None:
    """Whitewashed, with a roof that can be walked on."""
    m.box((0, -1.5, 0), (5.2, 1.9, 4.2), ROCK, skip="bottom", cell=3)
    m.box((0, 0.4, 0), (5, 2.4, 4), PLASTER, skip="top bottom", cell=2.5)
    for turn in (0, math.pi):
        with m.at(rot=turn):
            m.face([(2.5, 2.8, 2), (2.5, 2.8, -2), (2.5, 4.4, 0)], PLASTER)
            eaves = [(-2.9, 2.5, 2.5), (2.9, 2.5, 2.5), (2.9, 4.5, 0), (-2.9, 4.5, 0)]
            m.quad(eaves, TILES, roof, (0, 0, 80, 48), cell=2)
            m.quad([(x, y - 0.1, z) for x, y, z in eaves[::-1]], WOOD)
            m.panel((1.2, 1.6, 2.05), 1.5, 1.3, FITTINGS, region=WINDOW)
        with m.at(rot=turn + math.pi / 2):
            m.panel((0, 1.9, 2.55), 1.3, 1.3, FITTINGS, region=LIFEBELT if turn else WINDOW)
    m.panel((-1.1, 1.15, 2.14), 1.4, 2.1, FITTINGS, region=DOOR)
    m.box((1.6, 3.6, -0.5), (0.8, 1.7, 0.8), ROCK, skip="bottom")


def barrel(m: Mesh) -> None:
    """Herring, once."""
    m.lathe((0, -0.2, 0), [(0.5, 0), (0.65, 0.7), (0.5, 1.4)], WOOD, 0xE8B098, sides=7, region=(0, 0, 64, 32))


def bunting(m: Mesh, start: Vec, end: Vec) -> None:
    """A sagging string of flags."""
    count = round(math.dist(start, end) / 0.7)
    points = [[a + (b - a) * n / count for a, b in zip(start, end)] for n in range(count + 1)]
    points = [(x, y - math.sin(n * math.pi / count) * 0.8, z) for n, (x, y, z) in enumerate(points)]
    for n, (a, b) in enumerate(zip(points, points[1:])):
        tip = ((a[0] + b[0]) / 2, a[1] - 0.6, (a[2] + b[2]) / 2)
        m.face([a, b, tip], CLOTH, (CORAL, GOLD, CREAM, TEAL)[n % 4])


def jetty(m: Mesh, length: int) -> None:
    """Runs along +Z."""
    m.box((0, 0.7, length / 2), (3, 0.25, length), WOOD, skip="bottom", cell=1.5)
    for z in range(2, length + 1, 4):
        for x in (-1.55, 1.55):
            m.lathe((x, -0.5, z - 0.2), [(0.2, 0), (0.2, 2), (0, 2.1)], WOOD, 0xC09890, sides=5, caps=False)


def windmill(m: Mesh) -> None:
    """The tower alone, with a deck on top at 12 m."""
    walls = [(3.2, -2), (3, 1), (2.7, 4), (2.4, 7), (2.2, 10)]
    m.lathe((0, 0, 0), walls, PLASTER, sides=10, region=(0, 0, 320, 220), caps=False)
    m.lathe((0, 0, 0), [(2.2, 10), (3, 9.8)], WOOD, sides=10, caps=False)
    m.lathe((0, 0, 0), [(3, 9.8), (2.3, 12)], TILES, BLUE, sides=10, region=(0, 0, 256, 32), caps=False)
    deck(m, 2.3, 12, 10)
    m.tube([(0, 7, 2), (0, 7, 3.4)], 0.3, WOOD)
    for turn, y, out, region in ((0.31, 1, 2.93, DOOR), (0.94, 4.8, 2.6, WINDOW), (1.57, 8, 2.32, WINDOW)):
        with m.at(rot=turn):
            m.panel((0, y, out), 1.4, 2.1 if region == DOOR else 1.4, FITTINGS, region=region)


def lighthouse(m: Mesh) -> None:
    """The tower, with its gallery at 24 m."""
    m.lathe((0, 0, 0), [(4.4, 0), (4.2, 0.9), (3.7, 1)], ROCK, sides=12, region=(0, 0, 320, 24), caps=False)
    shaft = [(3.8 - row * 0.1, 1 + row * 2.15) for row in range(11)]
    m.lathe((0, 0, 0), shaft, STRIPES, sides=12, region=(0, 0, 256, 256), caps=False)
    m.lathe((0, 0, 0), [(2.8, 22.5), (4.2, 23.6), (4.2, 24)], PLAIN, NAVY, sides=12, smooth=False, caps=False)
    m.lathe((0, 24, 0), [(4.2, 0), (2, 0), (0, 0)], WOOD, sides=12, region=(0, 0, 256, 96), caps=False)
    m.lathe((0, 24, 0), [(1, 0), (0.6, 0.4), (0.9, 1)], PLAIN, GOLD)
    dome = [(0, 0), (2.9, 0), (2.2, 1.2), (1, 2.1), (0.15, 2.5), (0, 4.4)]
    m.lathe((0, 28, 0), dome, TILES, TEAL, sides=12, region=(0, 0, 192, 96), caps=False)
    m.ball((0, 31.2, 0), 0.4, PLAIN, GOLD, sides=6)
    for post in range(6):
        with m.at(rot=post * math.tau / 6 + 0.52):
            m.box((0, 24, 2.1), (0.2, 4, 0.2), PLAIN, CREAM, skip="top bottom")
    for floor in range(1, 7):
        with m.at(rot=0.262 + floor * math.tau * 5 / 12):
            m.panel((0, floor * 3.3, 3.82 - floor * 0.148), 1.3, 1.4, FITTINGS, region=WINDOW)
    with m.at(rot=0.262):
        m.box((0, 0, 3.8), (2.2, 2.8, 1.4), PLASTER, skip="bottom")
        m.panel((0, 1.15, 4.55), 1.6, 2.3, FITTINGS, region=DOOR)


def wreck(m: Mesh) -> None:
    """A ship aground, with her bow towards +Z and her deck at 2 m."""
    ribs = [(-8, 2.6), (-5.5, 3.4), (-3, 3.7), (0, 3.8), (3, 3.4), (5.5, 2.5), (7.5, 1.3), (9, 0.05)]
    for x in (-1, 1):
        with m.at(scale=(x, 1, 1)):
            for (z0, w0), (z1, w1) in zip(ribs, ribs[1:]):
                keel = [(w1 * 0.7, -1, z1 * 0.9), (w0 * 0.7, -1, z0 * 0.9)]
                m.face([*keel, (w0, 1.5, z0), (w1, 1.5, z1)], WOOD, 0xC88878)
                m.face([(w1, 1.5, z1), (w0, 1.5, z0), (w0, 2.35, z0), (w1, 2.35, z1)], CLOTH, TEAL)
                m.quad([(0, 2, z1), (w1, 2, z1), (w0, 2, z0), (0, 2, z0)], WOOD, cell=2.5)
    m.box((0, -1, -6.8), (4.4, 4.4, 3), WOOD, 0xE0A890, taper=(1.5, 1), skip="top bottom", cell=2.5)
    m.box((0, 3.4, -6.8), (6.9, 0.4, 3.4), PLAIN, TEAL, skip="top")
    m.quad([(-3.45, 3.8, -5.1), (3.45, 3.8, -5.1), (3.45, 3.8, -8.5), (-3.45, 3.8, -8.5)], WOOD, cell=2.5)
    m.box((0, -1, -8.7), (0.25, 2.4, 1.2), WOOD, 0xC88878, taper=(1, 0.4))
    with m.at(rot=math.pi):
        for x in (-1.7, 0, 1.7):
            m.panel((x, 2.4, 8.36), 1.5, 1.4, FITTINGS, region=WINDOW if x else LIFEBELT)
    for x in (-1.4, 1.4):
        m.panel((x, 2.7, -5.25), 1.3, 1.2, FITTINGS, region=WINDOW if x < 0 else LIFEBELT)


def rigging(m: Mesh) -> None:
    """The wreck's spars, her crow's nest, and what is left of her sail."""
    m.tube([(0, 2, 0), (0, 5, 0), (0, 8.4, 0)], 0.25, WOOD, caps=False)
    m.tube([(0, 2, 8), (0, 3.4, 12)], [0.22, 0.1], WOOD)
    m.tube([(-3, 7.6, 0.3), (3, 7.3, 0.3)], 0.12, WOOD, sides=4)
    m.lathe((0, 8.2, 0), [(0.3, 0), (1.5, 0.6)], PLAIN, TEAL, caps=False)
    deck(m, 1.5, 8.8, 8)
    rags = [(-2.8, 7.5), (-2.7, 5.8), (-1.6, 6.6), (-0.8, 6), (0.6, 6.8), (1.6, 6.1), (2.8, 6.5), (2.8, 7.3)]
    m.face([(x, y, 0.45) for x, y in rags], CANVAS, uvs=[(x / 6, y / 6) for x, y in rags])
