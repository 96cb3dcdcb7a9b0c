"""Furniture and fittings. Each stands at the origin of the room's current frame, and faces +Z."""

import math

from kit import Material, Mesh
from kit.mesh import Vec
from shell import ALARM, MAINS, MOON, Room
from signs import FIREBOX, GAUGE, LOCKERS, WINDOW
from surfaces import BRICK, CURTAIN, ENAMEL, GLOW, IRON, RED, RUSTY, WOOD


def pendant(room: Room, x: float, z: float, drop: float = 0.5, reach: float = 6, power: float = 0.8) -> None:
    """A mains lamp under an enamel shade."""
    with room.at((x, room.height - drop, z)):
        room.tube([(0, 0.1, 0), (0, drop, 0)], 0.015, RUSTY, sides=3, caps=False)
        room.lathe((0, 0, 0), [(0.28, 0), (0.05, 0.16)], IRON, sides=6)
        room.ball((0, -0.04, 0), 0.1, GLOW, MAINS, sides=5)
        room.shine((0, -0.3, 0), MAINS, reach, power)


def alarm(room: Room, reach: float = 5, power: float = 0.8) -> None:
    """A red bulkhead light, which runs on its own battery."""
    room.box((0, -0.11, 0.03), (0.32, 0.22, 0.06), RUSTY, skip="back")
    room.ball((0, 0, 0.08), (0.12, 0.08, 0.08), GLOW, ALARM, sides=6)
    room.shine((0, -0.05, 0.5), ALARM, reach, power)


def window(room: Room, width: float, reach: float = 7, power: float = 0.6) -> None:
    """An arched window, centred on the origin."""
    room.panel((0, 0, 0.04), width, width * 1.5, WINDOW, MOON)
    room.box((0, -width * 0.75 - 0.08, 0.07), (width + 0.2, 0.08, 0.14), ENAMEL, skip="back")
    room.shine((0, 0, 0.9), MOON, reach, power)


def table(mesh: Mesh, width: float, height: float, depth: float, top: Material = WOOD) -> None:
    """A table, or a bench."""
    mesh.box((0, height - 0.06, 0), (width, 0.06, depth), top, cell=1.2)
    for x in (-1, 1):
        for z in (-1, 1):
            foot = (x * (width / 2 - 0.1), 0, z * (depth / 2 - 0.05))
            mesh.box(foot, (0.06, height - 0.06, 0.06), IRON, skip="top bottom")


def chair(mesh: Mesh, seat: float = 0.46) -> None:
    """A kitchen chair. With a high seat it has rungs, and is the attendant's."""
    table(mesh, 0.6, seat, 0.5)
    for x in (-0.22, 0.22):
        mesh.box((x, seat, -0.22), (0.05, 0.5, 0.05), IRON, skip="bottom")
    mesh.box((0, seat + 0.26, -0.19), (0.56, 0.2, 0.03), WOOD)
    for rung in range(1, int(seat / 0.3)):
        mesh.box((0, rung * 0.3, 0.2), (0.42, 0.04, 0.08), WOOD)


def locker_bank(mesh: Mesh, units: int) -> None:
    """A row of lockers with their backs at Z = 0."""
    for unit in range(units):
        x = (unit - (units - 1) / 2) * 1.6
        mesh.panel((x, 1.1, 0.45), 1.6, 1.9, LOCKERS, cell=1)
    mesh.box((0, 0.15, 0.225), (units * 1.6, 1.9, 0.45), IRON, skip="front back bottom", cell=1.6)
    mesh.box((0, 0, 0.2), (units * 1.6, 0.15, 0.4), RUSTY, skip="top back bottom", cell=1.6)


def drape(mesh: Mesh, left: float, width: float, top: float, material: Material = CURTAIN) -> None:
    """Cloth that hangs in folds."""
    folds = [(left + width * i / 4, 0.06 * (-1) ** i) for i in range(5)]
    mesh.loft([[(x, y, z) for x, z in folds] for y in (top - 1.7, top - 0.85, top)], material, closed=False)


def cubicles(mesh: Mesh, count: int) -> None:
    """Changing boxes, each deep enough to hide in."""
    for index in range(count + 1):
        x = (index - count / 2) * 1.5
        mesh.box((x, 0.15, 0.65), (0.07, 2.05, 1.3), IRON, skip="back bottom", cell=1.3)
        if index < count:
            with mesh.at((0, 0, 1.25)):
                drape(mesh, x + 0.04, 0.35 + 0.2 * (index % 2), 2.1)
    mesh.box((0, 2.1, 1.27), (count * 1.5, 0.16, 0.08), WOOD, skip="top", cell=1.5)


def pipe(mesh: Mesh, path: list[Vec], radius: float = 0.07, material: Material = RUSTY) -> None:
    """A run of pipe, with a length and a collar every two metres or so."""
    for start, end in zip(path, path[1:]):
        count = math.ceil(math.dist(start, end) / 2.2)
        points = [[a + (b - a) * step / count for a, b in zip(start, end)] for step in range(count + 1)]
        for a, b in zip(points, points[1:]):
            mesh.tube([a, b], radius, material, sides=5, caps=False, region=(0, 0, 32, 128))
            collar = [p + (q - p) * 0.1 / math.dist(a, b) for p, q in zip(a, b)]
            mesh.tube([a, collar], radius * 1.4, material, sides=5, caps=radius > 0.1, region=(0, 0, 32, 8))


def wheel(mesh: Mesh, radius: float = 0.24) -> None:
    """A valve's wheel, turning about Z."""
    rim = [(math.cos(i * math.tau / 10) * radius, math.sin(i * math.tau / 10) * radius, 0) for i in range(11)]
    mesh.tube(rim, 0.03, RED, sides=4, caps=False)
    for spoke in rim[:10:2]:
        mesh.tube([(0, 0, 0.04), spoke], 0.018, RED, sides=3, caps=False)


def boiler(mesh: Mesh) -> None:
    """A riveted drum on a brick bed, running back from its face."""
    mesh.box((0, 0, -2), (2, 0.6, 3.9), BRICK, skip="bottom", cell=1)
    for ring in range(4):
        path = [(0, 1.45, -ring - 1), (0, 1.45, -ring - 0.1), (0, 1.45, -ring - 0.1001), (0, 1.45, -ring)]
        mesh.tube(path[:2], 1.05, RUSTY, sides=10, caps=False, region=(0, 0, 320, 64))
        mesh.tube(path[2:], 1.1, IRON, sides=10, region=(0, 0, 320, 8))
    mesh.panel((0, 1.45, 0.03), 2.1, 2.1, FIREBOX, cell=1.1)
    mesh.panel((0.55, 2.6, 0.08), 0.4, 0.4, GAUGE)
    pipe(mesh, [(0, 2.4, -1), (0, 4, -1)], 0.22)


def basket(mesh: Mesh) -> None:
    """A laundry skip, heaped with towels."""
    mesh.box((0, 0.05, 0), (0.9, 0.75, 0.7), WOOD, taper=(1.15, 1.15), skip="bottom")
    mesh.ball((0, 0.8, 0), (0.45, 0.2, 0.35), ENAMEL, sides=6)


def drum(mesh: Mesh) -> None:
    """Chlorine."""
    mesh.lathe((0, 0, 0), [(0.3, 0), (0.3, 0.4), (0.32, 0.44), (0.3, 0.48), (0.3, 0.9)], IRON, sides=8)


def camera(mesh: Mesh) -> None:
    """A security camera, looking along +Z from just behind the origin."""
    mesh.box((0, -0.08, -0.35), (0.16, 0.16, 0.4), ENAMEL)
    mesh.ball((0.05, 0.1, -0.17), 0.025, GLOW, ALARM, sides=4)
