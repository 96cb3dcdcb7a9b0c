"""Mr Pell: seven feet of drowned pool attendant, in a striped costume and a rubber cap. He never runs."""

import math
from pathlib import Path

import numpy as np
from kit import Key, Material, Mesh, Picture, Pose, Rig, bake, export, wave
from kit.mesh import Vec

SIDES = {"l": 1, "r": -1}


def flesh(width: int, height: int) -> Picture:
    """Skin that has been a long time under water."""
    p = Picture(width, height, seed=3)
    p.ramp([0x4C605C, 0x809890, 0xA8B8AC], p.noise(5)).paint(0x485868, (p.cells(14)[0] < 0.5) * p.noise(3) * 0.7)
    return p.paint(0x40502C, p.blotches(5, cover=0.15, soft=0.3) * 0.7).grain(0.05)


def face() -> Picture:
    """Wraps round the head, with the face in the middle."""
    p = flesh(128, 64)
    for side in (-1, 1):
        x = 64 + side * 9
        p.shade(p.ellipse(x, 29, 11, 11, soft=0.7) * -0.75).shade(p.ellipse(64 + side * 15, 44, 6, 12, soft=0.9) * -0.6)
        p.paint(0x101410, p.line([(x, 30), (x + side, 44)], 1.5) * 0.7 + p.ellipse(64 + side * 2, 39, 1.3, 2))
        p.paint(0x040404, p.ellipse(x, 28, 5.5, 5)).paint(0xFFFFE8, p.ellipse(x, 28, 1.3))
    p.shade(p.rect(63, 26, 3, 11) * 0.25).paint(0x080404, p.ellipse(64, 51, 7, 8.5))
    p.paint(0xB0A478, p.ellipse(64, 51, 7, 8.5) * ((p.y < 46) | (p.y > 56)) * (p.x % 3 > 0))
    cap = p.y < 19 + np.clip(abs(p.x - 64) - 17, 0, 9) * 2.2
    p.ramp([0x88846C, 0xC0BCA4], p.noise(6), cap * 1.0).emboss(cap * 1.0, 0.5)
    return p.paint(0x8C2018, cap * (abs(p.x - 64) < 4) * 1.0).reduce()


def costume() -> Picture:
    """Wool, in hoops."""
    p = Picture(64, 64, 0xA09C84, seed=5)
    p.paint(0x701814, (p.y % 10 < 5) * 1.0).shade((p.noise(10, 2) - 0.7) * 0.6)
    return p.paint(0x202C18, p.blotches(4, cover=0.3, soft=0.4) * 0.8).grain(0.1).reduce()


def body() -> Mesh:
    """The mesh, standing straight with its arms hanging."""
    skin, wool = Material("skin", flesh(64, 64).reduce()), Material("wool", costume())
    head, plain = Material("face", face()), Material("plain")
    m = Mesh()
    spine = [(0, 1.05, 0), (0, 1.2, 0), (0, 1.38, 0), (0, 1.6, 0.01), (0, 1.78, 0), (0, 1.85, 0)]
    girths = [(0.17, 0.1), (0.18, 0.11), (0.125, 0.08), (0.2, 0.14), (0.23, 0.11), (0.08, 0.06)]
    m.tube(spine, girths, wool, sides=8, bones=["hips", "hips", {"hips": 0.5, "chest": 0.5}, "chest", "chest", "chest"])
    m.tube(
        [(0, 1.8, 0), (0, 1.92, 0.02), (0, 2.02, 0.03)],
        [0.065, 0.045, 0.05],
        skin,
        bones=["chest", {"chest": 0.5, "head": 0.5}, "head"],
    )
    with m.at((0, 1.93, 0.05), scale=(1, 1, 1.12), bone="head"):
        skull = [(0.04, 0), (0.075, 0.06), (0.09, 0.12), (0.112, 0.18), (0.122, 0.24), (0.105, 0.3), (0.04, 0.36)]
        m.lathe((0, 0, 0), skull, head, sides=10)
    with m.at(bone="chest"):
        m.tube([(-0.07, 1.85, 0.05), (0, 1.58, 0.165), (0.07, 1.85, 0.05)], 0.008, plain, 0x202020, sides=3)
        m.box((0, 1.5, 0.17), (0.04, 0.09, 0.04), plain, 0xF0E0A0)
    for s, x in SIDES.items():
        thigh, shin, arm, fore, hand = (f"{bone}_{s}" for bone in ("thigh", "shin", "arm", "forearm", "hand"))
        with m.at(scale=(x, 1, 1)):
            m.tube(
                [(0.105, 0.84, 0), (0.09, 1.14, 0)],
                [0.078, 0.1],
                wool,
                region=(0, 0, 64, 25),
                bones=[thigh, {thigh: 0.5, "hips": 0.5}],
            )
            leg = [(0.11, 0.06, -0.01), (0.11, 0.42, -0.02), (0.11, 0.55, 0), (0.11, 0.62, 0.015), (0.105, 0.86, 0)]
            m.tube(
                leg, [0.035, 0.06, 0.043, 0.06, 0.066], skin, bones=[shin, shin, shin, {shin: 0.5, thigh: 0.5}, thigh]
            )
            with m.at(bone=shin):
                m.box((0.115, 0, 0.07), (0.11, 0.08, 0.3), skin, taper=(0.6, 0.5))
            limb = [
                (0.3, 0.92, 0.02),
                (0.3, 1.22, 0),
                (0.29, 1.34, -0.01),
                (0.27, 1.55, 0),
                (0.24, 1.77, 0),
                (0.17, 1.82, 0),
            ]
            m.tube(
                limb,
                [0.026, 0.042, 0.046, 0.04, 0.062, 0.04],
                skin,
                bones=[hand, fore, {fore: 0.5, arm: 0.5}, arm, arm, "chest"],
            )
            with m.at((0.3, 0.82, 0.02), bone=hand):
                m.box((0, 0, 0), (0.11, 0.12, 0.035), skin, taper=(0.5, 1))
                for spread in (-1.5, -0.5, 0.5, 1.5):
                    finger = [(spread * 0.027, 0.01, 0), (spread * 0.042, -0.11, 0), (spread * 0.045, -0.2, -0.05)]
                    m.tube(finger, [0.014, 0.012, 0.004], skin, sides=3, caps=False)
    bake([m], occlusion=0.6, reach=0.25)
    return m


def skeleton() -> dict[str, tuple[str | None, Vec]]:
    """Each bone's parent and pivot."""
    bones: dict[str, tuple[str | None, Vec]] = {
        "hips": (None, (0, 1.12, 0)), "chest": ("hips", (0, 1.38, 0)), "head": ("chest", (0, 1.92, 0.02)),
    }  # fmt: skip
    for s, x in SIDES.items():
        bones[f"thigh_{s}"] = ("hips", (x * 0.1, 1.1, 0))
        bones[f"shin_{s}"] = (f"thigh_{s}", (x * 0.11, 0.6, 0))
        bones[f"arm_{s}"] = ("chest", (x * 0.24, 1.77, 0))
        bones[f"forearm_{s}"] = (f"arm_{s}", (x * 0.29, 1.34, 0))
        bones[f"hand_{s}"] = (f"forearm_{s}", (x * 0.3, 0.93, 0.02))
    return bones


def stand(t: float) -> Pose:
    """Stooped, looking up and down the water."""
    pose: Pose = {
        "chest": (0.25 + 0.03 * wave(t * 2), 0.2 * wave(t), 0.05),
        "head": (-0.15, 0.6 * wave(t, -0.05), 0.35),
    }
    for s, x in SIDES.items():
        pose |= {f"arm_{s}": (-0.25, 0, x * 0.06), f"forearm_{s}": (-0.15, 0, 0)}
    return pose


def legs(t: float, reach: float) -> Pose:
    """Two steps."""
    pose: Pose = {"hips": Key((0, 0.14 * wave(t), 0.05 * wave(t, 0.25)), (0, -0.02 - reach * 0.2 * wave(t) ** 2, 0))}
    for s, x in SIDES.items():
        pose[f"thigh_{s}"] = (-0.1 + x * reach * wave(t), 0, 0)
        pose[f"shin_{s}"] = (0.1 + reach * 2 * max(0, x * wave(t, 0.18)) ** 2, 0, 0)
    return pose


def walk(t: float) -> Pose:
    """His round: arms dangling, head on one side."""
    pose = legs(t, 0.4) | {
        "chest": (0.35, -0.2 * wave(t), 0.08),
        "head": (-0.3, 0.1 * wave(t), 0.4 + 0.06 * wave(t * 2)),
    }
    for s, x in SIDES.items():
        pose |= {f"arm_{s}": (-0.35 - x * 0.25 * wave(t, 0.08), 0, x * 0.08), f"forearm_{s}": (-0.2, 0, 0)}
    return pose


def stride(t: float) -> Pose:
    """The chase: a long walk, and a front crawl through the air."""
    pose = legs(t, 0.62) | {"chest": (0.55, -0.25 * wave(t), 0), "head": (-0.6, 0.25 * wave(t), 0.15 * wave(t * 4))}
    for s, x in SIDES.items():
        pose[f"arm_{s}"] = (-1.7 + x * 0.6 * wave(t), 0, x * 0.25)
        pose[f"forearm_{s}"] = (-0.45 - x * 0.4 * wave(t, 0.25), 0, 0)
    return pose


def whistle(t: float) -> Pose:
    """One hand to his mouth, and the other pointing at the culprit."""
    shake = 0.04 * wave(t * 5)
    return {
        "chest": (0.1, 0, shake), "head": (-0.1, 0, -shake * 3), "arm_l": (-1.6, 0, 0.1), "hand_l": (shake * 3, 0, 0),
        "arm_r": (-1.2, 0.6, 0), "forearm_r": (-2.4, 0, 0),
    }  # fmt: skip


def seize(t: float) -> Pose:
    """Down to the player's face, with both hands."""
    lean = math.sin(min(t * 2.5, 1) * math.pi / 2)
    pose: Pose = {
        "hips": Key(move=(0, -0.15 * lean, 0)),
        "chest": (0.75 * lean, 0, 0),
        "head": (-0.7 * lean, 0, 0.3 * wave(t * 3)),
    }
    for s, x in SIDES.items():
        pose |= {f"arm_{s}": (-1.9, x * (0.9 - 0.4 * lean), 0), f"forearm_{s}": (-0.3, 0, -x * 1.1 * lean)}
    return pose


def salute(t: float) -> Pose:
    """He stands up straight at last, and lifts a hand."""
    lift = math.sin(min(t * 1.3, 1) * math.pi / 2)
    return {
        "chest": (0.3 * (1 - lift), 0, 0), "head": (0.15 * lift, 0, 0.4 * (1 - lift)),
        "arm_r": (-0.7 * lift, 0, -0.5 * lift), "forearm_r": (-2.2 * lift, 0, 0),
    }  # fmt: skip


def build(path: Path) -> None:
    """Rigs, animates and exports him."""
    rig = Rig("attendant", body(), skeleton())
    for clip, seconds in ((stand, 4), (walk, 1.4), (stride, 0.9), (whistle, 1), (seize, 1.2), (salute, 2.5)):
        rig.clip(clip.__name__, seconds, clip)
    export(path)
