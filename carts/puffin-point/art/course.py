"""Markers for all that Pip can ride, collect or meet. The cart finds them by their `kind`, in order of name."""

import math
from collections import Counter

from ground import height
from kit import marker
from kit.mesh import Vec, rotation
from kit.scene import Property
from mathutils import Vector

TOWER, MILL = Vector((0, 10, -21)), Vector((-23, height(-23, -3), -3))
WRECK, WRECK_YAW = Vector((-29, 0, 31)), -0.9
#: Pillars of rock, as x, z, radius and top: the way up to the lighthouse, and the way out to sea.
STEPS = [(7, -4, 3.4, 4), (12.5, -10.5, 3.8, 6), (13.5, -18.5, 3.4, 8), (0, -21, 11, 10)]
STACKS = [
    (29, -4, 2.8, 2.9), (36, -7, 2.3, 5), (42, -12, 2.3, 7),
    (45, -34, 2.6, 9), (35, -42, 2.5, 16), (17, -51, 3.4, 12.5),
]  # fmt: skip
SKERRY = (49, 15, 3, 4)

counts: Counter[str] = Counter()


def mark(kind: str, pos: Vec, rot: float = 0, **properties: Property) -> None:
    """The next marker of a kind."""
    counts[kind] += 1
    marker(f"{kind}{counts[kind]:03}", pos, rot, kind=kind, **properties)


def land(x: float, z: float, above: float = 0) -> Vector:
    """A place on the terrain, or on the sea."""
    return Vector((x, max(height(x, z), 0) + above, z))


def aboard(x: float, y: float, z: float) -> Vector:
    """A place on the wreck."""
    return WRECK + rotation(WRECK_YAW) @ Vector((x, y, z))


def shoal(start: Vec, end: Vec, count: int, arc: float = 0) -> None:
    """A line of sprats, which may arch."""
    for n in range(count):
        share = n / (count - 1)
        mark("sprat", Vector(start).lerp(Vector(end), share) + Vector((0, 0.8 + arc * math.sin(share * math.pi), 0)))


def trail(start: tuple[float, float], end: tuple[float, float], count: int) -> None:
    """A line of sprats along the ground."""
    for n in range(count):
        mark("sprat", land(*Vector(start).lerp(Vector(end), n / (count - 1)), 0.8))


def village() -> None:
    """The start, and sprats that lead from it to everything else."""
    marker("start", land(1.5, 29, 0.2), math.pi)
    marker("bosun", land(-1.5, 20), 0.5)
    marker("stone_bosun", land(1.5, 19, 1.4), stone="bosun")
    for start, end in (((1.5, 16), (1, 6)), ((-4, 10), (-17, 6)), ((8, 4), (23, 0.5)), ((-7, 30), (-19, 27))):
        trail(start, end, 6)
    trail((18, 27), (30, 14), 6)
    trail((-27, -18), (-16, -31), 6)
    shoal((4, 1, 35), (4, 1, 43), 4)
    mark("parasol", land(13, 22, 1.2))
    shoal(land(13, 22, 3.5), land(13, 22, 6.5), 3)
    shoal(land(9, 15, 4.6) + Vector((0, 0, -2)), land(9, 15, 4.6) + Vector((0, 0, 2)), 3)
    mark("parasol", (-38, 0.7, -17))
    shoal((-38, 4, -17), (-38, 6.5, -17), 2)
    for centre, radius, count in ((Vector((-47, 6.8, -22)), 2.4, 5), (TOWER + Vector((0, 0.8, 0)), 8.5, 7)):
        for n in range(count):
            mark("sprat", centre + rotation(n * math.tau / count) @ Vector((radius, 0, 0)))
    for x, z, _, top in STEPS[:3]:
        mark("step", (x, top, z))
        shoal((x - 0.8, top, z), (x + 0.8, top, z), 2)


def windmill() -> None:
    """Ride the sails to the roof."""
    marker("hub", MILL + Vector((0, 7, 3.4)))
    marker("stone_mill", MILL + Vector((0, 13.3, 0)), stone="mill")
    for n in range(1, 6):
        mark("sprat", MILL + Vector((6 * math.sin(n * 0.55), 8.3 - 6 * math.cos(n * 0.55), 5.2)))


def stacks() -> None:
    """Hop, ride and glide out to the last stack."""
    tops = [Vector((x, top, z)) for x, z, _, top in STACKS]
    for top in tops:
        mark("stack", top)
    shoal(tops[0], tops[1], 3, 1.5)
    shoal(tops[1].lerp(tops[2], 0.5) + Vector((0, 1.5, 0)), tops[2], 2)
    mark("ledge", (44.5, 7, -17), z=-12.0, y=1.0, period=7.0)
    shoal((44.5, 7.3, -20), (44.5, 7.8, -26), 3)
    mark("ledge", (40.3, 9, -38), y=6.0, period=6.0)
    shoal(tops[4].lerp(tops[5], 0.25) + Vector((0, 3, 0)), tops[4].lerp(tops[5], 0.8) + Vector((0, 1.5, 0)), 5)
    marker("stone_stacks", tops[5] + Vector((0, 1.3, 0)), stone="stacks")


def wreck() -> None:
    """Bounce on every crab."""
    for pos in (land(-14, 27), land(-21, 22), land(-28, 17), aboard(0, 2, 3.5), aboard(0, 2, -3)):
        mark("crab", pos, WRECK_YAW)
    mark("parasol", aboard(0, 4.8, -6.8))
    shoal(aboard(0, 8, -5.5), aboard(0, 9.5, -2), 3, 0.8)
    marker("stone_crabs", aboard(0, 10.1, 0), stone="crabs")


def regatta() -> None:
    """Through the hoops, against the clock."""
    hoops = [(4, 2.3, 46), (11, 0.9, 53), (21, 0.9, 53), (29, 2.6, 47), (36, 6.5, 40), (43, 3.5, 34), (49, 6.5, 24)]
    for pos, after in zip(hoops, [*hoops[1:], (49, 0, 15)]):
        mark("hoop", pos, 0 if pos == hoops[0] else math.atan2(after[0] - pos[0], after[2] - pos[2]))
    mark("parasol", (33.5, 0.7, 42.5))
    mark("parasol", (48, 0.7, 27.5))
    marker("stone_hoops", (SKERRY[0], SKERRY[3] + 1.3, SKERRY[1]), stone="hoops")


def tower() -> None:
    """The stair, which winds twice round the lighthouse. Some of its ledges will not keep still."""
    marker("lamp", TOWER + Vector((0, 26, 0)))
    for n in range(14):
        turn = 1.1 + n * 0.9
        out = Vector((math.sin(turn), 0, math.cos(turn)))
        pos = TOWER + out * (6.3 if n > 11 else 5.4 - n * 0.05) + Vector((0, 1.5 + n * 1.62, 0))
        if n in (3, 7, 10):
            mark("stair", pos, x=out.x * 3.5, z=out.z * 3.5, period=4.0)
        elif n in (5, 12):
            mark("stair", pos - Vector((0, 1, 0)), y=2.0, period=3.0)
        else:
            mark("stair", pos)
        if n > 0:
            mark("sprat", pos + Vector((0, 1, 0)))


def build() -> None:
    """Adds them all to the scene."""
    for part in (village, windmill, stacks, wreck, regatta, tower):
        part()
    print(dict(counts))
