"""Pip: a young puffin in a sou'wester and a red scarf."""

import math
from pathlib import Path

from kit import Key, Material, Mesh, Picture, Pose, Rig, export, wave
from kit.mesh import Vec
from surfaces import BLUE, CORAL, CREAM, GOLD, INK, NAVY, ORANGE, PINK, PLAIN

SIDES = {"l": 1, "r": -1}
HEAD, BODY, BEAK = (0, 0, 128, 64), (0, 64, 64, 32), (64, 64, 32, 32)


def plumage() -> Picture:
    """Her face, her bib and her beak. The middle of each faces forward."""
    p = Picture(128, 96, NAVY)
    for side in (-1, 1):
        p.paint(0xFFFFFF, p.ellipse(63.5 + side * 13, 35, 20, 18)).paint(PINK, p.ellipse(63.5 + side * 21, 41, 5, 3))
    p.paint(0xFFFFFF, p.ellipse(31.5, 81, 14, 14))
    p.paint(CORAL, p.rect(*BEAK)).paint(ORANGE, p.rect(64, 76, 32, 20)).paint(GOLD, p.rect(64, 84, 32, 12))
    return p.paint(0x7890C8, p.rect(64, 88, 32, 8))


def body() -> Mesh:
    """The mesh, standing with her wings down."""
    feathers, m = Material("feathers", plumage()), Mesh()
    with m.at(bone="hips"):
        m.ball((0, 0.47, 0), (0.33, 0.34, 0.31), feathers, sides=10, region=BODY)
        m.tube([(0, 0.36, -0.2), (0, 0.36, -0.38), (0, 0.48, -0.52)], [(0.17, 0.1), (0.13, 0.05), 0], PLAIN, NAVY)
        m.lathe((0, 0.64, 0), [(0.24, 0), (0.32, 0.06), (0.22, 0.15)], PLAIN, CORAL, sides=10, caps=False)
    scarf = [(0.08, 0.72, -0.22), (0.1, 0.71, -0.45), (0.12, 0.7, -0.68), (0.12, 0.7, -0.8)]
    widths = [(0.05, 0.04), (0.09, 0.03), (0.11, 0.03), 0]
    m.tube(scarf, widths, PLAIN, CORAL, sides=4, bones=["hips", "scarf", "scarf_tip", "scarf_tip"])
    with m.at((0, 1, 0.03), bone="head"):
        m.ball((0, 0, 0), (0.36, 0.32, 0.33), feathers, sides=12, region=HEAD)
        beak = [(0, -0.08, z) for z in (0.26, 0.4, 0.52)] + [(0, -0.13, 0.62)]
        m.tube(beak, [(0.1, 0.15), (0.09, 0.15), (0.055, 0.1), 0], feathers, region=BEAK, caps=False)
        with m.at((0, 0.19, -0.05), (-0.35, 0, 0.1), bone="hat"):
            hat = [(0, 0), (0.42, -0.05), (0.43, -0.02), (0.27, 0.06), (0.23, 0.19), (0.12, 0.26), (0, 0.27)]
            m.lathe((0, 0, 0), hat, PLAIN, GOLD, sides=10, caps=False)
            m.lathe((0, 0, 0), [(0.29, 0.05), (0.26, 0.12)], PLAIN, BLUE, sides=10, caps=False)
    for s, x in SIDES.items():
        with m.at(scale=(x, 1, 1)):
            with m.at((0.17, 1.04, 0.3), 0.5, bone="eyes"):
                m.ball((0, 0, 0), (0.05, 0.085, 0.03), PLAIN, INK, sides=6)
                m.ball((0.008, 0.035, 0.025), 0.02, PLAIN, CREAM, sides=4)
            wing = [(0.27, 0.68, 0), (0.37, 0.52, 0), (0.39, 0.3, -0.03), (0.38, 0.08, -0.1)]
            chords = [(0.04, 0.08), (0.05, 0.17), (0.04, 0.15), 0]
            m.tube(wing, chords, PLAIN, NAVY, caps=False, bones=["hips", f"wing_{s}", f"tip_{s}", f"tip_{s}"])
            with m.at(bone=f"leg_{s}"):
                m.tube([(0.15, 0.04, 0), (0.14, 0.25, 0)], 0.045, PLAIN, ORANGE, sides=4, caps=False)
                with m.at((0.17, 0.05, 0.09), 0.25):
                    m.ball((0, 0, 0), (0.13, 0.055, 0.2), PLAIN, ORANGE, sides=6)
    return m


def skeleton() -> dict[str, tuple[str | None, Vec]]:
    """Each bone's parent and pivot."""
    bones: dict[str, tuple[str | None, Vec]] = {
        "hips": (None, (0, 0.45, 0)), "head": ("hips", (0, 0.76, 0)), "hat": ("head", (0, 1.2, -0.05)),
        "eyes": ("head", (0, 1.04, 0.3)), "scarf": ("hips", (0.08, 0.72, -0.26)),
        "scarf_tip": ("scarf", (0.1, 0.71, -0.45)),
    }  # fmt: skip
    for s, x in SIDES.items():
        bones[f"wing_{s}"] = ("hips", (x * 0.3, 0.64, 0))
        bones[f"tip_{s}"] = (f"wing_{s}", (x * 0.38, 0.45, 0))
        bones[f"leg_{s}"] = ("hips", (x * 0.14, 0.3, 0))
    return bones


def limbs(spread: float, curl: float = 0, sweep: float = 0, legs: float = 0, stride: float = 0) -> Pose:
    """Wings raised by `spread` and swept back by `sweep`; legs swung back together, and apart by `stride`."""
    pose: Pose = {}
    for s, x in SIDES.items():
        pose[f"wing_{s}"] = Key((sweep, 0, x * spread), scale=(1, 1 + max(spread, 0) * 0.2, 1))
        pose |= {f"tip_{s}": (0, 0, x * curl), f"leg_{s}": (legs + x * stride, 0, 0)}
    return pose


def flutter(t: float, lift: float) -> Pose:
    """The scarf in the wind."""
    return {"scarf": (lift + 0.3 * wave(t), 0.2, 0), "scarf_tip": (0.6 * wave(t, 0.25), 0, 0)}


def idle(t: float) -> Pose:
    """Bobbing, and looking about."""
    hips = Key(move=(0, 0.012 * wave(t * 4), 0), scale=(1, 1 + 0.025 * wave(t * 4), 1))
    head = (0, 0.5 * max(-1, min(1, 2 * wave(t))), 0.12 * wave(t * 2))
    return limbs(0.15 + 0.08 * wave(t * 4)) | flutter(t * 3, -0.7) | {"hips": hips, "head": head}


def run(t: float) -> Pose:
    """A flat-out waddle, with her wings behind her."""
    hips = Key((0.3, 0.15 * wave(t), 0.16 * wave(t)), (0, 0.09 * abs(wave(t)), 0))
    pose = limbs(0.7 + 0.2 * wave(t * 2), 0.3, 0.6, -0.2, 1.1 * wave(t)) | flutter(t * 2, -0.1)
    return pose | {"hips": hips, "head": (-0.25, 0, -0.12 * wave(t)), "hat": (0.1 * wave(t * 2), 0, 0)}


def jump(t: float) -> Pose:
    """One foot forward, and wings high."""
    return limbs(2.1 + 0.15 * wave(t), 0.3, stride=0.8) | flutter(t, -0.9) | {"head": (-0.25, 0, 0)}


def fall(t: float) -> Pose:
    """Pedalling, as her hat lifts off."""
    pose = limbs(1.7 + 0.5 * wave(t), 0.5 * wave(t, 0.2), legs=-0.4, stride=0.5 * wave(t)) | flutter(t, 1)
    return pose | {"hat": Key(move=(0, 0.12, 0)), "head": (0.2, 0, 0)}


def flap(t: float) -> Pose:
    """A somersault."""
    turn = math.tau * (1 - (1 - t) ** 1.6)
    return limbs(1.5 + wave(t * 2, -0.25), 0.5, legs=-0.8) | {"hips": (turn, 0, 0)}


def glide(t: float) -> Pose:
    """On her front, with whirring wings."""
    pose = limbs(1.5, 0.25 * wave(t * 2), legs=0.4) | flutter(t * 2, -0.9)
    return pose | {"hips": Key((1.15, 0.1 * wave(t), 0), (0, 0.2, 0)), "head": (-0.95, 0, 0)}


def swim(t: float) -> Pose:
    """Rowing along like a duck."""
    hips = Key((0.45, 0, 0.07 * wave(t)), (0, 0.08 + 0.03 * wave(t), 0))
    pose = limbs(1.1, 0.4 * wave(t), 0.6 * wave(t), 1, 0.6 * wave(t * 2)) | flutter(t, -0.3)
    return pose | {"hips": hips, "head": (-0.45, 0, 0)}


def cheer(t: float) -> Pose:
    """Hopping from foot to foot."""
    hips = Key((-0.1, 0, 0.2 * wave(t)), (0, 0.25 * abs(wave(t)), 0))
    pose = limbs(2 + 0.4 * wave(t * 2), 0.4, stride=0.5 * wave(t)) | flutter(t * 2, -0.4)
    return pose | {"hips": hips, "head": (-0.15, 0, 0.15 * wave(t)), "hat": Key(move=(0, 0.1 * abs(wave(t, 0.1)), 0))}


def build(assets: Path) -> None:
    """Rigs, animates and exports her."""
    rig = Rig("pip", body(), skeleton())
    clips = (idle, 4), (run, 0.4), (jump, 0.4), (fall, 0.3), (flap, 0.45), (glide, 0.4), (swim, 0.7), (cheer, 0.8)
    for clip, seconds in clips:
        rig.clip(clip.__name__, seconds, clip)
    export(assets / "pip.glb")
