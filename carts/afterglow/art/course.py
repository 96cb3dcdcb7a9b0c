"""A road through a list of places, and all that follows it."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

import numpy as np
from kit import Colour, Lamp, Material, Mesh, Sun, add, bake, export, marker
from kit.mesh import Uv, Vec
from mathutils import Vector
from surfaces import CHEQUER, PAD, PLAIN, SIGNS

HALF = 9.0  # of the road's width
PIECE = 5.0  # the length of a piece of road
BLOCK = 100.0  # the side of the squares that scenery is cut into, so that those out of view cost nothing
UP = Vector((0, 1, 0))


def even_loop(points: Sequence[Vec]) -> np.ndarray:
    """A smooth closed curve near `points`, in equal steps."""
    line = np.array(points, dtype=float)
    for _ in range(5):
        middles = (9 * (line + np.roll(line, -1, 0)) - np.roll(line, 1, 0) - np.roll(line, -2, 0)) / 16
        line = np.stack([line, middles], axis=1).reshape(-1, 3)
    line = np.vstack([line, line[:1]])
    run = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])
    steps = np.linspace(0, run[-1], round(run[-1] / PIECE / 4) * 4, endpoint=False)
    return smooth(np.stack([np.interp(steps, run, axis) for axis in line.T], axis=1), 2)


def smooth(values: np.ndarray, reach: int) -> np.ndarray:
    """Each value of a loop, averaged with its neighbours."""
    return np.mean([np.roll(values, step, 0) for step in range(-reach, reach + 1)], axis=0)


class Course:
    """Places are counted in pieces of road from the start line, and in metres right of the middle."""

    def __init__(self, points: Sequence[Vec]) -> None:
        self.line = even_loop(points)
        self.count = len(self.line)
        ahead = np.roll(self.line, -1, 0) - np.roll(self.line, 1, 0)
        self.yaws = np.arctan2(ahead[:, 0], ahead[:, 2])
        #: Radians a piece, positive to the left.
        self.bends = smooth((np.roll(self.yaws, -1) - self.yaws + math.pi) % math.tau - math.pi, 4)
        self.banks = smooth(np.clip(self.bends * 2, -0.18, 0.18), 3)
        self.road, self.scenery = Mesh(), Mesh()
        self.lamps: list[Lamp | Sun] = []

    def crest(self, piece: int) -> None:
        """Raises a hump that throws cars into the air. Call it before building anything."""
        self.line[piece - 4 : piece + 3, 1] += [0.15, 0.5, 1.1, 1.9, 2.8, 1.9, 0.7]

    def at(self, piece: int, lane: float = 0, height: float = 0) -> Vector:
        """A place on or beside the road."""
        i = piece % self.count
        right = Vector((-math.cos(self.yaws[i]), self.banks[i], math.sin(self.yaws[i])))
        return Vector(self.line[i]) + right * lane + UP * height

    def facing(self, piece: int, lane: float = 0, turn: float = 0) -> AbstractContextManager[Mesh]:
        """A frame for scenery that faces the oncoming cars, in which +X is their right."""
        return self.scenery.at(self.at(piece, lane), float(self.yaws[piece % self.count]) + math.pi + turn)

    def nearest(self, x: float, z: float, pieces: Sequence[int] | None = None) -> tuple[int, float]:
        """The piece of road nearest to a place on the map, and how far off it is."""
        among = np.arange(self.count) if pieces is None else np.array(pieces)
        distances = np.hypot(self.line[among, 0] - x, self.line[among, 2] - z)
        return int(among[distances.argmin()]), float(distances.min())

    def sweep(
        self, mesh: Mesh, section: Sequence[Vec], material: Material, pieces: range | None = None,
        colour: Colour = 0xFFFFFF, mirror: bool = False, sideways: bool = False,
    ) -> None:  # fmt: skip
        """Draws (lane, height, share of the picture) points along the road. From left to right, they face up."""
        pieces = pieces or range(self.count)
        for points in [section, [(-x, y, u) for x, y, u in section[::-1]]][: 1 + mirror]:
            for piece in pieces:
                for a, b in zip(points, points[1:]):
                    corners = [(a, 0), (b, 0), (b, pieces.step), (a, pieces.step)]
                    uvs: list[Uv] = [(point[2], (piece % 8 + step) / 2) for point, step in corners]
                    places = [self.at(piece + step, *point[:2]) for point, step in corners]
                    mesh.face(places, material, colour, [uv[::-1] for uv in uvs] if sideways else uvs, smooth=True)

    def pave(self, tarmac: Material, barrier: Material) -> None:
        """Lays the road, its barriers and the start line."""
        self.sweep(self.road, [(HALF * (i / 2 - 1), 0, i / 4) for i in range(5)], tarmac)
        self.sweep(self.scenery, [(HALF, 0, 0.99), (HALF + 0.3, 1.3, 0.01)], barrier, mirror=True, sideways=True)
        for lane in (-HALF, 0):
            self.marking(0, lane, HALF, CHEQUER, 0.3)

    def marking(self, piece: int, left: float, width: float, region: Vec, length: float = 1) -> None:
        """Paints a sign on the road."""
        near = [self.at(piece, lane, 0.07) for lane in (left, left + width)]
        far = [place.lerp(self.at(piece + 1, lane, 0.07), length) for place, lane in zip(near, (left, left + width))]
        self.scenery.quad([*near, *far[::-1]], SIGNS, region=tuple(region), cell=2.6)

    def furnish(self, pads: Sequence[tuple[int, float]], pickups: Sequence[int]) -> None:
        """Places boost pads, and rows of weapons."""
        for piece, lane in pads:
            for step in (0, 1):
                self.marking(piece + step, lane - 2.25, 4.5, PAD)
            marker("pad", self.at(piece, lane), kind="pad", along=piece + 1, lane=lane)
        for piece in pickups:
            marker("pickups", self.at(piece), kind="pickups", along=piece)

    def glow(self, pos: Vec, colour: int, size: float, reach: float = 0) -> None:
        """A halo for the game to draw, in the scenery's current frame. With a `reach`, it also lights the road."""
        place = self.scenery.frame @ Vector(pos)
        marker("glow", place, kind="glow", color=colour, size=size)
        if reach:
            self.lamps.append(Lamp(place - UP, colour, reach, 1.7))

    def land(self, material: Material, height: Callable[[float, float], float], cell: int, margin: int) -> None:
        """Covers the map with ground, to `margin` metres from the road."""
        low, high = self.line.min(axis=0).astype(int) - margin, self.line.max(axis=0).astype(int) + margin
        for x in range(low[0], high[0], cell):
            for z in range(low[2], high[2], cell):
                spots = [(x, z), (x, z + cell), (x + cell, z + cell), (x + cell, z)]
                points = [(i, height(i, k), k) for i, k in spots]
                if self.nearest(x + cell / 2, z + cell / 2)[1] < margin and max(p[1] for p in points) > -5:
                    uvs = [(i / material.size, k / material.size) for i, k in spots]
                    self.scenery.face(points, material, uvs=uvs, smooth=True)

    def export(self, path: Path, sun: Sun, ambient: Colour) -> None:
        """Bakes the light, and writes the circuit with its collision mesh and its centre line."""
        bake([self.road, self.scenery], [sun, *self.lamps], ambient, occlusion=0.5, reach=4, rays=4)
        for name, mesh in (("road", self.road), ("scenery", self.scenery)):
            blocks: dict[tuple[float, float], Mesh] = defaultdict(Mesh)
            for face in mesh.faces:
                blocks[face.corners[0].pos.x // BLOCK, face.corners[0].pos.z // BLOCK].faces.append(face)
            parent = marker(name)
            for block in blocks.values():
                add("block", block, parent=parent)
        fence = Mesh()
        self.sweep(fence, [(HALF, -1, 0), (HALF, 9, 0)], PLAIN, mirror=True)
        add("fence", fence)
        marker("line")["points"] = [round(float(n), 3) for row in np.column_stack([self.line, self.banks]) for n in row]
        export(path, normals=False)
