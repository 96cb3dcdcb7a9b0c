"""The lie of the land: the terrain's heights and cover, and the sea around it."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from kit import Mesh, Picture, add, export
from kit.light import tree_of
from kit.picture import blur
from mathutils import Vector
from surfaces import PLAIN, grass, sand

#: The terrain's side in metres, its heights along a side, and what black and white stand for. See game/island.lua.
SIZE, POINTS, LOW, HIGH = 96, 41, -3, 7
SUN = Vector((-0.55, -0.75, -0.4))
PATHS = [
    [(4, 32), (2, 22), (0, 12), (2, 4), (7, 0)],
    [(0, 12), (-9, 8), (-17, 6), (-23, 2)],
    [(2, 4), (14, 4), (22, 1), (27, -2)],
]


def coast(turn: float) -> float:
    """How far the shore is from the middle, in a direction."""
    return 37 - 2.5 * math.cos(4 * turn) + 1.5 * math.sin(3 * turn + 1)


def inland(x: float, z: float) -> float:
    """Metres from the shore, negative at sea."""
    return coast(math.atan2(x, z)) - math.hypot(x, z)


def height(x: float, z: float) -> float:
    """A shelving beach, rolling turf, and the windmill's hill."""
    far = inland(x, z)
    rise = min(max((far - 5) / 9, 0), 1)
    turf = rise * rise * (3 - 2 * rise) * (1.3 + 0.45 * math.sin(x * 0.27) * math.cos(z * 0.23))
    hill = 3 * min(1, 1.5 * math.exp(-((x + 23) ** 2 + (z + 2) ** 2) / 70)) * min(max(far / 7, 0), 1)
    return max(min(far * 0.16, 0.9), LOW) + turf + hill


def cover(scenery: Sequence[Mesh]) -> Picture:
    """Where the sand is (red) and where the scenery casts its shadows (green), for shaders/land.lua."""
    p, tree = Picture(192, 192, 0), tree_of([face for mesh in scenery for face in mesh.faces])
    scale = p.width / SIZE
    shadow, shore = np.zeros_like(p.x), np.zeros_like(p.x)
    for row, column in np.ndindex(p.x.shape):
        x, z = (column + 0.5) / scale - SIZE / 2, (row + 0.5) / scale - SIZE / 2
        shore[row, column] = inland(x, z)
        shadow[row, column] = tree.ray_cast(Vector((x, height(x, z) + 0.1, z)), -SUN)[0] is not None
    paths = sum(p.line([((x + SIZE / 2) * scale, (z + SIZE / 2) * scale) for x, z in path], 5) for path in PATHS)
    sandy = blur(np.clip(paths + (shore < 4 + p.noise(12) * 4), 0, 1))
    p.pixels[..., 0], p.pixels[..., 1] = sandy > 0.5, np.maximum(blur(shadow), np.clip(1.2 - shore, 0, 0.5))
    return p.reduce()


def sea() -> None:
    """Rings that follow the shore. A vertex's red says how far out it is, for shaders/sea.lua."""
    spokes, reaches = 48, (-2.5, 2, 7, 14, 24, 40, 70, 130, 260)
    for sector in range(8):
        turns = [(sector * spokes // 8 + n) * math.tau / spokes for n in range(spokes // 8 + 1)]
        rings = [[(math.sin(t) * (coast(t) + r), 0, math.cos(t) * (coast(t) + r)) for t in turns] for r in reaches]
        mesh = Mesh()
        mesh.loft(rings[::-1], PLAIN, closed=False)
        mesh.tint(lambda p: (min(max((2.5 - inland(p.x, p.z)) / 26.5, 0), 1), 0, 0))
        add(f"sea{sector}", mesh)


def build(assets: Path, scenery: Sequence[Mesh]) -> None:
    """Saves the terrain's pictures, and the sea."""
    p = Picture(POINTS, POINTS)
    heights = np.vectorize(height)((p.x / (POINTS - 1) - 0.5) * SIZE, (p.y / (POINTS - 1) - 0.5) * SIZE)
    p.ramp([0, 0xFFFFFF], (heights - LOW) / (HIGH - LOW)).save(assets / "heights.png")
    cover(scenery).save(assets / "cover.png")
    Picture(128, 64).paste(grass().reduce(), 0, 0).paste(sand().reduce(), 64, 0).save(assets / "ground.png")
    sea()
    export(assets / "sea.glb", normals=False)
