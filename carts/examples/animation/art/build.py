"""A wind-up robot with three clips, and a flag for it to carry."""

import math
from pathlib import Path

from kit import Key, Material, Mesh, Picture, Pose, Rig, add, export, wave

CART = Path(__file__).parent.parent
BLUE, STEEL, GOLD = 0x58A8E0, 0xB8C0D0, 0xF8C840

plain = Material("plain")
screen = Picture(32, 32, 0x182830)
smile = screen.line([(10, 21), (13, 24), (18, 24), (21, 21)], 2)
face = Material("face", screen.paint(0x80FFC0, screen.rect(7, 8, 5, 8) + screen.rect(20, 8, 5, 8) + smile), unlit=True)

robot = Mesh()
bones = {"hips": (None, (0, 0.6, 0)), "chest": ("hips", (0, 0.7, 0)), "head": ("chest", (0, 1.25, 0))}
with robot.at(bone="hips"):
    robot.box((0, 0.52, 0), (0.5, 0.16, 0.34), plain, STEEL)
with robot.at(bone="chest"):
    robot.box((0, 0.68, 0), (0.56, 0.54, 0.4), plain, BLUE, taper=(1.2, 1.1))
    robot.ball((0, 0.98, 0.21), (0.1, 0.1, 0.04), plain, GOLD)
with robot.at(bone="head"):
    robot.box((0, 1.27, 0), (0.6, 0.46, 0.46), plain, BLUE)
    robot.panel((0, 1.5, 0.245), 0.46, 0.34, face)
    robot.tube([(0, 1.73, 0), (0, 1.92, 0)], 0.02, plain, STEEL, sides=4)
    robot.ball((0, 1.95, 0), 0.06, plain, 0xF05048, sides=6)
for side, x in (("left", 1), ("right", -1)):
    arm, hand, leg, foot = (f"{side}_{limb}" for limb in ("arm", "hand", "leg", "foot"))
    bones |= {arm: ("chest", (x * 0.42, 1.12, 0)), hand: (arm, (x * 0.46, 0.62, 0.05))}
    bones |= {leg: ("hips", (x * 0.16, 0.55, 0)), foot: (leg, (x * 0.16, 0.14, 0))}
    robot.tube(
        [(x * 0.3, 1.14, 0), (x * 0.45, 1.02, 0), (x * 0.46, 0.68, 0.04)], 0.06, plain, STEEL, bones=["chest", arm, arm]
    )
    robot.tube(
        [(x * 0.16, 0.55, 0), (x * 0.16, 0.35, 0), (x * 0.16, 0.12, 0)], 0.07, plain, STEEL, bones=["hips", leg, foot]
    )
    with robot.at(bone=hand):
        robot.ball((x * 0.46, 0.62, 0.05), 0.11, plain, GOLD, sides=6)
    with robot.at(bone=foot):
        robot.box((x * 0.16, 0, 0.05), (0.22, 0.14, 0.36), plain, BLUE, taper=(0.8, 0.7))


def idle(phase: float) -> Pose:
    sway = 0.06 * wave(phase)
    return {"chest": Key(move=(0, sway / 4, 0)), "left_arm": (0, 0, sway), "right_arm": (0, 0, -sway)}


def walk(phase: float) -> Pose:
    swing = wave(phase)
    return {
        "hips": Key(move=(0, 0.03 * math.cos(phase * 2 * math.tau) - 0.03, 0)),
        "chest": (0.1, 0.15 * swing, 0),
        "left_leg": (0.7 * swing, 0, 0), "right_leg": (-0.7 * swing, 0, 0),
        "left_foot": (-0.3 * swing, 0, 0), "right_foot": (0.3 * swing, 0, 0),
        "left_arm": (-0.7 * swing, 0, 0), "right_arm": (0.4 * swing, 0, 0),
    }  # fmt: skip


rig = Rig("robot", robot, bones)
rig.clip("idle", 2.0, idle)
rig.clip("walk", 0.8, walk)
rig.clip("wave", 0.6, lambda phase: {"left_arm": (0, 0, 2.2 + 0.4 * wave(phase)), "head": (0, 0, -0.12)})
export(CART / "robot.glb")

flag = Mesh()
with flag.at(rot=(0.5, 0, 0.15)):
    flag.tube([(0, -0.2, 0), (0, 1.4, 0)], 0.025, plain, 0xC89058, sides=4)
    flag.face([(0, 0.95, 0), (-0.6, 1.15, -0.1), (0, 1.4, 0)], Material("cloth", double_sided=True), 0xF05048)
add("flag", flag)
export(CART / "flag.glb")
