"""The plan of the building, and the walls, floors and ceilings that follow from it. North is -Z."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kit import Lamp, Material, Mesh
from mathutils import Matrix
from surfaces import WOOD

#: The level's vertex colours hold three circuits of light, one to a channel, which the game colours and switches.
ALARM, MAINS, MOON = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)

DOOR_WIDTH, DOOR_HEIGHT, HALF_WALL = 1.3, 2.3, 0.15

#: The way that something on each wall faces.
NORTH, SOUTH, WEST, EAST = 0.0, math.pi, math.pi / 2, -math.pi / 2


@dataclass(frozen=True)
class Doorway:
    """A gap in the wall between two rooms. It has a door if `leaf` names one, which opens at the stage `opens`."""

    rooms: tuple[str, str]
    x: float
    z: float
    yaw: float
    leaf: str = ""
    opens: str = ""


DOORWAYS = [
    Doorway(("foyer", "corridor"), 0, -0.15, NORTH),
    Doorway(("foyer", "office"), 4.15, 2.5, WEST, "wood", "wheel"),
    Doorway(("corridor", "hall"), 0, -3.15, NORTH, "wood", "wheel"),
    Doorway(("corridor", "lockers"), -11.5, -3.15, NORTH, "wood"),
    Doorway(("corridor", "laundry"), 11.5, -3.15, NORTH, "steel", "power"),
    Doorway(("lockers", "showers"), -13.5, -15.15, NORTH),
    Doorway(("showers", "hall"), -8.15, -21.5, WEST, "wood"),
    Doorway(("hall", "plant"), 8.15, -21.5, WEST, "steel", "power"),
    Doorway(("plant", "laundry"), 13.5, -15.15, NORTH),
]


class Room(Mesh):
    """A mesh with a footprint and lamps."""

    def __init__(self, name: str, west: float, east: float, north: float, south: float, height: float) -> None:
        super().__init__()
        self.name, self.height = name, height
        self.west, self.east, self.north, self.south = west, east, north, south
        self.lamps: list[Lamp] = []
        self.doorways = [way for way in DOORWAYS if name in way.rooms]
        # Walls and floors are cut at the same places, so that snapping opens no cracks between them.
        self.xs = cuts(west, east, [way.x for way in self.doorways if way.yaw == NORTH])
        self.zs = cuts(north, south, [way.z for way in self.doorways if way.yaw == WEST])

    @contextmanager
    def on(self, wall: float, along: float, height: float = 0) -> Iterator[Mesh]:
        """The frame of a place on a wall: +Z points into the room."""
        x, z = {
            NORTH: (along, self.north), SOUTH: (along, self.south), WEST: (self.west, along), EAST: (self.east, along),
        }[wall]  # fmt: skip
        with self.at((x, height, z), wall):
            yield self

    def hang(self, wall: float, along: float, height: float, picture: Material, width: float) -> None:
        """A sign on a wall."""
        assert picture.picture
        with self.on(wall, along, height):
            self.panel((0, 0, 0.04), width, width * picture.picture.height / picture.picture.width, picture, cell=1)

    def shine(
        self, pos: tuple[float, float, float], circuit: tuple[float, float, float], reach: float, power: float
    ) -> None:
        """A lamp to bake, placed in the current frame."""
        self.lamps.append(Lamp((self.frame @ Matrix.Translation(pos)).translation, circuit, reach, power))

    def floor(self, material: Material, hole: tuple[float, float, float, float] = (0, 0, 0, 0)) -> None:
        """The floor, less a hole given as west, east, north, south."""
        for x0, x1 in pairs(self.xs):
            for z0, z1 in pairs(self.zs):
                if not (hole[0] < (x0 + x1) / 2 < hole[1] and hole[2] < (z0 + z1) / 2 < hole[3]):
                    self.face([(x0, 0, z1), (x1, 0, z1), (x1, 0, z0), (x0, 0, z0)], material)
        for way in self.doorways:
            with self.at((way.x, 0, way.z), self.facing(way)):
                half = DOOR_WIDTH / 2
                self.face([(-half, 0, HALF_WALL), (half, 0, HALF_WALL), (half, 0, 0), (-half, 0, 0)], material)

    def ceiling(self, material: Material) -> None:
        """A flat ceiling."""
        y = self.height
        for x0, x1 in pairs(self.xs):
            for z0, z1 in pairs(self.zs):
                self.face([(x0, y, z0), (x1, y, z0), (x1, y, z1), (x0, y, z1)], material)

    def walls(self, material: Material, above: Material | None = None, trim: Material = WOOD) -> None:
        """Four walls with their doorways framed. They are of `above` from four metres up."""
        rim = [(x, self.north) for x in self.xs] + [(self.east, z) for z in self.zs[1:]]
        rim += [(x, self.south) for x in self.xs[-2::-1]] + [(self.west, z) for z in self.zs[-2::-1]]
        levels = [y for y in (0, 1.15, DOOR_HEIGHT, 4) if y < self.height] + [self.height]
        for (x0, z0), (x1, z1) in pairs(rim):
            gap = any(math.hypot((x0 + x1) / 2 - way.x, (z0 + z1) / 2 - way.z) < 0.6 for way in self.doorways)
            for y0, y1 in pairs(levels):
                if not (gap and y0 < DOOR_HEIGHT):
                    skin = above if above and y0 >= 4 else material
                    self.face([(x0, y0, z0), (x1, y0, z1), (x1, y1, z1), (x0, y1, z0)], skin)
        for way in self.doorways:
            with self.at((way.x, 0, way.z), self.facing(way)):
                for side in (-1, 1):
                    post = (side * (DOOR_WIDTH / 2 + 0.04), 0, 0.11)
                    self.box(post, (0.16, DOOR_HEIGHT, 0.22), trim, skip="top bottom back", cell=1.2)
                self.box((0, DOOR_HEIGHT - 0.04, 0.12), (DOOR_WIDTH + 0.34, 0.2, 0.24), trim, skip="top back")

    def facing(self, way: Doorway) -> float:
        """The yaw that looks from a doorway into this room."""
        if way.yaw == NORTH:
            return NORTH if way.z < self.north else SOUTH
        return WEST if way.x < self.west else EAST


def cuts(start: float, end: float, doors: list[float]) -> list[float]:
    """Every whole metre from `start` to `end`, moved aside for the edges of doors."""
    fixed = [start, end] + [door + side * DOOR_WIDTH / 2 for door in doors for side in (-1, 1)]
    metres = [m for m in range(math.ceil(start), math.ceil(end)) if all(abs(m - edge) > 0.45 for edge in fixed)]
    return sorted(fixed + metres)


def pairs(items: list) -> list[tuple]:
    """Each item with the next."""
    return list(zip(items, items[1:]))
