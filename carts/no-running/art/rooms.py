"""The rooms round the hall."""

import math

import props
from shell import ALARM, EAST, MAINS, MOON, NORTH, SOUTH, WEST, Room
from signs import (
    CLOCK, CREAM, GAUGE, GRATE, INK, LOCKERS, NO_RUNNING, PANES, POSTER, SCARLET, SWITCHBOARD, TALLY, WOOD_DOOR,
    daub, sign,
)  # fmt: skip
from surfaces import (
    BRASS, BRICK, CONCRETE, DECK, ENAMEL, GLOW, IRON, MOSAIC, PLASTER, RAILING, RED, RUSTY, SHEET, WALL, WHITE_TILE,
    WOOD,
)  # fmt: skip


def foyer() -> Room:
    """The way in, and the only way out: a turnstile in a railing."""
    room = Room("foyer", -4, 4, 0, 9, 4)
    room.floor(MOSAIC)
    room.walls(WALL)
    room.ceiling(PLASTER)
    for side in (-1, 1):
        with room.at(scale=(side, 1, 1)):
            room.panel((2.35, 0.55, 6), 3.3, 1.1, RAILING, region=(0, 0, 192, 64), cell=1.1)
            room.panel((2.35, 1.65, 6), 3.3, 1.1, RAILING, region=(0, 0, 192, 64), cell=1.1)
            room.lathe((0.7, 0, 6), [(0.13, 0), (0.08, 0.4), (0.08, 2.3), (0.14, 2.4)], IRON, sides=6)
            room.panel((-0.6, 1.15, 8.95), -1.2, 2.3, WOOD_DOOR, cell=1.2)
        with room.on(SOUTH, side * 2.6, 2.4):
            props.window(room, 1.3, reach=9)
    with room.on(SOUTH, 0, 2.9):
        room.panel((0, 0, 0.04), 2.4, 0.9, PANES, MOON)
    room.box((0, 2.3, 6), (1.7, 0.6, 0.2), IRON)
    room.box((0.72, 0, 5.7), (0.3, 1.05, 0.4), RED, skip="bottom")
    room.box((0.72, 1.05, 5.7), (0.22, 0.08, 0.3), BRASS, skip="bottom")
    room.shine((0, 2.4, 4.8), MOON, 4, 0.5)

    room.box((-2.9, 0, 2.6), (0.7, 1, 2.6), WOOD, skip="bottom", cell=1)
    room.box((-2.9, 1, 2.6), (0.85, 0.06, 2.8), ENAMEL, cell=1)
    room.box((-2.95, 1.06, 1.7), (0.4, 0.32, 0.42), BRASS, taper=(0.5, 1), skip="bottom")
    room.hang(WEST, 2.6, 2.3, sign("ADULTS 12P", "CHILDREN 5P", "TOWEL + SOAP 3P"), 1.7)
    room.hang(NORTH, 0, 3.1, sign("MARROW ST BATHS", ink=0xE0C060, ground=0x18382C, size=14), 3.6)
    room.hang(NORTH, 2.1, 1.8, NO_RUNNING, 1.2)
    room.hang(NORTH, -2, 1.8, POSTER, 0.8)
    room.hang(EAST, 2.5, 2.7, sign("OFFICE"), 0.9)
    room.hang(EAST, 4.6, 2.8, CLOCK, 0.8)
    with room.on(EAST, 4.7), room.at((0, 0, 0.3)):
        props.table(room, 1.8, 0.46, 0.45)
    with room.on(WEST, 4.3, 2.4):
        props.alarm(room, power=0.6)
    props.pendant(room, 0, 3, drop=0.9, reach=7)
    return room


def corridor() -> Room:
    """It runs the width of the building."""
    room = Room("corridor", -13, 13, -3, -0.3, 3)
    room.floor(MOSAIC)
    room.walls(WALL)
    room.ceiling(PLASTER)
    props.pipe(room, [(-13, 2.75, -0.55), (13, 2.75, -0.55)])
    for x in (-9, -3, 3, 9):
        room.box((x, 2.7, -1.65), (0.3, 0.3, 2.7), WOOD, skip="top front back")
        props.pendant(room, x + 1.5 * (1 if x < 0 else -1), -1.65, drop=0.35, reach=5, power=0.6)
    room.hang(NORTH, 0, 2.7, sign("POOL"), 0.65)
    room.hang(NORTH, -1.9, 1.75, sign("< CHANGING", "< SHOWERS"), 1.2)
    room.hang(NORTH, 1.9, 1.75, sign("LAUNDRY >", "STAFF ONLY", ground=SCARLET), 1.2)
    room.hang(NORTH, -11.5, 2.7, sign("CHANGING"), 1)
    room.hang(SOUTH, -6, 1.7, POSTER, 0.8)
    room.hang(NORTH, 6.5, 1.7, daub("WALK"), 1.5)
    with room.on(WEST, -1.65, 1.9):
        props.window(room, 1.1, reach=9, power=0.7)
    with room.on(EAST, -1.65, 2.2):
        props.alarm(room, reach=8)
    for x in (-7, 4.5):
        with room.on(NORTH, x), room.at((0, 0, 0.12)):
            for rib in range(7):
                room.box((rib * 0.14 - 0.42, 0.1, 0), (0.09, 0.8, 0.16), ENAMEL, skip="bottom back")
    return room


def lockers() -> Room:
    """Aisles to be lost in."""
    room = Room("lockers", -15, -8.3, -15, -3.3, 3.2)
    room.floor(DECK)
    room.walls(WALL)
    room.ceiling(PLASTER)
    for yaw in (WEST, EAST):
        with room.at((-11.8, 0, -9), yaw):
            props.locker_bank(room, 3)
    with room.on(EAST, -9):
        props.cubicles(room, 5)
    with room.on(NORTH, -11.2):
        props.locker_bank(room, 1)
        # Number 31 stands by itself, open, with a red cap in it.
        room.box((1.15, 0, 0.22), (0.55, 1, 0.44), IRON, skip="back bottom")
        room.box((1.15, 1, 0.03), (0.55, 1.05, 0.06), RUSTY, skip="back bottom")
        room.box((1.15, 2, 0.22), (0.55, 0.05, 0.44), IRON)
        room.ball((1.25, 1.03, 0.16), (0.1, 0.11, 0.1), RED, sides=6)
        room.panel((1.15, 1.75, 0.1), 0.3, 0.22, sign("31", ink=INK, ground=CREAM))
        with room.at((1.43, 1.52, 0.24), EAST):
            room.box((0, -0.52, 0), (0.48, 1.02, 0.03), LOCKERS, regions={"rest": (0, 20, 32, 44)})
    with room.on(WEST, -9), room.at((0, 0, 0.28)):
        props.table(room, 4.5, 0.46, 0.45)
    for z in (-6.5, -11.5):
        with room.on(WEST, z, 2.3):
            props.window(room, 0.9, reach=6)
    room.hang(NORTH, -13.5, 2.7, sign("SHOWERS"), 1.1)
    room.hang(WEST, -9, 1.8, NO_RUNNING, 1.1)
    with room.on(NORTH, -10, 2.6):
        props.alarm(room, reach=4)
    props.pendant(room, -11.8, -5)
    props.pendant(room, -12.4, -13)
    return room


def showers() -> Room:
    """White tile, and the valve that empties the pool."""
    room = Room("showers", -15, -8.3, -24, -15.3, 3)
    room.floor(DECK)
    room.walls(WHITE_TILE, trim=IRON)
    room.ceiling(PLASTER)
    room.box((-11.6, 0, -19.2), (0.3, 2.1, 3.6), WHITE_TILE, skip="bottom", cell=1.1)
    props.pipe(room, [(-14.85, 2.5, -23.8), (-14.85, 2.5, -15.4)], 0.05)
    for z in (-22.5, -20.8, -19.1, -17.4):
        with room.on(WEST, z):
            room.tube([(0, 1, 0.06), (0, 2.3, 0.06), (0, 2.4, 0.3), (0, 2.25, 0.5)], 0.025, RUSTY, sides=4, caps=False)
            room.lathe((0, 2.15, 0.5), [(0.13, 0), (0.03, 0.1)], ENAMEL, sides=6)
            room.box((0, 1.05, 0.1), (0.18, 0.05, 0.08), BRASS)
    with room.at((-13.2, 0.02, -20), (-math.pi / 2, 0, 0)):
        room.panel((0, 0, 0), 0.5, 0.5, GRATE)
    with room.on(NORTH, -12):
        props.pipe(room, [(0, 0, 0.25), (0, 3, 0.25)], 0.16, IRON)
        room.ball((0, 1.25, 0.28), 0.26, IRON, sides=6)
        room.tube([(0, 1.25, 0.4), (0, 1.25, 0.68)], 0.035, BRASS, sides=4)
    room.hang(NORTH, -10.9, 1.7, sign("POOL", "DRAIN", ground=SCARLET), 0.8)
    room.hang(EAST, -18, 1.6, TALLY, 2.4)
    room.hang(EAST, -21.5, 2.7, sign("POOL"), 0.65)
    with room.on(NORTH, -13, 2.4):
        props.alarm(room, reach=6)
    with room.on(SOUTH, -10, 2.2):
        props.window(room, 0.8, reach=6, power=0.5)
    props.pendant(room, -10, -20, drop=0.3)
    return room


def plant() -> Room:
    """Two boilers, and the main switch behind them."""
    room = Room("plant", 8.3, 17, -27.3, -15.3, 4)
    room.floor(CONCRETE)
    room.walls(BRICK, trim=RUSTY)
    room.ceiling(CONCRETE)
    for z in (-23.2, -19.2):
        with room.at((11.4, 0, z), EAST):
            props.boiler(room)
        room.shine((10.6, 0.7, z), ALARM, 3.5, 0.5)
    for y, radius in ((3.5, 0.14), (3.1, 0.08)):
        props.pipe(room, [(8.6, y, -27), (8.6, y, -15.6), (16.7, y, -15.6)], radius)
    with room.on(NORTH, 15):
        room.box(
            (0, 0.8, 0.1),
            (0.9, 1.35, 0.2),
            SWITCHBOARD,
            skip="back",
            regions={"rest": (1, 20, 3, 60), "front": (0, 0, 64, 96)},
        )
        props.pipe(room, [(0, 2.15, 0.1), (0, 4, 0.1)], 0.05)
        with room.at((-0.9, 2.3, 0)):
            props.alarm(room, reach=7, power=0.9)
    with room.on(NORTH, 12), room.at((0, 0, 0.4)):
        props.table(room, 1.8, 0.9, 0.7)
    for x, z in ((9, -26.7), (9.7, -26.8), (9, -16), (16.4, -16)):
        with room.at((x, 0, z), x):
            props.drum(room)
    room.hang(WEST, -19, 1.8, GAUGE, 0.5)
    room.hang(SOUTH, 13.5, 2.75, sign("LAUNDRY"), 1.1)
    props.pendant(room, 10, -21.2, drop=0.9)
    props.pendant(room, 14, -25.6, drop=0.9)
    return room


def laundry() -> Room:
    """Sheets that were hung up to dry in 1974."""
    room = Room("laundry", 8.3, 15, -15, -3.3, 3.2)
    room.floor(CONCRETE)
    room.walls(WALL, trim=RUSTY)
    room.ceiling(PLASTER)
    for z, lefts in ((-12, (11.6, 13.4)), (-9.3, (8.6, 10.2, 11.8)), (-6.6, (11.2, 13.2))):
        room.tube([(8.3, 2.35, z), (15, 2.35, z)], 0.015, ENAMEL, sides=3, caps=False)
        with room.at((0, 0, z)):
            for left in lefts:
                props.drape(room, left, 1.45, 2.35, SHEET)
    for x, z in ((9.1, -4.2), (9, -14.2), (14.2, -4.3)):
        with room.at((x, 0, z), z):
            props.basket(room)
    with room.on(WEST, -7.3), room.at((0, 0, 0.4)):
        props.table(room, 1.8, 0.9, 0.7, ENAMEL)
    for z in (-8, -13.3):
        with room.on(EAST, z, 2.2):
            props.window(room, 1, reach=7)
    room.hang(WEST, -11, 1.7, daub("ALL", "OUT"), 1.1)
    props.pendant(room, 11.5, -8)
    props.pendant(room, 11.5, -13.4)
    return room


def office() -> Room:
    """The manager's desk, and the watchman's monitor on it."""
    room = Room("office", 4.3, 8.6, 0, 5, 3)
    room.floor(WOOD)
    room.walls(WALL)
    room.ceiling(PLASTER)
    with room.on(EAST, 2.5), room.at((0, 0, 0.5)):
        props.table(room, 2.6, 0.85, 0.95)
        room.box((0, 0.85, -0.05), (0.7, 0.12, 0.5), RUSTY, skip="bottom")
        room.box((0, 0.97, -0.05), (0.86, 0.7, 0.6), WOOD, skip="bottom")
        room.box((0, 1.02, 0.255), (0.78, 0.6, 0.02), RUSTY, skip="back")
        room.shine((0, 1.35, 0.9), MOON, 3.5, 0.7)
        room.lathe((1, 0.85, -0.1), [(0.1, 0), (0.015, 0.05), (0.015, 0.35)], BRASS, sides=5, caps=False)
        room.lathe((1, 1.2, -0.1), [(0.17, 0), (0.07, 0.15)], GLOW, MAINS, sides=6)
        room.shine((0.9, 1.5, 0.3), MAINS, 5, 0.8)
    with room.at((6.9, 0, 4.1), 2):
        props.chair(room)
    for x in (5.2, 5.8):
        with room.on(NORTH, x):
            room.box((0, 0, 0.3), (0.55, 1.35, 0.6), IRON, skip="back bottom")
            for y in (0.3, 0.7, 1.1):
                room.box((0, y, 0.61), (0.2, 0.05, 0.03), BRASS, skip="back")
    with room.on(NORTH, 7), room.at((0, 0, 0.35)):
        props.table(room, 1.1, 0.85, 0.6)
    room.hang(NORTH, 7, 1.9, POSTER, 0.7)
    room.hang(SOUTH, 6.3, 2, CLOCK, 0.6)
    return room
