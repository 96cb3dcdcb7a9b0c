"""The pool hall: a tank, a gallery on iron columns, and a glass roof."""

import math

import props
from shell import EAST, MAINS, MOON, NORTH, SOUTH, WEST, Room, pairs
from signs import BUNTING, CLOCK, CREAM, GRATE, LIFEBUOY, NO_RUNNING, PANES, SCARLET, daub, sign
from surfaces import BRICK, DECK, ENAMEL, GLOW, IRON, PLASTER, POOL_FLOOR, POOL_SIDE, RAILING, WALL, WHITE_TILE, WOOD

#: West, east, north, south.
TANK = (-4, 4, -24, -7)
BAYS = [-7.3 - 4 * bay for bay in range(5)]
GALLERY = 3.1


def depth(z: float) -> float:
    """How far the bottom of the tank is below the deck."""
    return 0.9 + 1.9 * min(max((-11 - z) / 8, 0), 1)


def build() -> Room:
    """The whole hall."""
    room = Room("hall", -8, 8, -27.3, -3.3, 6)
    room.floor(DECK, hole=TANK)
    room.walls(WALL, above=BRICK)
    tank(room)
    roof(room)
    for side in (-1, 1):
        with room.at(scale=(side, 1, 1)):
            gallery(room)
    diving_board(room)

    with room.on(NORTH, 0, 5.2):
        props.window(room, 3.2, reach=14, power=0.6)
    for x in (-3.8, 3.8):
        with room.on(NORTH, x, 4.2):
            props.window(room, 1.6, power=0.3)
        room.hang(NORTH, x, 1.8, NO_RUNNING, 1.5)
    room.hang(SOUTH, 0, 4.6, CLOCK, 1.5)
    room.hang(SOUTH, 0, 2.75, sign("WAY OUT"), 1.3)
    room.hang(SOUTH, 3, 1.8, NO_RUNNING, 1.5)
    room.hang(EAST, -21.5, 2.7, sign("PLANT ROOM", ground=SCARLET), 1.3)
    room.hang(WEST, -21.5, 2.7, sign("SHOWERS"), 1.1)
    for wall, along in ((WEST, -25), (EAST, -19), (SOUTH, -3)):
        room.hang(wall, along, 1.7, LIFEBUOY, 0.8)
    for wall, along in ((EAST, -23), (SOUTH, 1.4)):
        with room.on(wall, along, 2.3):
            props.alarm(room)
    with room.on(WEST, -12):
        props.cubicles(room, 6)
    with room.on(EAST, -11):
        props.cubicles(room, 6)
    with room.at((4.9, 0, -13.3), EAST):
        props.chair(room, seat=1.25)
    room.shine((4.2, 2.4, -13.3), MOON, 3.5, 0.5)
    return room


def tank(room: Room) -> None:
    """The pool, with steps across its shallow end."""
    west, east, north, south = TANK
    xs, zs = list(range(west, east + 1)), list(range(north, south + 1))
    for x0, x1 in pairs(xs):
        for z0, z1 in pairs(zs):
            y0, y1 = -depth(z0), -depth(z1)
            room.face([(x0, y1, z1), (x1, y1, z1), (x1, y0, z0), (x0, y0, z0)], POOL_FLOOR)
    rim = [(west, z) for z in zs[::-1]] + [(x, north) for x in xs[1:]] + [(east, z) for z in zs[1:]]
    for (x0, z0), (x1, z1) in pairs(rim):
        room.quad([(x0, -depth(z0), z0), (x1, -depth(z1), z1), (x1, 0, z1), (x0, 0, z0)], POOL_SIDE, cell=1.5)
    for step in range(4):
        size = (8, 0.9 - step * 0.225, 0.45)
        room.box(
            (0, -0.9, south + 0.225 - step * 0.45),
            size,
            WHITE_TILE,
            skip="bottom front left right" + " top" * (step == 0),
            cell=1,
        )
    for x in (west - 0.14, east + 0.14):
        room.box((x, 0, (north + south) / 2), (0.4, 0.06, south - north), WHITE_TILE, skip="bottom", cell=1)
    room.box((0, 0, north - 0.14), (8.7, 0.07, 0.4), WHITE_TILE, skip="bottom", cell=1)

    room.panel((0, -0.75, north + 0.04), 2.8, 0.7, sign("DEEP END 9FT", ink=0x183C58, ground=CREAM, size=14), cell=1)
    room.panel((0, -1.75, north + 0.04), 2.8, 0.85, daub("ONE SHORT"), cell=1)
    with room.at((0, -2.77, -22), (-math.pi / 2, 0, 0)):
        room.panel((0, 0, 0), 1.1, 1.1, GRATE)
    for side in (-1, 1):
        for z in (-20.3, -19.7):
            rail = [(3.85, -1.2), (3.85, 0.6), (4.05, 0.85), (4.4, 0.6), (4.4, 0)]
            room.tube([(x * side, y, z) for x, y in rail], 0.03, ENAMEL, sides=4, caps=False)
        for y in (-0.3, -0.7):
            room.box((3.85 * side, y, -20), (0.1, 0.04, 0.6), ENAMEL)
        for z in (-22, -17):
            with room.at((side * 4, -1.3, z), -side * math.pi / 2):
                room.ball((0, 0, 0), (0.16, 0.16, 0.06), GLOW, MAINS, sides=6)
                room.shine((0, 0, 0.7), MAINS, 6, 0.7)
    with room.at((-2, -depth(-13) + 0.25, -13), (1.4, 0.7, 0)):
        props.chair(room)


def roof(room: Room) -> None:
    """Plaster slopes, a glazed ridge, and an iron arch at each bay."""
    section = [(-8, 6), (-5, 7.4), (-2, 8.4), (0, 9), (2, 8.4), (5, 7.4), (8, 6)]
    for (x0, y0), (x1, y1) in pairs(section):
        points = [(x0, y0, room.north), (x1, y1, room.north), (x1, y1, room.south), (x0, y0, room.south)]
        if abs(x0 + x1) < 3:
            room.quad(points, PANES, (0, 0, 0.7), cell=3)
        else:
            room.quad(points, PLASTER, cell=3.4)
        room.face([(x0, 6, room.north), (x1, 6, room.north), (x1, y1, room.north), (x0, y0, room.north)], BRICK)
        room.face([(x1, 6, room.south), (x0, 6, room.south), (x0, y0, room.south), (x1, y1, room.south)], BRICK)
    for bay, z in enumerate(BAYS):
        arch = [(-6 * math.cos(i * math.pi / 8), 5 + 3.2 * math.sin(i * math.pi / 8), z) for i in range(9)]
        room.tube(arch, 0.14, IRON, sides=4, smooth=False, caps=False, region=(0, 0, 32, 512))
        room.shine((0, 5.5, z), MOON, 13, 0.3)
        if bay % 2 == 0:
            string = [(x, 3.7 + (x / 6) ** 2 * 1.2) for x in range(-6, 7, 2)]
            for (x0, y0), (x1, y1) in pairs(string):
                points = [(x0, y0 - 0.45, z), (x1, y1 - 0.45, z), (x1, y1, z), (x0, y0, z)]
                room.quad(points, BUNTING, region=(0, 0, 64, 20))


def gallery(room: Room) -> None:
    """The eastern balcony and what holds it up."""
    middle, length = (room.north + room.south) / 2, room.south - room.north
    room.box((7, GALLERY, middle), (2, 0.25, length), PLASTER, skip="front back right top", cell=2)
    with room.at((6, GALLERY + 0.75, middle), EAST):
        room.panel((0, 0, 0), length, 1, RAILING, region=(0, 0, 64 * length, 64), cell=2)
    for bay, z in enumerate(BAYS):
        shaft = [(0.22, 0), (0.2, 0.5), (0.11, 0.65), (0.1, 2.6), (0.26, GALLERY), (0.1, 3.4), (0.1, 5)]
        room.lathe((6, 0, z), shaft, IRON, sides=6, region=(0, 0, 64, 256), caps=False)
        if bay % 2:
            room.ball((6.9, GALLERY - 0.1, z - 2), 0.16, GLOW, MAINS, sides=6)
            room.shine((6.4, GALLERY - 0.6, z - 2), MAINS, 9, 1.1)


def diving_board(room: Room) -> None:
    """A plank over the deep end."""
    room.box((0, 0.9, -24.2), (0.7, 0.09, 3.6), WOOD, cell=1)
    for x in (-0.42, 0.42):
        rail = [(x, 0, -25.9), (x, 1.7, -25.7), (x, 1.7, -24.7), (x, 0, -24.5)]
        room.tube(rail, 0.035, ENAMEL, sides=4, caps=False)
    room.box((0, 0, -25.3), (0.7, 0.9, 1), WHITE_TILE, taper=(0.9, 0.7), skip="top bottom")
