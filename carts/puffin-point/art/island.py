"""The island: its scenery, with the sunlight baked in, and its markers."""

import math
import random
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import course
import ground
import scenery
from course import land
from kit import Mesh, Sun, add, bake, export, marker, mix
from kit.mesh import Vec
from surfaces import BLUE, CORAL, PLAIN, ROCK, TEAL, WOOD

GREEN, LIME, PINK = 0x60E068, 0xB8F858, 0xFFC8D8
TREES = [
    (-13, 19, PINK), (17, 12, GREEN), (21, 17, LIME), (-9, 1, LIME), (-14, -8, GREEN), (22, -9, PINK),
    (-25, 13, GREEN), (24, -18, GREEN), (-21, -19, PINK), (-15, -25, LIME), (25, 8, LIME), (18, -26, LIME),
]  # fmt: skip


class Lots:
    """Meshes by the square of the map that they stand in, so that what is out of view is not drawn."""

    def __init__(self) -> None:
        self.meshes: dict[tuple[int, int], Mesh] = defaultdict(Mesh)

    def put(self, shape: Callable[..., None], pos: Vec, *details: object, rot: float = 0, scale: float = 1) -> None:
        """Builds a shape at a place."""
        mesh = self.meshes[pos[0] // 20, pos[2] // 20]
        with mesh.at(pos, rot, scale):
            shape(mesh, *details)


def boulder(m: Mesh) -> None:
    """Half buried."""
    m.ball((0, 0.2, 0), (1.2, 0.9, 1), ROCK, sides=6, smooth=False)


def surf(m: Mesh, radius: float) -> None:
    """White water round the foot of a stack."""
    m.lathe((0, 0.1, 0), [(radius + 1.1, 0), (radius - 0.5, 0.05)], PLAIN, 0xF0FFFF, sides=11, caps=False)


def flagpole(m: Mesh) -> None:
    """Holds up the bunting."""
    m.box((0, -0.5, 0), (0.2, 5.5, 0.2), WOOD, skip="bottom")


def far_isles() -> Mesh:
    """Hills on the horizon, coloured by the haze."""
    m = Mesh()
    for turn in (0.3, 0.5, 1.4, 2.2, 2.4, 3.5, 3.7, 4.5, 5.3, 5.45):
        size = (random.uniform(18, 30), random.uniform(10, 24), random.uniform(18, 30))
        with m.at((math.sin(turn) * 200, 0, math.cos(turn) * 200), turn, size):
            m.lathe((0, 0, 0), [(1, 0), (0.65, 0.45), (0.3, 0.9), (0, 1)], PLAIN, sides=6, caps=False)
    m.tint(lambda p: mix(0xB0E4F4, 0x68B0C8, p.y / 16))
    return m


def furnish(solid: Lots, slender: Lots, trim: Lots) -> None:
    """Puts everything in its place. The camera passes through what is slender, and Pip too through the trim."""
    for x, z, radius, top in (*course.STEPS, *course.STACKS, course.SKERRY, (-47, -22, 4, 6), (-42, -31, 2.4, 3)):
        solid.put(scenery.crag, (x, 0, z), radius, max(ground.height(x, z) - 1.5, -0.6), top)
        if ground.inland(x, z) < 0:
            trim.put(surf, (x, 0, z), radius)
    solid.put(scenery.lighthouse, course.TOWER)
    solid.put(scenery.windmill, course.MILL)
    solid.put(scenery.wreck, course.WRECK, rot=course.WRECK_YAW)
    slender.put(scenery.rigging, course.WRECK, rot=course.WRECK_YAW)
    solid.put(scenery.jetty, (4, 0, 31), 16)
    for x, z, yaw, roof in ((-7, 16, 0.9, CORAL), (9, 15, -math.pi / 2, BLUE), (-5, -3, 0.3, TEAL)):
        solid.put(scenery.cottage, land(x, z), roof, rot=yaw)
    for x, z in ((-4.5, 20.5), (6, 19), (7.2, 19.4), (-22, 28.5), (-8.5, 0)):
        solid.put(scenery.barrel, land(x, z))
    for x, z in ((-4, 24), (7, 23)):
        slender.put(flagpole, land(x, z))
    for start, end in ((land(-4, 24, 5), land(7, 23, 5)), (land(7, 23, 5), land(9, 17.5, 4.4))):
        trim.put(scenery.bunting, (0, 0, 0), start, end)
    for x, z, colour in TREES:
        solid.put(scenery.tree, land(x, z), colour, rot=x, scale=random.uniform(1, 1.3))
    solid.put(scenery.tree, (-47, 6, -22), PINK)
    for x, z in ((12, 31), (26, 25), (28, 24), (-10, 33), (-33, 8), (33, 6), (-28, -24), (15, -2), (-12, -13)):
        solid.put(boulder, land(x, z), rot=z, scale=random.uniform(0.7, 1.4))
    for _ in range(170):
        x, z = random.uniform(-32, 32), random.uniform(-32, 32)
        tops = [top for cx, cz, radius, top in course.STEPS if math.hypot(x - cx, z - cz) < radius - 0.6]
        if ground.inland(x, z) > 8:
            trim.put(scenery.clump, (x, max([ground.height(x, z), *tops]), z), random.randrange(3), rot=x)


def build(assets: Path) -> None:
    """Lights and exports it."""
    random.seed(7)
    solid, slender, trim = Lots(), Lots(), Lots()
    furnish(solid, slender, trim)
    meshes = [*solid.meshes.values(), *slender.meshes.values()]
    bake(meshes, [Sun(ground.SUN, 0xFFE098, 0.36)], ambient=0xB4B4E0, occlusion=0.25, reach=1.5)
    ground.build(assets, meshes)
    for name, lots in (("solid", solid), ("slender", slender), ("trim", trim)):
        parent = marker(name)
        for index, mesh in enumerate(lots.meshes.values()):
            add(f"{name}{index}", mesh, parent=parent)
    course.build()
    export(assets / "island.glb", normals=False)
    add("far_isles", far_isles())
    export(assets / "far_isles.glb", normals=False)
