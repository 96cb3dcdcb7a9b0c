"""Everyone but Pip: Bosun the walrus, the crabs and the gulls."""

from pathlib import Path

from kit import Key, Material, Mesh, Picture, Rig, export, wave
from surfaces import BLUE, CLOTH, CORAL, CREAM, GOLD, INK, NAVY, ORANGE, PLAIN


def bosun() -> None:
    """The lighthouse keeper, who has grown too round for his stairs."""
    hide, m, wool = 0xC08868, Mesh(), Picture(8, 32, CREAM)
    jersey = Material("jersey", wool.paint(BLUE, (wool.y % 4 < 2) * 1.0).paint(hide, (wool.y > 23) * 1.0))
    with m.at(bone="body"):
        m.lathe((0, 0, 0), [(0.8, 0), (1.05, 0.45), (1, 0.9), (0.8, 1.35), (0.45, 1.65)], jersey, sides=10, caps=False)
    with m.at((0, 1.85, 0.1), bone="head"):
        m.ball((0, 0, 0), (0.58, 0.5, 0.55), PLAIN, hide, sides=10)
        m.ball((0, 0.04, 0.66), (0.12, 0.08, 0.08), PLAIN, INK, sides=5)
        m.lathe((0, 0.36, 0), [(0.4, 0), (0.4, 0.12), (0.55, 0.24), (0, 0.33)], PLAIN, CREAM, caps=False)
        m.ball((0, 0.4, 0.3), (0.38, 0.05, 0.35), PLAIN, NAVY, sides=6)
        m.ball((0, 0.53, 0.44), 0.08, PLAIN, GOLD, sides=4)
        for x in (-1, 1):
            m.ball((x * 0.2, -0.12, 0.5), (0.27, 0.2, 0.2), PLAIN, 0xF8DCB8, sides=7)
            m.ball((x * 0.22, 0.19, 0.47), (0.05, 0.07, 0.04), PLAIN, INK, sides=5)
            tusk = [(x * 0.22, -0.2, 0.58), (x * 0.24, -0.55, 0.72), (x * 0.22, -0.85, 0.78)]
            m.tube(tusk, [0.08, 0.065, 0], PLAIN, CREAM, sides=5, caps=False)
    for x, bone in ((-1, "flipper"), (1, "body")):
        with m.at(scale=(x, 1, 1), bone=bone):
            m.tube([(0.7, 1.3, 0), (1.15, 0.9, 0.1), (1.3, 0.35, 0.2)], [0.15, (0.12, 0.28), 0], PLAIN, hide)
        with m.at(bone="body"):
            m.ball((x * 0.55, 0.08, 0.9), (0.35, 0.12, 0.45), PLAIN, hide, sides=6)
    bones = {"body": (None, (0, 0, 0)), "head": ("body", (0, 1.6, 0)), "flipper": ("body", (-0.8, 1.25, 0))}
    Rig("bosun", m, bones).clip(
        "wave",
        2,
        lambda t: {
            "body": Key(scale=(1 + 0.02 * wave(t), 1 - 0.03 * wave(t), 1)),
            "head": (0, 0, 0.08 * wave(t)),
            "flipper": (0, 0, -1.6 + 0.35 * wave(t * 3)),
        },
    )


def crab() -> None:
    """All eyes and claws."""
    m = Mesh()
    bones = {"shell": (None, (0, 0.35, 0))}
    with m.at(bone="shell"):
        m.ball((0, 0.38, 0), (0.55, 0.27, 0.42), PLAIN, CORAL)
    for s, x in (("l", 1), ("r", -1)):
        bones |= {f"claw_{s}": ("shell", (x * 0.45, 0.4, 0.1)), f"legs_{s}": ("shell", (x * 0.3, 0.3, 0))}
        with m.at(scale=(x, 1, 1), bone="shell"):
            m.ball((0.17, 0.74, 0.22), (0.13, 0.17, 0.12), PLAIN, CREAM, sides=5)
            m.ball((0.15, 0.73, 0.33), 0.06, PLAIN, INK, sides=4)
            with m.at(bone=f"claw_{s}"):
                m.tube([(0.45, 0.4, 0.1), (0.8, 0.6, 0.3), (0.8, 1.05, 0.4)], [0.05, 0.2, 0], PLAIN, ORANGE, 5)
                m.tube([(0.72, 0.6, 0.3), (0.52, 0.92, 0.4)], [0.11, 0], PLAIN, ORANGE, 4)
            with m.at(bone=f"legs_{s}"):
                for z in (-0.25, 0.1):
                    m.tube([(0.4, 0.3, z), (0.72, 0.3, z), (0.8, 0, z)], [0.05, 0.06, 0], PLAIN, CORAL, 3, caps=False)
    Rig("crab", m, bones).clip(
        "scuttle",
        0.4,
        lambda t: {
            "shell": (0, 0, 0.08 * wave(t)), "claw_l": (0, 0, 0.3 * wave(t)), "claw_r": (0, 0, 0.3 * wave(t)),
            "legs_l": (0, 0.3 * wave(t), 0.3 * wave(t, 0.25)), "legs_r": (0, 0.3 * wave(t), 0.3 * wave(t, 0.25)),
        },
    )  # fmt: skip


def gull() -> None:
    """Seen only from afar."""
    m = Mesh()
    with m.at(bone="body"):
        m.tube([(0, 0, -0.5), (0, 0, 0.1), (0, 0.05, 0.5)], [0, 0.15, 0], PLAIN, sides=4)
    for x, bone in ((1, "left"), (-1, "right")):
        with m.at(scale=(x, 1, 1), bone=bone):
            m.face([(0, 0, 0.25), (0.6, 0.2, 0.25), (0.6, 0.2, -0.1), (0, 0, -0.15)], CLOTH)
            m.face([(0.6, 0.2, 0.25), (1.3, 0.05, -0.15), (0.6, 0.2, -0.1)], CLOTH, 0xB8C0E0)
    rig = Rig("gull", m, {"body": (None, (0, 0, 0)), "left": ("body", (0, 0, 0)), "right": ("body", (0, 0, 0))})
    rig.clip("fly", 0.8, lambda t: {"left": (0, 0, 0.45 * wave(t)), "right": (0, 0, -0.45 * wave(t))})


def build(assets: Path) -> None:
    """Exports each to a file of its own."""
    for member in (bosun, crab, gull):
        member()
        export(assets / f"{member.__name__}.glb")
