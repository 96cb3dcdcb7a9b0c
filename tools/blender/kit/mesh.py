"""Building meshes from quads, boxes, lathed shapes, tubes and lofts."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from mathutils import Euler, Matrix, Vector, geometry

from .colour import Colour, Rgb, rgb, times
from .material import Material

Vec = Sequence[float]
Uv = tuple[float, float]
#: A part of a picture in pixels: x, y, width, height.
Region = tuple[float, float, float, float]
#: The bone that a vertex follows, or several with their shares.
Bones = str | dict[str, float]

WHITE = 0xFFFFFF


@dataclass
class Corner:
    """One corner of a face. Its `uv` is 0, 0 at the picture's top left, and 1, 1 at its bottom right."""

    pos: Vector
    uv: Uv
    colour: Rgb
    bones: Bones | None


@dataclass
class Face:
    """A polygon, anticlockwise from the front."""

    corners: list[Corner]
    material: Material
    smooth: bool

    @property
    def normal(self) -> Vector:
        """The way that it faces."""
        return geometry.normal([corner.pos for corner in self.corners])


def rotation(rot: float | Vec) -> Matrix:
    """A yaw, or angles about X, Y and Z that apply as the console's do: roll, then pitch, then yaw."""
    return Euler((0, rot, 0) if isinstance(rot, (int, float)) else rot, "ZXY").to_matrix().to_4x4()


class Mesh:
    """A list of faces. Shapes are added in the frame that `at` sets."""

    def __init__(self) -> None:
        self.faces: list[Face] = []
        self.frame = Matrix.Identity(4)
        self.bone: Bones | None = None

    @contextmanager
    def at(
        self, pos: Vec = (0, 0, 0), rot: float | Vec = 0, scale: float | Vec = 1, bone: Bones | None = None
    ) -> Iterator[Mesh]:
        """Places what is added inside the `with`, and hangs it on a bone. These nest. A negative scale mirrors."""
        before = self.frame, self.bone
        sizes = (scale,) * 3 if isinstance(scale, (int, float)) else scale
        self.frame = self.frame @ Matrix.Translation(pos) @ rotation(rot) @ Matrix.Diagonal((*sizes, 1))
        self.bone = bone or self.bone
        yield self
        self.frame, self.bone = before

    def face(
        self, points: Sequence[Vec], material: Material, colour: Colour = WHITE, uvs: Sequence[Uv] | None = None,
        smooth: bool = False, bones: Sequence[Bones | None] | None = None,
    ) -> None:  # fmt: skip
        """A polygon. With no `uvs`, the picture is projected along the nearest axis, so that neighbours line up."""
        places = [self.frame @ Vector(point) for point in points]
        uvs = uvs or project(places, material)
        corners = [
            Corner(place, uv, rgb(colour), bone or self.bone)
            for place, uv, bone in zip(places, uvs, bones or [None] * len(places))
        ]
        corners = [c for c, after in zip(corners, corners[1:] + corners[:1]) if (c.pos - after.pos).length > 1e-5]
        if len(corners) >= 3:
            self.faces.append(Face(corners[::-1] if self.frame.is_negative else corners, material, smooth))

    def quad(
        self, points: Sequence[Vec], material: Material, colour: Colour = WHITE, region: Region | None = None,
        cell: float = math.inf,
    ) -> None:  # fmt: skip
        """Bottom left, bottom right, top right, top left. It shows `region`, cut into cells of at most `cell`."""
        a, b, c, d = (Vector(point) for point in points)
        across, up = (max(1, math.ceil((end - a).length / cell - 1e-4)) for end in (b, d))
        for row in range(up):
            for column in range(across):
                steps = [((column + i) / across, (row + j) / up) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
                uvs = [within(region, material, s, 1 - t) for s, t in steps] if region else None
                self.face([a.lerp(b, s).lerp(d.lerp(c, s), t) for s, t in steps], material, colour, uvs)

    def panel(
        self, centre: Vec, width: float, height: float, material: Material, colour: Colour = WHITE,
        region: Region | None = None, cell: float = math.inf,
    ) -> None:  # fmt: skip
        """An upright rectangle that faces +Z and shows a whole picture or a region of it: a sign, a leaf."""
        x, y, z = centre
        points = [(x + i * width / 2, y + j * height / 2, z) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        self.quad(points, material, colour, region or whole(material), cell)

    def box(
        self, base: Vec, size: Vec, material: Material, colour: Colour = WHITE, taper: Uv = (1, 1), skip: str = "",
        regions: dict[str, Region] | None = None, cell: float = math.inf,
    ) -> None:  # fmt: skip
        """A box standing on `base`, whose top is scaled in X and Z by `taper`.

        Its sides are front (+Z), back, left, right, top and bottom. `skip` names those to leave out, and `regions`
        gives some their own part of the picture, with "rest" for all the others.
        """
        ring = ((-1, 1), (1, 1), (1, -1), (-1, -1))
        a, b, c, d, e, f, g, h = (
            Vector(base) + Vector((i * size[0] / 2 * scale[0], y, k * size[2] / 2 * scale[1]))
            for y, scale in ((0, (1, 1)), (size[1], taper))
            for i, k in ring
        )
        sides = {
            "front": (a, b, f, e), "right": (b, c, g, f), "back": (c, d, h, g),
            "left": (d, a, e, h), "top": (e, f, g, h), "bottom": (d, c, b, a),
        }  # fmt: skip
        regions = regions or {}
        for name, points in sides.items():
            if name not in skip.split():
                self.quad(points, material, colour, regions.get(name, regions.get("rest")), cell)

    def loft(
        self, rings: Sequence[Sequence[Vec]], material: Material, colour: Colour = WHITE, region: Region | None = None,
        smooth: bool = True, caps: bool = True, closed: bool = True, bones: Sequence[Bones] | None = None,
    ) -> None:  # fmt: skip
        """A skin over rings of equally many points, each anticlockwise as seen from the next.

        The picture, or `region` of it, wraps once round, with its bottom at the first ring. `bones` has an entry for
        each ring. Rings that are not `closed` make a sheet, such as a road.
        """
        region, count = region or whole(material), len(rings[0])
        spans, owners = count if closed else count - 1, bones or [None] * len(rings)
        for row in range(len(rings) - 1):
            for column in range(spans):
                steps = [(column + i, row + j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
                uvs = [within(region, material, i / spans, 1 - j / (len(rings) - 1)) for i, j in steps]
                points = [rings[j][i % count] for i, j in steps]
                self.face(points, material, colour, uvs, smooth, [owners[j] for _, j in steps])
        if caps and closed:
            for ring, owner, v in ((rings[0][::-1], owners[0], 0.97), (rings[-1], owners[-1], 0.03)):
                self.face(ring, material, colour, [within(region, material, 0.5, v)] * count, False, [owner] * count)

    def lathe(
        self, base: Vec, profile: Sequence[Uv], material: Material, colour: Colour = WHITE, sides: int = 8,
        region: Region | None = None, smooth: bool = True, caps: bool = True,
    ) -> None:  # fmt: skip
        """Spins (radius, height) pairs, bottom first, about Y. The middle of the picture faces +Z."""
        turns = [math.tau * side / sides for side in range(sides)]
        rings = [[Vector(base) + Vector((-math.sin(t) * r, y, -math.cos(t) * r)) for t in turns] for r, y in profile]
        self.loft(rings, material, colour, region, smooth, caps)

    def ball(
        self, centre: Vec, radius: float | Vec, material: Material, colour: Colour = WHITE, sides: int = 8,
        region: Region | None = None, smooth: bool = True,
    ) -> None:  # fmt: skip
        """A sphere, or with three radii an egg."""
        rows = max(3, sides * 2 // 3)
        profile = [(math.sin(math.pi * row / rows), -math.cos(math.pi * row / rows)) for row in range(rows + 1)]
        with self.at(centre, scale=radius):
            self.lathe((0, 0, 0), profile, material, colour, sides, region, smooth, caps=False)

    def tube(
        self, path: Sequence[Vec], radii: float | Sequence[float | Uv], material: Material, colour: Colour = WHITE,
        sides: int = 6, region: Region | None = None, smooth: bool = True, caps: bool = True,
        bones: Sequence[Bones] | None = None,
    ) -> None:  # fmt: skip
        """A pipe or limb along `path`, with one radius, or for each point a radius or a (wide, deep) pair."""
        points = [Vector(point) for point in path]
        sizes = [radii] * len(points) if isinstance(radii, (int, float)) else radii
        front = Vector((0, 1, 0) if abs((points[1] - points[0]).normalized().z) > 0.9 else (0, 0, 1))
        turns = [math.tau * side / sides for side in range(sides)]
        rings = []
        for index, (point, size) in enumerate(zip(points, sizes)):
            wide, deep = (size, size) if isinstance(size, (int, float)) else size
            before, after = points[max(index - 1, 0)], points[min(index + 1, len(points) - 1)]
            along = ((point - before).normalized() + (after - point).normalized()).normalized()
            right = along.cross(front).normalized()
            front = right.cross(along)
            rings.append([point - right * math.sin(t) * wide - front * math.cos(t) * deep for t in turns])
        self.loft(rings, material, colour, region, smooth, caps, bones=bones)

    def prism(
        self, outline: Sequence[Uv], back: float, front: float, material: Material, colour: Colour = WHITE
    ) -> None:
        """An anticlockwise outline in X and Y, which may be concave, thickened from `back` to `front` along Z."""
        self.face([(x, y, front) for x, y in outline], material, colour)
        self.face([(x, y, back) for x, y in outline[::-1]], material, colour)
        for a, b in zip(outline, [*outline[1:], outline[0]]):
            self.face([(*a, front), (*a, back), (*b, back), (*b, front)], material, colour)

    def include(self, other: Mesh) -> None:
        """Adds a copy of another mesh."""
        for face in other.faces:
            corners = [replace(c, pos=self.frame @ c.pos, bones=c.bones or self.bone) for c in face.corners]
            self.faces.append(replace(face, corners=corners[::-1] if self.frame.is_negative else corners))

    def warp(self, move: Callable[[Vector], Vec]) -> None:
        """Moves every vertex to where a function of its place says."""
        for face in self.faces:
            for corner in face.corners:
                corner.pos = Vector(move(corner.pos))

    def tint(self, colour_at: Callable[[Vector], Colour]) -> None:
        """Multiplies every vertex's colour by a function of its place."""
        for face in self.faces:
            for corner in face.corners:
                corner.colour = times(corner.colour, colour_at(corner.pos))


def whole(material: Material) -> Region:
    """All of a material's picture."""
    return (0, 0, material.picture.width, material.picture.height) if material.picture else (0, 0, 1, 1)


def within(region: Region, material: Material, u: float, v: float) -> Uv:
    """The texture coordinates of a place in a region."""
    _, _, width, height = whole(material)
    return ((region[0] + region[2] * u) / width, (region[1] + region[3] * v) / height)


def project(places: Sequence[Vector], material: Material) -> list[Uv]:
    """Texture coordinates seen along the axis nearest to a polygon's normal. A picture's bottom is at Y = 0."""
    _, _, width, height = whole(material)
    across, down = material.size, material.size * height / width
    x, y, z = geometry.normal(places)
    if abs(y) >= max(abs(x), abs(z)):
        return [(p.x / across, p.z / down) for p in places]
    if abs(x) > abs(z):
        return [(-p.z * math.copysign(1, x) / across, 1 - p.y / down) for p in places]
    return [(p.x * math.copysign(1, z) / across, 1 - p.y / down) for p in places]
