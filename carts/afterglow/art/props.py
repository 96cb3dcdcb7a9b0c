"""What stands beside the road, and over it."""

import math
import random

from course import HALF, Course
from kit import Colour, Material, Mesh, mix
from kit.mesh import Region, Vec
from surfaces import ACID, ADVERTS, ARROWS, CONCRETE, CROWD, CYAN, INK, NEON, PAPER, PINK, PLAIN, SIGNS, TITLE

STEEL = 0x585078


def gantry(course: Course, piece: int, region: Region) -> None:
    """A banner across the road."""
    with course.facing(piece) as m:
        for side in (-1, 1):
            with m.at(scale=(side, 1, 1)):
                m.prism([(10.2, -3), (12.4, -3), (11, 9), (8, 11), (8, 8.4), (9.8, 7.4)], -0.5, 0.5, CONCRETE)
                m.quad([(10.5, 1, 0.6), (10.9, 1, 0.6), (10.5, 7.6, 0.6), (10.1, 7.6, 0.6)], NEON, PINK)
        m.box((0, 7.2, 0), (16, 4, 0.8), SIGNS, regions={"rest": region}, skip="top bottom left right")


def start(course: Course) -> None:
    """The start line's banner, and its grandstands."""
    gantry(course, 0, TITLE)
    for piece in (-7, -2, 3, 8):
        for side in (-1, 1):
            with course.facing(piece, side * 11.5, -side * math.pi / 2) as m:
                m.quad([(-11, 1.6, 0), (11, 1.6, 0), (11, 7.5, -7), (-11, 7.5, -7)], CROWD, cell=8)
                m.box((0, -6, -3.6), (22, 7.6, 7.2), CONCRETE, skip="top bottom")
                m.box((0, -6, -7.3), (22, 16, 0.6), CONCRETE, STEEL, skip="top bottom")
                for stripe in range(6):
                    a, b = stripe * 22 / 6 - 11, (stripe + 1) * 22 / 6 - 11
                    colour = (PINK, 0xD8C8E8)[stripe % 2]
                    m.face([(a, 11.5, 0), (b, 11.5, 0), (b, 10, -7.5), (a, 10, -7.5)], NEON, colour)


def boards(course: Course, clear: range) -> None:
    """Arrows round the outside of bends, and adverts elsewhere, except along the pieces in `clear`."""
    for piece in range(14, course.count - 10, 5):
        bend = course.bends[piece]
        side = 1 if bend > 0 else -1
        if piece in clear:
            continue
        if abs(bend) > 0.06:
            with course.facing(piece, side * 11, -side * 0.8) as m, m.at(scale=(-side, 1, 1)):
                m.box((0, 1.5, 0), (6, 1.9, 0.1), SIGNS, regions={"rest": ARROWS}, skip="top bottom left right")
                m.box((0, -3, 0), (0.4, 4.5, 0.4), PLAIN, STEEL, skip="top bottom")
        elif piece % 3 == 0:
            with course.facing(piece, side * 17, -side * 0.45) as m:
                m.panel((0, 6, 0.3), 14, 3.5, SIGNS, region=random.choice(ADVERTS))
                m.box((0, 4, 0), (14.6, 4, 0.4), PLAIN, INK, skip="top")
                m.box((0, -20, 0), (1, 24, 0.5), PLAIN, STEEL, skip="top bottom")


def lamps(course: Course, colours: list[int], every: int, clear: range) -> None:
    """Street lamps on alternate sides."""
    for index, piece in enumerate(range(13, course.count - 9, every)):
        side = index % 2 * 2 - 1
        if piece not in clear:
            with course.facing(piece, side * 9.8) as m, m.at(scale=(side, 1, 1)):
                m.tube([(0, -1, 0), (0, 6.5, 0), (-3, 8.4, 0)], [0.25, 0.18, 0.12], PLAIN, STEEL, 3, caps=False)
                m.panel((-3.6, 8.4, 0), 1.8, 0.35, NEON, PAPER)
                course.glow((-3.6, 8.3, 0), colours[index % len(colours)], 5, 19)


def tunnel(course: Course, pieces: range, lining: Material, outside: Material, light: int) -> None:
    """A lit tunnel with a portal at each end."""
    inner = [(HALF + 0.5, 0, 0), (HALF + 1, 4, 0.4), (6.5, 7.5, 0.7), (0, 8, 1)]
    outer = [(0, 13, 0), (10, 11.5, 0.8), (16, 4, 1.6), (19, -6, 2.4)]
    course.sweep(course.scenery, inner, lining, pieces, mirror=True)
    course.sweep(course.scenery, outer, outside, range(pieces.start, pieces.stop, 2), mirror=True)
    for piece, way in ((pieces.start, 1), (pieces.stop, -1)):
        for side in (-1, 1):
            ring = [course.at(piece, side * x, y) for x, y, _ in [*outer[::-1], *inner[::-1], (HALF + 0.5, -6, 0)]]
            course.scenery.face(ring[:: side * way], outside)
    with course.facing(pieces.start) as m:
        m.panel((0, 10, 0.5), 12, 3, SIGNS, region=ADVERTS[1])
    for piece in pieces[1::3]:
        with course.facing(piece):
            course.glow((0, 7, 0), light, 3, 17)


def hoops(course: Course, pieces: range, colours: list[int]) -> None:
    """Six-sided rings of light to drive through."""
    shape = [(10, -1), (13, 5), (7.5, 12), (-7.5, 12), (-13, 5), (-10, -1)]
    for index, piece in enumerate(pieces):
        colour = colours[index % len(colours)]
        for a, b in zip(shape, shape[1:]):
            for inner, outer, shade in ((1, 1.03, mix(colour, PAPER, 0.7)), (1.03, 1.09, colour)):
                corners = [(a, inner), (a, outer), (b, outer), (b, inner)]
                course.scenery.face([course.at(piece, x * s, y * s) for (x, y), s in corners], NEON, shade)
        with course.facing(piece):
            course.glow((0, 12, 0), colour, 4, 21)


def bridge(course: Course, piece: int, span: int) -> None:
    """A pylon, with cables fanning out to the road."""
    with course.facing(piece) as m:
        for side in (-1, 1):
            m.tube([(side * 14, -18, 0), (side * 12, 8, 0), (0, 42, 0)], [1.8, 1.4, 0.8], PLAIN, PAPER, 4, smooth=False)
        course.glow((0, 43, 0), PINK, 9)
    for step in range(-span, span + 1, 2):
        for side in (-1, 1):
            ends = [course.at(piece + step, side * 9.6, 1), course.at(piece, 0, 40)]
            course.scenery.tube(ends, 0.13, NEON, 0xFFD0A0, 3, caps=False)


def palm(m: Mesh, frond: Material) -> None:
    """A leaning palm."""
    m.tube([(0, -1, 0), (0.5, 6, 0), (1.8, 12, 0)], [0.5, 0.32, 0.25], PLAIN, 0x906858, 3, caps=False)
    for leaf in range(6):
        with m.at((1.8, 12, 0), (random.uniform(-0.4, 0.2), leaf * 1.05, 0)):
            rows = [[(1.3, y - 0.5, z), (-1.3, y + 0.5, z)] for y, z in ((0, 0), (1.3, 3), (-1.2, 6))]
            m.loft(rows, frond, closed=False)


def pine(m: Mesh, boughs: Material) -> None:
    """A pine in three tiers."""
    for base, radius in ((-0.5, 3.8), (3.5, 2.9), (7, 1.9)):
        m.lathe((0, base, 0), [(radius, 0), (0, 6.5)], boughs, sides=5, caps=False)


def crystal(m: Mesh) -> None:
    """A cluster of ice."""
    for shard in range(3):
        with m.at(rot=(0.15 + shard * 0.2, shard * 2.2, 0), scale=1 - shard * 0.22):
            m.lathe((0, -2, 0), [(1, 0), (1.6, 9), (0, 13)], PLAIN, 0x90F0FF, 4, smooth=False, caps=False)


def tower(m: Mesh, width: float, height: float, walls: Material, trim: Colour) -> None:
    """A block with a smaller one on top, a band of light, and perhaps an advert."""
    for base, size, tall in ((0, width, height * 0.75), (height * 0.75, width * 0.7, height * 0.25)):
        for side in range(4):
            with m.at(rot=side * math.pi / 2):
                half, top, shade = size / 2, base + tall, (0xFFFFFF, 0xA098C8)[side % 2]
                corners = [(-half, base, half), (half, base, half), (half, top, half), (-half, top, half)]
                m.quad(corners, walls, shade, (0, 0, size // 2.7 * 8, tall // 2.7 * 8), cell=32)
                m.panel((0, top + 0.4, half), size, 0.8, NEON, trim)
    if random.random() < 0.5:
        m.panel((0, height * 0.6, width / 2 + 0.6), width, width / 4, SIGNS, region=random.choice(ADVERTS))


def lighthouse(course: Course, pos: Vec) -> None:
    """A striped lighthouse."""
    with course.scenery.at(pos) as m:
        for band in range(6):
            profile = [(5.5 - step * 0.45, step * 7) for step in (band, band + 1)]
            m.lathe((0, 0, 0), profile, PLAIN, (PAPER, PINK)[band % 2], caps=False)
        m.lathe((0, 42, 0), [(2.8, 0), (4.6, 1), (2.2, 1.2)], PLAIN, INK, caps=False)
        m.lathe((0, 43, 0), [(2.2, 0), (2.2, 3.5)], NEON, 0xFFF0B0, caps=False)
        m.lathe((0, 46.5, 0), [(3.2, 0), (0, 3)], PLAIN, INK)
        course.glow((0, 45, 0), 0xFFE090, 26)


def big_wheel(m: Mesh) -> None:
    """A fairground wheel, lit up."""
    rim = [(math.sin(math.tau * i / 16) * 24, 30 + math.cos(math.tau * i / 16) * 24, 0) for i in range(17)]
    m.tube(rim, 0.5, NEON, ACID, 3, caps=False)
    for index, (x, y, _) in enumerate(rim[:16]):
        m.tube([(0, 30, 0), (x, y, 0)], 0.25, NEON, (PAPER, PINK)[index % 2], 3, caps=False)
        m.box((x, y - 3, 0), (2.6, 2.4, 2.6), NEON, (CYAN, PINK)[index % 2], taper=(0.6, 0.6), skip="top bottom")
    m.tube([(-12, -8, 2), (0, 30, 1), (12, -8, 2)], 0.9, PLAIN, STEEL, 4, caps=False)


def dish(m: Mesh) -> None:
    """A radio telescope."""
    m.lathe((0, -6, 0), [(6, 0), (2, 22)], CONCRETE, sides=6, caps=False)
    with m.at((0, 16, 0), (0.9, 0, 0)):
        m.lathe((0, 0, 0), [(0, -1), (9, 1), (15, 5), (9, 2), (0, 0.5)], PLAIN, PAPER, 10, smooth=False, caps=False)
        m.tube([(-10, 3, 0), (0, 14, 0), (10, 3, 0)], 0.3, PLAIN, PINK, 3, caps=False)
