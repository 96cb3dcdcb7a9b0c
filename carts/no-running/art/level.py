"""The level: rooms, the things in them that move, and the markers that the game reads. Each node has a `kind`."""

import math
from dataclasses import dataclass, field
from pathlib import Path

import hall
import props
import rooms
from kit import Mesh, add, bake, export, marker
from kit.mesh import Vec
from kit.scene import Property
from mathutils import Vector
from shell import DOOR_HEIGHT, DOOR_WIDTH, DOORWAYS, EAST, NORTH, SOUTH, WEST, Room
from signs import CREAM, INK, PAPER, STEEL_DOOR, WOOD_DOOR, sign
from surfaces import BRASS, IRON, RED, RUSTY

FLAT = -math.pi / 2

NOTES = {
    "survey": ("foyer", (-2.8, 1.07, 3), 1.3),
    "locker": ("lockers", (-10.15, 1.01, -14.7), 0.3),
    "register": ("hall", (4.85, 1.26, -13.2), -1.4),
    "stoker": ("plant", (12.2, 0.91, -26.8), 0.2),
    "inquest": ("laundry", (8.8, 0.91, -7.3), 1.8),
    "watchman": ("office", (7.9, 0.86, 1.65), -1.3),
}
#: What each security camera is called, where it is, and what it looks at.
CAMERAS = [
    ("POOL", (3.6, 1.9, -15.8), (0, -1.4, -21.5)),
    ("SHALLOW END", (-5.5, 2.8, -11.9), (3, 0, -4)),
    ("CORRIDOR", (-4.5, 2.55, -2.5), (-12, 0.8, -1.5)),
    ("SHOWERS", (-9, 2.6, -16.2), (-11.5, 0.8, -23)),
    ("OFFICE", (4.9, 2.6, 4.5), (7.5, 0.9, 1.8)),
]
#: The attendant's round, in order.
ROUND = [
    (0, -0.9, -10), (5, 0, -5.3), (5, 0, -18), (3, 0, -26.4), (-5, 0, -25), (-10, 0, -22.3), (-13.5, 0, -13),
    (-11.5, 0, -1.7), (0, 0, -1.7), (-5, 0, -5.3), (-5, 0, -17),
]  # fmt: skip


@dataclass
class Thing:
    """A node of its own. It is modelled where it stands, so that it is baked there, and turns about `pivot`."""

    name: str
    room: str | None
    pivot: Vec
    properties: dict[str, Property] = field(default_factory=dict)
    mesh: Mesh = field(default_factory=Mesh)


def doors() -> list[Thing]:
    """A leaf for each doorway that has one, hinged at its side."""
    things = []
    for way in (way for way in DOORWAYS if way.leaf):
        hinge = Vector((way.x, 0, way.z)) + Vector((-math.cos(way.yaw), 0, math.sin(way.yaw))) * (DOOR_WIDTH / 2 - 0.05)
        door = Thing("door " + " ".join(way.rooms), None, hinge)
        faces = {"front": (0, 0, 64, 128), "back": (64, 0, -64, 128), "rest": (0, 0, 3, 128)}
        with door.mesh.at((way.x, 0, way.z), way.yaw):
            skin = STEEL_DOOR if way.leaf == "steel" else WOOD_DOOR
            door.mesh.box(
                (0, 0, 0), (DOOR_WIDTH - 0.06, DOOR_HEIGHT, 0.06), skin, skip="top bottom", regions=faces, cell=0.8
            )
        things.append(door)
    return things


def notes() -> list[Thing]:
    """Pages lying about."""
    things = []
    for name, (room, pos, yaw) in NOTES.items():
        note = Thing(name, room, pos, {"kind": "note"})
        with note.mesh.at(pos, (FLAT + 0.25, yaw, 0)):
            note.mesh.panel((0, 0, 0.04), 0.24, 0.32, PAPER)
        things.append(note)
    return things


def tasks() -> list[Thing]:
    """What the player must use, and the parts that then change."""
    key = Thing("key", "hall", (4.6, 1.08, -13.62), {"kind": "task"})
    with key.mesh.at(key.pivot, EAST) as m:
        m.tube(
            [(math.sin(i * math.tau / 6) * 0.05, math.cos(i * math.tau / 6) * 0.05 + 0.1, 0) for i in range(7)],
            0.012,
            BRASS,
            sides=3,
        )
        m.box((0, -0.14, 0), (0.022, 0.2, 0.022), BRASS)
        m.box((0.035, -0.14, 0), (0.06, 0.06, 0.015), BRASS)

    power = Thing("power", "plant", (15, 1.13, -27.1), {"kind": "task"})
    with power.mesh.at(power.pivot, (2.5, 0, 0)) as m:
        m.box((0, 0, 0), (0.05, 0.3, 0.05), RUSTY)
        m.tube([(-0.13, 0.3, 0), (0.13, 0.3, 0)], 0.04, RED)

    wheel = Thing("wheel", "office", (7, 0.9, 0.38), {"kind": "task"})
    with wheel.mesh.at(wheel.pivot, (FLAT + 0.12, 0, 0)) as m:
        props.wheel(m)
    drain = Thing("drain", "showers", (-12, 1.25, -23.33), {"kind": "task"})
    with drain.mesh.at(drain.pivot) as m:
        props.wheel(m)

    tag = Thing("tag", "hall", (0, -2.68, -22), {"kind": "task"})
    with tag.mesh.at(tag.pivot, (FLAT + 0.6, 0, 0)) as m:
        m.tube([(0, 0, -0.01), (0, 0, 0.01)], 0.12, BRASS, sides=8)
        m.panel((0, 0, 0.02), 0.15, 0.11, sign("31", ink=INK, ground=CREAM))

    turnstile = Thing("exit", "foyer", (0.1, 1.1, 6), {"kind": "task"})
    with turnstile.mesh.at((0.1, 0, 6)) as m:
        m.tube([(0, 0, 0), (0, 2.3, 0)], 0.05, IRON, caps=False)
        for quarter in range(4):
            for bar in range(7):
                with m.at((0, 0.3 + bar * 0.28, 0), quarter * math.pi / 2):
                    m.tube([(0, 0, 0), (0.62, 0, 0)], 0.02, BRASS, sides=3, caps=False)

    counters = [Thing(f"out {count}", "foyer", (0, 2.6, 5.86)) for count in (30, 31)]
    for counter in counters:
        with counter.mesh.at(counter.pivot, SOUTH) as m:
            m.panel((0, 0, 0), 1.5, 0.36, sign(f"IN 31  {counter.name}", ground=INK))
    return [key, power, wheel, drain, tag, turnstile, *counters]


def build(path: Path) -> None:
    """Builds, bakes and exports it all."""
    plan: list[Room] = [
        rooms.foyer(), rooms.corridor(), rooms.lockers(), rooms.showers(), hall.build(), rooms.plant(), rooms.laundry(),
        rooms.office(),
    ]  # fmt: skip
    for index, (label, pos, target) in enumerate(CAMERAS):
        x, y, z = Vector(target) - Vector(pos)
        aim = (-math.atan2(y, math.hypot(x, z)), math.atan2(x, z), 0)
        marker(f"camera {index + 1}", pos, aim, kind="camera", label=label)
        room = next(r for r in plan if r.west < pos[0] < r.east and r.north < pos[2] < r.south)
        with room.at(pos, aim):
            props.camera(room)
        mount = Vector(pos) - Vector((x, 0, z)).normalized() * 0.35
        room.tube([mount, (mount.x, room.height + 2, mount.z)], 0.02, RUSTY, sides=3, caps=False)
    things = doors() + notes() + tasks()
    lamps = [lamp for room in plan for lamp in room.lamps]
    bake([*plan, *(thing.mesh for thing in things)], lamps, ambient=(0, 0.04, 0.13), occlusion=0.8, blockers=plan)

    nodes = {}
    for room in plan:
        nodes[room.name] = add(
            room.name, room, kind="room", west=room.west, east=room.east, north=room.north, south=room.south
        )
    for thing in things:
        thing.mesh.warp(lambda pos: pos - Vector(thing.pivot))
        add(thing.name, thing.mesh, thing.pivot, parent=nodes.get(thing.room), **thing.properties)
    for way in DOORWAYS:
        door = {"door": "door " + " ".join(way.rooms), "leaf": way.leaf} if way.leaf else {}
        lock = {"opens": way.opens} if way.opens else {}
        marker(
            " to ".join(way.rooms),
            (way.x, 0, way.z),
            way.yaw,
            kind="doorway",
            a=way.rooms[0],
            b=way.rooms[1],
            **door,
            **lock,
        )
    for index, pos in enumerate(ROUND):
        marker(f"round {index + 1:02}", pos, kind="round")

    marker("monitor", (7.82, 1.32, 2.5), EAST)
    marker("water", (0, -2.05, -19))
    marker("board", (0, 0.99, -22.8), NORTH)
    marker("lair", (0, -2.8, -21), NORTH)
    marker("ambush", (2.8, -2.8, -23.2), -0.9)
    marker("farewell", (0.15, 0, 1.7), NORTH)
    marker("behind you", (6.1, 0, 2.6), WEST + 0.5)
    # Where play resumes, for each stage of the story.
    for stage, pos, yaw in (
        ("key", (0.4, 0, 4.9), SOUTH), ("power", (5, 0, -15), SOUTH), ("wheel", (15, 0, -25.6), EAST),
        ("drain", (6.5, 0, 2.2), EAST), ("tag", (-12, 0, -22.2), WEST), ("exit", (0, -2.8, -20.6), NORTH),
    ):  # fmt: skip
        marker(f"start {stage}", pos, yaw)
    export(path, normals=False)
