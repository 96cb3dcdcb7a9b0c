"""Lantern Lake's art: a shrine on an island, the gates that lead to it, the water and the sky."""

import math
import random
from pathlib import Path

from mathutils import Vector

from kit import Material, Mesh, Picture, add, bake, export, marker, mix, rgb

CART = Path(__file__).parent.parent
HORIZON = 0xC87888
SKY_RADIUS = 150
#: The height of the island's terrace above the water.
TERRACE = 1.8
dice = random.Random(7)


# Textures


def stone() -> Picture:
    picture = Picture(64, 64, 0x9C98A0)
    joints, tones = picture.bricks(32, 16)
    picture.shade(tones * 0.3 - 0.15).shade(picture.noise(8) * 0.3 - 0.15).paint(0x48444C, joints).emboss(1 - joints)
    return picture.paint(0x5C7C48, picture.blotches(4, cover=0.22) * 0.7).grain(0.07).reduce()


def rock() -> Picture:
    picture = Picture(64, 64, 0x88849C)
    cracks, tones = picture.cells(12)
    picture.shade(tones * 0.4 - 0.2).paint(0x403C50, cracks < 0.7).emboss((cracks > 1.5) * 1.0).grain(0.08)
    return picture.paint(0x587848, picture.blotches(3, cover=0.3) * 0.75).reduce()


def moss() -> Picture:
    picture = Picture(64, 64)
    picture.ramp([0x38603C, 0x58884C, 0x88A858], picture.noise(5, octaves=4)).grain(0.12)
    return picture.paint(0xF0B8C8, picture.random.rand(64, 64) > 0.975).reduce()


def lacquer() -> Picture:
    picture = Picture(32, 64, 0xE8482C)
    picture.shade(picture.noise(12, 2) * 0.3 - 0.15).paint(0x803020, picture.blotches(6, 3, cover=0.1) * 0.6)
    return picture.grain(0.04).reduce()


def tiles() -> Picture:
    picture = Picture(64, 64)
    ridges = abs(picture.x % 8 - 3.5) / 3.5
    picture.ramp([0x78B0B0, 0x407080, 0x1C3448], ridges).shade((picture.y % 16) / 16 * 0.35 - 0.2)
    return picture.paint(0x182838, (picture.y % 16 == 0) * 0.7).shade(picture.noise(4) * 0.3 - 0.15).reduce()


def screens() -> Picture:
    """Two paper screens in a red frame, lit from inside."""
    picture = Picture(64, 64)
    picture.ramp([0xE87830, 0xFFC060, 0xFFF0B0], picture.ellipse(32, 40, 44, 40, soft=0.9))
    picture.paint(0x70381C, (picture.x % 8 == 0) | (picture.y % 10 == 4))
    frame = 1 - picture.rect(5, 12, 25, 42) - picture.rect(34, 12, 25, 42)
    picture.paint(0x882820, frame).paint(0xB09888, picture.rect(5, 3, 54, 6)).paint(
        0x381818, picture.rect(0, 58, 64, 6)
    )
    return picture.grain(0.04).reduce()


def paper() -> Picture:
    picture = Picture(32, 32)
    picture.ramp([0xE85020, 0xFFA840, 0xFFF8C8], picture.y / 31).shade((picture.y % 6 == 0) * -0.15)
    return picture.reduce()


def blossom() -> Picture:
    picture = Picture(64, 64)
    for step in range(150):
        turn, reach = dice.random() * math.tau, 28 * math.sqrt(dice.random())
        x, y = 32 + math.cos(turn) * reach, 32 + math.sin(turn) * reach * 0.85
        colour = mix(0xB05888, 0xFFE8F0, step / 230 + (52 - y) / 110)
        picture.paint(colour, picture.ellipse(x, y, dice.uniform(1.6, 3.6)))
    return picture.reduce()


def ripples() -> Picture:
    picture = Picture(64, 64)
    waves = picture.noise(3, 9)
    return picture.ramp([0x182858, 0x283870, 0x384888, 0x9880B0], waves**1.6).reduce()


STONE, ROCK = Material("stone", stone(), size=2), Material("rock", rock(), size=4)
MOSS, RED = Material("moss", moss(), size=4), Material("lacquer", lacquer())
ROOF, PLAIN = Material("tiles", tiles(), size=2), Material("plain")
SCREEN, PAPER = Material("screens", screens(), unlit=True), Material("paper", paper(), unlit=True)
BLOSSOM = Material("blossom", blossom(), unlit=True, double_sided=True)
WATER, SKY = Material("water", ripples(), size=7, unlit=True), Material("sky", unlit=True, double_sided=True)


# Things to build with


def square(half: float, y: float, lift: float = 0) -> list[tuple[float, float, float]]:
    """A ring of 16 points round a square, with its corners turned up by `lift`."""
    edge = [(-1, 1), (-0.5, 1), (0, 1), (0.5, 1)]
    points = edge + [(z, -x) for x, z in edge] + [(-x, -z) for x, z in edge] + [(-z, x) for x, z in edge]
    return [(x * half, y + lift * abs(x * z) ** 2, z * half) for x, z in points]


def roof(mesh: Mesh, y: float, eaves: float, top: float, rise: float) -> None:
    rings = [square(eaves, y, 0.55), square(eaves * 0.55 + top * 0.45, y + rise * 0.3, 0.15), square(top, y + rise)]
    mesh.loft(rings, ROOF, region=(0, 0, 64 * round(eaves * 3), 64), caps=False)
    under = [square(top, y + 0.05), square(eaves, y - 0.14, 0.55), rings[0]]
    mesh.loft(under, RED, 0xC0A090, smooth=False, caps=False)


def pagoda(mesh: Mesh) -> None:
    y = 0.6
    mesh.box((0, 0, 0), (7, y, 7), STONE, skip="bottom", cell=1.8)
    for storey, half in enumerate((2.4, 2.0, 1.65, 1.3)):
        height = 2.5 if storey == 0 else 2.0
        for side in range(4):
            with mesh.at((0, y, 0), side * math.pi / 2):
                for x in (-half / 2, half / 2):
                    mesh.panel((x, height / 2, half), half, height, SCREEN)
                mesh.box((half, 0, half), (0.3, height, 0.3), RED, skip="top bottom")
                with mesh.at((half + 1.35, height - 0.45, half + 1.35), scale=0.6):
                    lantern(mesh)
        roof(mesh, y + height - 0.1, half + 1.7, half - 0.45 if storey < 3 else 0.1, 0.9 if storey < 3 else 1.7)
        y += height + 0.65
    rings = [
        (radius, 0.5 + step * 0.22) for step, radius in enumerate([0.1, 0.38, 0.1, 0.32, 0.1, 0.26, 0.08, 0.2, 0.06])
    ]
    mesh.lathe((0, y, 0), [*rings, (0, 3.6)], PLAIN, 0xFFD870, sides=6)


def gate(mesh: Mesh) -> None:
    for x in (-2, 2):
        mesh.lathe((x, 0, 0), [(0.34, 0), (0.32, 0.7)], PLAIN, 0x383040, sides=6)
        mesh.tube([(x, 0.7, 0), (x * 0.97, 2.6, 0), (x * 0.93, 4.6, 0)], [0.26, 0.24, 0.21], RED, caps=False)
    mesh.box((0, 3.5, 0), (5.2, 0.32, 0.2), RED, cell=2)
    mesh.box((0, 3.8, 0), (0.5, 0.75, 0.26), PLAIN, 0xD8B060, skip="top bottom")
    for material, colour, low, high, depth, reach in (
        (RED, 0xFFFFFF, 4.5, 4.85, 0.2, 2.9),
        (ROOF, 0x9090A0, 4.85, 5.1, 0.36, 3.3),
    ):
        xs = [reach * step / 3 for step in range(-3, 4)]
        section = ((low, depth), (low, -depth), (high, -depth), (high, depth))
        mesh.loft([[(x, y + 0.04 * x * x, z) for y, z in section] for x in xs], material, colour, smooth=False)
    for x in (-1.25, 1.25):
        with mesh.at((x, 2.8, 0), scale=0.7):
            lantern(mesh)


def lantern(mesh: Mesh) -> None:
    mesh.lathe((0, 0, 0), [(0.18, 0), (0.36, 0.25), (0.36, 0.65), (0.16, 0.9)], PAPER, sides=5)


def stone_lamp(mesh: Mesh) -> None:
    mesh.lathe((0, 0, 0), [(0.5, 0), (0.2, 0.35), (0.18, 1.0), (0.48, 1.2)], STONE, sides=4, smooth=False)
    mesh.lathe((0, 1.2, 0), [(0.3, 0), (0.3, 0.45)], PAPER, sides=4, caps=False)
    mesh.lathe((0, 1.65, 0), [(0.7, 0), (0.2, 0.3), (0, 0.6)], STONE, sides=4, smooth=False)


def cherry(mesh: Mesh) -> None:
    fork = Vector((0.3, 1.7, 0))
    mesh.tube([(0, -0.4, 0), (-0.1, 0.8, 0.1), fork], [0.36, 0.24, 0.2], ROCK, 0x906860, sides=5, caps=False)
    for bough in range(5):
        turn = bough * math.tau / 4 + dice.random()
        reach = 1.7 if bough < 4 else 0.2
        tip = fork + Vector((math.cos(turn) * reach, dice.uniform(1, 1.6) + (bough == 4), math.sin(turn) * reach))
        mesh.tube(
            [fork, fork.lerp(tip, 0.6) - Vector((0, 0.2, 0)), tip],
            [0.16, 0.1, 0.04],
            ROCK,
            0x906860,
            sides=3,
            caps=False,
        )
        for leaf in range(3):
            with mesh.at(tip, (dice.uniform(-0.6, 0.6), turn + leaf * math.pi / 3, 0)):
                mesh.panel((0, 0.2, 0), 2.9, 2.3, BLOSSOM, mix(0xC898C8, 0xFFE0E8, dice.random()))


def islet(mesh: Mesh, radius: float, height: float, sides: int) -> None:
    """A rocky bank with a mossy top."""
    turns = [-math.tau * side / sides for side in range(sides)]
    edge = [dice.uniform(0.88, 1.1) for _ in turns]
    levels = ((1.12, 0), (1.02, 0.55), (0.9, 0.92), (0.66, 1), (0.4, 1), (0, 1))
    rings = [
        [(math.cos(t) * radius * out * e, height * up, math.sin(t) * radius * out * e) for t, e in zip(turns, edge)]
        for out, up in levels
    ]
    for level, (low, high) in enumerate(zip(rings, rings[1:])):
        for side in range(sides):
            after = (side + 1) % sides
            mesh.face([low[side], low[after], high[after], high[side]], ROCK if level < 2 else MOSS, smooth=level >= 2)


# The shrine

shrine, lamps = Mesh(), []
islet(shrine, 11.5, TERRACE, 20)
with shrine.at((0, TERRACE, -1)):
    pagoda(shrine)
shrine.box((0, TERRACE, 5.5), (3, 0.1, 6), STONE, skip="bottom", cell=1.5)
for step in range(6):
    shrine.box((0, 0, 8.9 + step * 0.8), (3.6, TERRACE + 0.1 - step * 0.3, 0.8), STONE, skip="bottom back", cell=1.8)
for x, y, z in ((-2.6, TERRACE, 7), (2.6, TERRACE, 7), (-5, TERRACE, -5.5), (5, TERRACE, -5.5)):
    with shrine.at((x, y, z), math.pi / 4):
        stone_lamp(shrine)
    lamps.append((x * 0.9, y + 2.4, z + 0.8))
for x, z, size in ((-6.8, 3.5, 1.15), (7, 2.5, 1.3), (-7.2, -3.5, 0.9), (1, -8, 1.1)):
    with shrine.at((x, TERRACE, z), dice.random() * 6, size):
        cherry(shrine)
pieces = [("shrine", shrine)]

# The gates wind away across the water, each a node of its own so that those out of view cost nothing.
for number in range(5):
    z = 16 + number * 6
    x, way = 3 - 3 * math.cos(number * 0.7), 0.35 * math.sin(number * 0.7)
    piece = Mesh()
    with piece.at((x, 0, z), way):
        gate(piece)
    pieces.append((f"gate{number + 1}", piece))
    if number % 2 == 0:
        lamps.append((x, 2.6, z + 1.5))

for number, (x, z, radius) in enumerate(
    ((-9, 24, 3), (15, 21, 3.6), (-19, 6, 2.6), (20, -9, 3), (-11, -19, 3.4), (-3, 36, 1.6))
):
    piece = Mesh()
    with piece.at((x, 0, z), dice.random() * 6):
        islet(piece, radius, 0.9, 8)
        with piece.at((0, 0.9, 0)):
            cherry(piece) if radius > 2 else stone_lamp(piece)
    pieces.append((f"islet{number + 1}", piece))

bake([mesh for _, mesh in pieces], occlusion=0.55, reach=1.4)
for name, mesh in pieces:
    add(name, mesh)
for number, pos in enumerate(lamps):
    marker(f"lamp{number + 1}", pos, glow=0xFFA850)

# The camera's tour, as pairs of where it is and what it looks at.
TOUR = [
    ((15, 1.8, 36), (0, 5.2, 8)), ((9.5, 1.9, 47), (2.5, 4, 20)),
    ((5.8, 1.7, 40), (2, 3.4, 22)), ((2.5, 1.7, 28), (-0.5, 3.8, 10)),
    ((0, 1.9, 16), (0, 5.5, 0)), ((-2.5, 6.5, 11.5), (0, 7.5, -1)), ((-15, 9, 5), (0, 7, -1)),
    ((-9, 12, -17), (0, 7, 1)), ((11, 9, -17), (0, 6, 3)), ((23, 4, 4), (0, 5.5, 2)), ((23, 2.4, 24), (0, 5.5, 5)),
]  # fmt: skip
for number, (pos, target) in enumerate(TOUR):
    marker(f"tour{number + 1}", pos, stop=number + 1, look=list(target))
export(CART / "shrine.glb")


# The sky, the water and a lantern to float

sky = Mesh()
shades = [(0, HORIZON), (0.07, 0xF09878), (0.17, 0xB86890), (0.33, 0x604890), (0.6, 0x283070), (math.pi / 2, 0x101840)]
sky.lathe(
    (0, 0, 0), [(math.cos(up) * SKY_RADIUS, math.sin(up) * SKY_RADIUS) for up, _ in shades], SKY, sides=16, caps=False
)
sky.tint(lambda pos: min(shades, key=lambda shade: abs(math.sin(shade[0]) * SKY_RADIUS - pos.y))[1])
for distance, tallest, colour in ((135, 26, 0x785090), (115, 14, 0x483C78)):
    hills, peaks = Mesh(), [tallest * (0.25 + 0.75 * dice.random()) * (1 if step % 2 else 0.6) for step in range(44)]
    ring = [
        (math.sin(math.tau * step / 44) * distance, math.cos(math.tau * step / 44) * distance) for step in range(44)
    ]
    hills.loft([[(x, 0, z) for x, z in ring], [(x, y, z) for (x, z), y in zip(ring, peaks)]], SKY, caps=False)
    hills.tint(lambda pos, colour=colour, tallest=tallest: mix(HORIZON, colour, pos.y / tallest * 2.2))
    sky.include(hills)
with sky.at(rot=(0.33, 0.2, 0)):
    sky.face(
        [(math.cos(math.tau * step / 20) * 10, math.sin(math.tau * step / 20) * 10, -138) for step in range(20)],
        SKY,
        0xFFF0D8,
    )
for _ in range(120):
    with sky.at(rot=(dice.uniform(0.35, 1.4), dice.random() * math.tau, 0)):
        sky.face([(-0.5, 0, -142), (0.5, 0, -142), (0, 0.9, -142)], SKY, rgb(0xE0E0FF, dice.uniform(0.6, 1)))
add("sky", sky)
export(CART / "sky.glb", normals=False)

water = Mesh()
water.quad([(-60, 0, 60), (60, 0, 60), (60, 0, -60), (-60, 0, -60)], WATER, cell=4)
# Its rim is stretched out to the horizon, where the fog hides its texture.
water.warp(lambda pos: pos.normalized() * SKY_RADIUS if max(abs(pos.x), abs(pos.z)) > 59 else pos)
add("water", water)
export(CART / "water.glb", normals=False)

floating = Mesh()
lantern(floating)
add("lantern", floating)
export(CART / "lantern.glb", normals=False)
