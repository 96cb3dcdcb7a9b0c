"""Things that move or can be picked up. A platform's origin is the middle of its top."""

import math
from pathlib import Path

from kit import Mesh, add, export, mix
from scenery import deck
from surfaces import BLUE, CANVAS, CLOTH, CORAL, CREAM, GOLD, INK, LATTICE, ORANGE, PLAIN, TEAL, WOOD


def sprat(m: Mesh) -> None:
    """A little golden fish."""
    spine = [(0, 0, z) for z in (-0.45, -0.24, 0.12, 0.4)]
    m.tube(spine, [(0.02, 0.22), (0.03, 0.05), (0.11, 0.22), 0], PLAIN, GOLD, sides=4, caps=False)
    m.tint(lambda p: mix(0xFFFFFF, 0xFF8860, -p.z * 2.5))
    m.box((0, 0.02, 0.2), (0.17, 0.06, 0.06), PLAIN, INK, skip="top bottom front back")


def sunstone(m: Mesh) -> None:
    """A small, pleased sun."""
    m.ball((0, 0, 0), (0.5, 0.5, 0.25), PLAIN, GOLD, sides=10)
    for ray in range(8):
        with m.at(rot=(0, 0, ray * math.tau / 8)):
            m.lathe((0, 0.42, 0), [(0.16, 0), (0, 0.42)], PLAIN, ORANGE, sides=4, caps=False)
    for z in (-1, 1):
        for x in (-0.16, 0.16):
            m.ball((x, 0.1, z * 0.23), (0.045, 0.09, 0.03), PLAIN, INK, sides=4)
        smile = [(-0.18, -0.1, z * 0.23), (0, -0.2, z * 0.24), (0.18, -0.1, z * 0.23)]
        m.tube(smile, 0.02, PLAIN, INK, sides=3, caps=False)


def hoop(m: Mesh) -> None:
    """A lifebelt big enough to fly through."""
    with m.at(rot=(math.pi / 2, 0, 0)):
        section = [(1.45, -0.2), (1.65, 0), (1.45, 0.2), (1.25, 0), (1.45, -0.2)]
        m.lathe((0, 0, 0), section, CANVAS, sides=16, caps=False)


def parasol(m: Mesh) -> None:
    """Springy."""
    m.lathe((0, 0, 0), [(1.5, -0.6), (1.3, -0.3), (0.7, -0.07), (0, 0)], CANVAS, sides=8, caps=False)
    m.lathe((0, 0, 0), [(0.07, -1.8), (0.07, -0.1)], PLAIN, CREAM, sides=4, caps=False)


def ledge(m: Mesh) -> None:
    """A round deck with a painted rim."""
    deck(m, 1.5, 0, 8)
    m.lathe((0, 0, 0), [(1.5, -0.3), (1.5, 0)], PLAIN, TEAL, caps=False)
    m.lathe((0, 0, 0), [(0, -0.9), (1.5, -0.3)], PLAIN, 0x3878A8, caps=False)


def propeller(m: Mesh) -> None:
    """What keeps a flying ledge up."""
    m.ball((0, -1, 0), 0.22, PLAIN, GOLD, sides=5)
    for blade in range(3):
        with m.at((0, -1.05, 0), (0.4, blade * math.tau / 3, 0)):
            m.ball((0.75, 0, 0), (0.7, 0.04, 0.22), PLAIN, CORAL, sides=4)


def sails(m: Mesh) -> None:
    """The windmill's four sails, which turn about Z. A pin at each tip carries a ledge."""
    m.ball((0, 0, 0), 0.6, PLAIN, CORAL, sides=6)
    for sail in range(4):
        with m.at(rot=(0, 0, sail * math.tau / 4)):
            m.box((0, 0, 0), (0.25, 6.2, 0.25), WOOD, skip="bottom")
            m.panel((0.9, 3.7, 0), 1.7, 4.6, LATTICE, cell=2.5)
            m.tube([(0, 6, 0), (0, 6, 1.8)], 0.1, PLAIN, GOLD, sides=4)


def boat(m: Mesh) -> None:
    """One of the fishing fleet."""
    ribs = ((-2, 0.8, 0.8), (-0.5, 1.15, 0.65), (1.2, 0.9, 0.75), (2.5, 0.02, 1.1))
    for low, high, colour in ((-0.3, 0.7, BLUE), (0.7, 1, CREAM)):
        rings = [[(-w, h * low, z), (w, h * low, z), (w, h * high, z), (-w, h * high, z)] for z, w, h in ribs]
        m.loft(rings, PLAIN, colour, smooth=False)
    m.box((0, 0.6, 0.5), (0.14, 4.6, 0.14), WOOD)
    m.face([(0, 1.3, 0.4), (0.5, 1.3, -2.2), (0, 5, 0.4)], CANVAS, uvs=[(0, 0), (0, 1), (1, 0)])
    m.face([(0, 1.2, 2.4), (0.3, 1.3, 0.7), (0, 4.6, 0.6)], CLOTH, CREAM)


def beam(m: Mesh) -> None:
    """The light, fading to black so that it can be added to the sky."""
    for x in (-1, 1):
        m.tube([(x * reach, 0, 0) for reach in (0.5, 12, 45)], [0.6, 2, 6], CLOTH, 0x585028, caps=False)
    m.tint(lambda p: mix(0xFFFFFF, 0, abs(p.x) / 45))


def build(assets: Path) -> None:
    """Exports each to a file of its own."""
    for shape in (sprat, sunstone, hoop, parasol, ledge, propeller, sails, boat, beam):
        mesh = Mesh()
        shape(mesh)
        add(shape.__name__, mesh)
        export(assets / f"{shape.__name__}.glb")
