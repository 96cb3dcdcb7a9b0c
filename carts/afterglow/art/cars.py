"""Three bodies, each in two teams' colours, and the things that they race for."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from kit import Material, Mesh, Picture, add, export
from surfaces import ACID, CYAN, INK, NEON, ORANGE, PAPER, PINK, PLAIN


@dataclass
class Body:
    """A car's shape."""

    #: From tail to nose: z, half the width, the height of the wings, and the height of the middle.
    stations: list[tuple[float, float, float, float]]
    #: From back to front: z, half the width and the height of the glass.
    cabin: list[tuple[float, float, float]]
    spoiler: float
    fins: bool


WEDGE = Body(
    [(-2, 1, 0.86, 0.8), (-1.25, 1.1, 0.95, 0.86), (0, 0.96, 0.7, 0.76), (1.25, 1, 0.8, 0.6), (2.2, 0.8, 0.34, 0.32)],
    [(-1.6, 0.4, 0.86), (-0.6, 0.62, 1.24), (0.15, 0.62, 1.2), (1.15, 0.5, 0.62)], 1.3, False,
)  # fmt: skip
ARROW = Body(
    [(-2, 1.05, 0.78, 0.7), (-1.25, 1.15, 0.92, 0.74), (0, 0.8, 0.56, 0.7), (1.25, 1, 0.8, 0.5), (2.4, 0.5, 0.3, 0.3)],
    [(-1.9, 0.12, 0.76), (-0.5, 0.46, 1.2), (0.3, 0.46, 1.12), (1.3, 0.25, 0.52)], 0, True,
)  # fmt: skip
BRUTE = Body(
    [(-2, 1, 0.94, 0.98), (-1.25, 1.12, 1, 1), (0, 1.04, 0.86, 0.9), (1.25, 1.1, 0.86, 0.9), (2.1, 0.95, 0.62, 0.66)],
    [(-1.7, 0.7, 0.98), (-0.9, 0.74, 1.42), (0, 0.74, 1.4), (0.7, 0.76, 0.88)], 1.16, False,
)  # fmt: skip
TEAMS = {
    "kitsune": (WEDGE, PINK, PAPER), "volta": (ARROW, 0x18A8FF, ACID), "fizz": (BRUTE, ORANGE, INK),
    "mantis": (ARROW, 0x70F030, INK), "orca": (BRUTE, PAPER, 0x2838C0), "owl": (WEDGE, 0x8840FF, ACID),
}  # fmt: skip


def livery(number: int, paint: int, stripe: int) -> Picture:
    """The top on the left half. On the right, from the top down: the side, and the tail."""
    top, side, tail = (Picture(64, height, paint) for height in (128, 32, 32))
    middle = abs(top.x - 31.5)
    top.paint(stripe, (abs(middle - 5) < 3) | ((middle > 18) & (abs(top.y + middle - 68) < 5)))
    top.paint(INK, (abs(middle - 19) < 4) * (abs(top.y - 32) < 7) * (top.y % 3 == 0))
    top.paint(PAPER, top.ellipse(32, 22, 9)).paint(INK, top.text(str(number), 32, 17, 11, 2))
    side.paint(stripe, side.polygon([(0, 6), (20, 6), (34, 20), (64, 22), (64, 25), (26, 25), (14, 14), (0, 14)]))
    side.paint(INK, side.y > 25).paint(INK, side.polygon([(22, 15), (28, 22), (22, 22)]))
    tail.paint(INK, tail.rect(3, 9, 58, 9) + tail.rect(0, 23, 64, 9)).paint(0x585078, (tail.y > 24) * (tail.x % 8 == 4))
    tail.paint(stripe, tail.rect(0, 20, 64, 2)).paint(PAPER, tail.text(f"0{number}", 32, 10, 7, 1, 2))
    return Picture(128, 128, paint).paste(top, 0, 0).paste(side, 64, 0).paste(tail, 64, 32).reduce()


def shell(body: Body, paint: Material) -> Mesh:
    """The painted parts, with the livery projected from above, beside and behind."""
    mesh, rings = Mesh(), []
    for z, wide, wing, middle in body.stations:
        half = [(wide * 0.92, 0.16), (wide, wing * 0.7), (wide * 0.82, wing), (wide * 0.4, middle)]
        rings.append([(x, y, z) for x, y in half] + [(-x, y, z) for x, y in half[::-1]])
    mesh.loft(rings, paint)
    deck = body.stations[0][2]
    if body.spoiler:
        mesh.box((0, body.spoiler, -1.85), (2.1, 0.07, 0.55), paint)
    for side in (-1, 1):
        with mesh.at((side * 0.92, deck - 0.1, -1.7), (0, math.pi / 2, 0)):
            tall = 0.75 if body.fins else body.spoiler - deck + 0.24
            mesh.prism([(-0.7, 0), (0.3, 0), (0.55, tall), (0.05, tall)], -0.04, 0.04, paint)
    for face in mesh.faces:
        normal = face.normal
        for corner in face.corners:
            x, y, z = corner.pos
            down = float(np.clip(1 - y / 1.05, 0.02, 0.98)) / 4
            if normal.z < -0.8:
                corner.uv = (0.75 - x / 4.6, 0.25 + down)
            elif abs(normal.x) > 0.75:
                corner.uv = (0.51 + (z + 2.3) / 10, down)
            else:
                corner.uv = (0.25 - x / 4.8, (2.45 - z) / 4.8)
    return mesh


def glass(body: Body) -> Mesh:
    """The cabin, which reflects more than the paint does."""
    mesh = Mesh()
    rings = [[(w, 0.55, z), (w * 0.75, y, z), (-w * 0.75, y, z), (-w, 0.55, z)] for z, w, y in body.cabin]
    mesh.loft(rings, PLAIN, 0x101838, caps=False)
    return mesh


def trim(body: Body, colour: int) -> Mesh:
    """Wheels and lamps, which do not reflect."""
    mesh, (nose, wide, wing, _) = Mesh(), body.stations[-1]
    for side in (-1, 1):
        with mesh.at(scale=(side, 1, 1)):
            for z, radius in ((-1.25, 0.43), (1.25, 0.37)):
                with mesh.at((0.72, radius, z), (0, 0, -math.pi / 2)):
                    mesh.lathe((0, 0, 0), [(radius, 0), (radius, 0.44)], PLAIN, 0x181420)
                    mesh.lathe((0, 0.45, 0), [(radius * 0.72, 0), (0, 0.01)], PLAIN, colour, caps=False)
                    mesh.lathe((0, 0.47, 0), [(radius * 0.5, 0), (0, 0.03)], PLAIN, 0x383050, 5, caps=False)
            mesh.panel((0.7, 0.62, -2.03), 0.44, 0.17, NEON, 0xFF4838)
            mesh.panel((wide * 0.6, wing * 0.78, nose + 0.02), wide * 0.5, 0.11, NEON, 0xFFFFD0)
    return mesh


def build(assets: Path) -> None:
    """Exports the cars, the pickup, the mine and the cup."""
    for number, (name, (body, paint, stripe)) in enumerate(TEAMS.items(), 1):
        add("shell", shell(body, Material("paint", livery(number, paint, stripe))))
        add("glass", glass(body))
        add("trim", trim(body, paint))
        export(assets / f"cars/{name}.glb")

    pickup, mine, cup = Mesh(), Mesh(), Mesh()
    pickup.lathe((0, 0, 0), [(0, -1), (0.8, 0), (0, 1)], PLAIN, ACID, 4, smooth=False, caps=False)
    pickup.lathe((0, 0, 0), [(1.15, -0.08), (1.15, 0.08)], NEON, CYAN, 6, caps=False)
    mine.ball((0, 0, 0), 0.55, PLAIN, INK, 6)
    for spike in range(6):
        with mine.at(rot=(1.1 + spike % 2 * 0.9, spike * math.tau / 6, 0)):
            mine.lathe((0, 0.4, 0), [(0.2, 0), (0, 0.7)], NEON, 0xFF3030, 3, caps=False)
    stem = [(0.5, 0), (0.45, 0.15), (0.1, 0.35), (0.16, 0.6), (0.1, 0.75)]
    bowl = [(0.5, 1.1), (0.62, 1.8), (0.5, 1.75), (0, 1.2)]
    cup.lathe((0, 0, 0), stem + bowl, PLAIN, sides=12)
    for side in (-1, 1):
        cup.tube([(side * x, y, 0) for x, y in ((0.55, 1.6), (0.95, 1.75), (1, 1.3), (0.4, 1))], 0.06, PLAIN)
    for name, mesh in (("pickup", pickup), ("mine", mine), ("cup", cup)):
        add(name, mesh)
        export(assets / f"{name}.glb")
