"""The three circuits: the coast at dusk, the city at midnight, and the mountains at dawn."""

import math
import random
from collections.abc import Callable, Iterator
from pathlib import Path

import props
import surfaces
from course import HALF, Course
from kit import Sun, mix
from mathutils import noise
from surfaces import ACID, ADVERTS, CONCRETE, CYAN, INK, ORANGE, PAPER, PINK

Height = Callable[[float, float], float]
#: From the top of the barrier, down and out to the ground.
BANK = [(HALF + 0.3, 1.3, 0), (HALF + 1.2, 0, 0.1), (HALF + 9, -5, 0.8)]
#: The side and underneath of a raised road.
DECK = [(HALF + 0.3, 1.3, 0), (HALF + 1, -1, 0.5), (0, -2.5, 2)]


def hills(course: Course, wild: Height, bridged: range = range(0)) -> Height:
    """Ground that is `wild` far from the road, and rises or falls to meet it."""
    grounded = [piece for piece in range(course.count) if piece not in bridged]

    def height(x: float, z: float) -> float:
        piece, distance = course.nearest(x, z, grounded)
        share = min(max((distance - 20) / 42, 0), 1)
        return (course.line[piece, 1] - 3) * (1 - share) + wild(x, z) * share

    return height


def spots(course: Course, count: int, near: float, far: float, gap: float) -> Iterator[tuple[float, float, int]]:
    """Up to `count` places beside the road and `gap` apart, each with its piece of road."""
    taken: list[tuple[float, float]] = []
    for _ in range(count * 12):
        piece = random.randrange(12, course.count - 11)
        x, _, z = course.at(piece, random.choice((-1, 1)) * random.uniform(near, far))
        if len(taken) < count and course.nearest(x, z)[1] > near - 1 and all(math.dist((x, z), t) > gap for t in taken):
            taken.append((x, z))
            yield x, z, piece


def strand(path: Path) -> None:
    """Gold Strand: sweeping bends past palms, through the headland and over the bay."""
    random.seed(1)
    course = Course([
        (0, 4, 0), (0, 4, 95), (12, 6, 180), (70, 10, 230), (140, 15, 205), (162, 17, 135), (205, 15, 85),
        (270, 12, 52), (292, 11, -22), (250, 12, -92), (168, 14, -115), (95, 9, -145), (25, 5, -138), (0, 4, -75),
    ])  # fmt: skip
    m, tunnel, bay = course.scenery, range(60, 80), range(136, 172)
    sand = surfaces.ground("sand", [0x587850, 0xB89868, 0xF8D8A0], 22)
    rock = surfaces.ground("rock", [0x583850, 0xB87060, 0xF0B080], 14)

    def island(x: float, z: float) -> float:
        return 40 - math.hypot(x - 110, z - 130) * 0.3 + noise.noise((x / 45, z / 45, 0)) * 14

    height = hills(course, lambda x, z: max(island(x, z), -8), bay)
    course.pave(surfaces.tarmac(0x686078, 0x9890A0, PINK), surfaces.barrier(0xE8D0D8, PINK, ORANGE))
    course.furnish([(20, -4), (84, 3), (146, -3), (158, 4), (200, 0)], [32, 104, 178])
    course.land(sand, height, 16, 90)
    course.land(surfaces.sea(), lambda _x, _z: -2, 40, 260)
    course.sweep(m, BANK, sand, range(bay.stop - course.count, bay.start, 2), mirror=True)
    course.sweep(m, DECK, CONCRETE, bay[::2], mirror=True)
    props.start(course)
    props.boards(course, tunnel)
    props.lamps(course, [0xFFB060], 11, tunnel)
    props.tunnel(course, tunnel, surfaces.lining(ORANGE), rock, ORANGE)
    props.bridge(course, 154, 12)
    props.gantry(course, 112, ADVERTS[3])
    props.lighthouse(course, course.at(130, 36, -12))
    with course.facing(46, 48, -0.2):
        props.big_wheel(m)
    frond, hotel = surfaces.frond(), surfaces.windows("hotel", 0xE898A0, [0xFFE090, 0xFFB060], 0.4)
    for x, z, piece in spots(course, 64, 13, 22, 9):
        if height(x, z) > -1 and piece not in tunnel and piece not in bay:
            with m.at((x, height(x, z), z), random.uniform(0, 6), random.uniform(0.9, 1.35)):
                props.palm(m, frond)
    for x, z, piece in spots(course, 18, 42, 60, 40):
        if height(x, z) > 1:
            with m.at((x, height(x, z) - 6, z), float(course.yaws[piece]) + math.pi):
                props.tower(m, 20, random.uniform(28, 46), hotel, CYAN)
    course.export(path, Sun((0.45, -0.3, -0.85), 0xFFA050, 1.15), 0x9070B8)


def mile(path: Path) -> None:
    """Neon Mile: a raised figure of eight between towers."""
    random.seed(2)
    course = Course([
        (0, 14, 0), (0, 14, 95), (-25, 15, 165), (-92, 17, 182), (-142, 20, 130), (-125, 24, 58), (-72, 28, -28),
        (0, 30, -72), (75, 27, -78), (148, 20, -92), (185, 16, -155), (142, 14, -215), (65, 14, -208), (10, 14, -160),
        (0, 14, -80),
    ])  # fmt: skip
    m, tunnel = course.scenery, range(160, 184)
    course.crest(90)
    course.pave(surfaces.tarmac(0x585878, 0x9090B0, 0x2878FF), surfaces.barrier(INK, CYAN, PINK))
    course.furnish([(16, 4), (82, -3), (100, 3), (124, 0), (204, -4)], [28, 108, 188])
    course.land(surfaces.streets(), lambda _x, _z: -4, 48, 200)
    course.sweep(m, DECK, CONCRETE, range(0, course.count, 2), mirror=True)
    props.start(course)
    props.boards(course, tunnel)
    props.lamps(course, [0xFFA850, 0xFFA850, 0x60C0FF], 6, tunnel)
    props.tunnel(course, tunnel, surfaces.lining(0x30FFB0), CONCRETE, 0x30FFB0)
    props.hoops(course, range(78, 102, 3), [PINK, CYAN])
    props.gantry(course, 134, ADVERTS[0])
    with course.facing(-3):
        course.glow((0, 12, 0), PAPER, 0.1, 30)
    blocks = [
        surfaces.windows("offices", 0x28286C, [0x60E0FF, 0xD0F8FF], 0.45),
        surfaces.windows("flats", 0x402060, [0xFFC860, 0xFF70A0], 0.42),
    ]
    for x, z, piece in spots(course, 60, 37, 80, 31):
        with m.at((x, -4, z), float(course.yaws[piece]) + math.pi):
            tall = random.uniform(25, 60) + course.nearest(x, z)[1] * 0.55
            props.tower(m, random.uniform(18, 25), tall, random.choice(blocks), random.choice([PINK, CYAN, ACID]))
    course.export(path, Sun((0.3, -0.8, 0.4), 0x283060), 0x504888)


def mountain_pass(path: Path) -> None:
    """First Light: a climb through the pines, and a plunge back down."""
    random.seed(3)
    course = Course([
        (0, 6, 0), (0, 6, 85), (-30, 10, 152), (-98, 17, 168), (-142, 23, 115), (-122, 28, 48), (-155, 33, -10),
        (-225, 35, -18), (-268, 30, -75), (-236, 24, -142), (-165, 22, -148), (-105, 10, -180), (-35, 6, -165),
        (0, 6, -90),
    ])  # fmt: skip
    m, tunnel = course.scenery, range(98, 118)
    snow = surfaces.ground("snow", [0x98A8D8, 0xE0E8FF, 0xFFFFFF], 24)
    height = hills(course, lambda x, z: 34 - x * 0.08 + noise.fractal((x / 70, z / 70, 2), 1, 2, 3) * 42)
    course.crest(course.count - 12)
    course.pave(surfaces.tarmac(0x586888, 0x90A0B8, ORANGE), surfaces.barrier(0x283060, ACID, CYAN))
    course.furnish([(14, 0), (66, 3), (120, -3), (152, 0), (course.count - 19, 0)], [24, 90, 170])
    course.land(snow, height, 15, 105)
    course.sweep(m, BANK, snow, range(0, course.count, 2), mirror=True)
    props.start(course)
    props.boards(course, tunnel)
    props.lamps(course, [0xFFD090], 13, tunnel)
    props.tunnel(course, tunnel, surfaces.lining(CYAN), snow, CYAN)
    props.hoops(course, range(150, 166, 4), [ACID, ORANGE])
    props.gantry(course, 56, ADVERTS[2])
    for piece, lane in ((36, 44), (136, 42)):
        x, _, z = course.at(piece, lane)
        with m.at((x, height(x, z), z), float(course.yaws[piece - 8]) + 2.6):
            props.dish(m)
    boughs = surfaces.boughs()
    for index, (x, z, piece) in enumerate(spots(course, 130, 15, 42, 8)):
        if piece not in tunnel:
            with m.at((x, height(x, z), z), random.uniform(0, 6), random.uniform(0.9, 1.5)):
                if index % 7:
                    props.pine(m, boughs)
                else:
                    props.crystal(m)
    course.export(path, Sun((-0.3, -0.42, -0.85), mix(ORANGE, PAPER, 0.4), 0.8), 0x7888C8)
