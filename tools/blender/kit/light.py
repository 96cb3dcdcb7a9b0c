"""Baking light, shadow and occlusion into vertex colours."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from .colour import Colour, rgb, times
from .mesh import Corner, Face, Mesh, Vec

#: How far from its surface a vertex is sampled, so that the surface does not shadow itself.
LIFT = 0.03


@dataclass(frozen=True)
class Lamp:
    """Light from a point, fading to nothing at `reach`."""

    pos: Vec
    colour: Colour
    reach: float
    power: float = 1.0

    def seen_from(self, place: Vector) -> tuple[Vector, float, float]:
        """The way to the light, its distance, and its strength at `place`."""
        offset = Vector(self.pos) - place
        return offset.normalized(), offset.length, self.power * max(0.0, 1 - offset.length / self.reach) ** 1.5


@dataclass(frozen=True)
class Sun:
    """Light that travels along `dir` everywhere."""

    dir: Vec
    colour: Colour
    power: float = 1.0

    def seen_from(self, _place: Vector) -> tuple[Vector, float, float]:
        """The way to the light, its distance, and its strength."""
        return -Vector(self.dir).normalized(), 1e4, self.power


def bake(
    meshes: Sequence[Mesh], lights: Sequence[Lamp | Sun] = (), ambient: Colour = 0xFFFFFF,
    occlusion: float = 0.7, reach: float = 1.0, rays: int = 16, blockers: Sequence[Mesh] | None = None,
) -> None:  # fmt: skip
    """Multiplies vertex colours by the light that reaches them. With no lights, it bakes occlusion alone.

    Surfaces within `reach` darken a vertex by up to `occlusion`. The meshes shadow each other, unless `blockers`
    says what does. Unlit materials neither take light nor block it.
    """
    tree = tree_of([face for mesh in blockers or meshes for face in mesh.faces if not face.material.unlit])
    dome = hemisphere(rays)
    for place, normal, corners in samples(meshes):
        turn = normal.to_track_quat("Z", "Y")
        hits = [tree.ray_cast(place, turn @ ray, reach)[3] for ray in dome]
        openness = 1 - occlusion * sum(1 - (hit / reach) ** 2 for hit in hits if hit is not None) / rays
        total = Vector(rgb(ambient))
        for light in lights:
            way, distance, strength = light.seen_from(place)
            facing = way.dot(normal)
            if strength > 0 and facing > 0 and tree.ray_cast(place, way, distance - LIFT)[0] is None:
                total += Vector(rgb(light.colour, strength * math.sqrt(facing)))
        for corner in corners:
            corner.colour = times(corner.colour, tuple(total * openness))


def samples(meshes: Sequence[Mesh]) -> list[tuple[Vector, Vector, list[Corner]]]:
    """The places to measure light at, each with its normal and the corners that share it."""
    groups: dict[tuple, list[tuple[Face, Corner]]] = defaultdict(list)
    for face in (face for mesh in meshes for face in mesh.faces if not face.material.unlit):
        side = None if face.smooth else tuple(round(n, 2) for n in face.normal)
        for corner in face.corners:
            groups[tuple(round(p, 3) for p in corner.pos), side].append((face, corner))
    found = []
    for group in groups.values():
        pos = group[0][1].pos
        normal = sum((face.normal for face, _ in group), Vector()).normalized()
        # A vertex on an edge is sampled a little inside its faces, or it would be inside the wall that it meets.
        inward = sum(((c.pos - pos).normalized() for face, _ in group for c in face.corners), Vector()) / len(group)
        found.append((pos + (normal + inward) * LIFT, normal, [corner for _, corner in group]))
    return found


def tree_of(faces: Sequence[Face]) -> BVHTree:
    """Faces to cast rays at."""
    points: list[Vector] = []
    polygons = []
    for face in faces:
        polygons.append(range(len(points), len(points) + len(face.corners)))
        points += [corner.pos for corner in face.corners]
    return BVHTree.FromPolygons(points, polygons)


def hemisphere(count: int) -> list[Vector]:
    """Directions about +Z in a sunflower spiral, denser towards the pole."""
    golden_angle = math.pi * (3 - math.sqrt(5))
    rings = [(math.sqrt((index + 0.5) / count), index * golden_angle) for index in range(count)]
    return [Vector((r * math.cos(turn), r * math.sin(turn), math.sqrt(1 - r * r))) for r, turn in rings]
