"""Skeletons, and clips written as functions of time."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import bpy
from mathutils import Vector

from . import scene
from .mesh import Mesh, Vec, rotation

KEYS_A_SECOND = 20


@dataclass(frozen=True)
class Key:
    """How a bone differs from rest. Every bone's axes are the model's: pitching a hanging leg swings it back."""

    rot: Vec = (0, 0, 0)
    move: Vec = (0, 0, 0)
    scale: Vec = (1, 1, 1)


#: For each bone that is not at rest, a key or just its (pitch, yaw, roll).
Pose = dict[str, Key | Vec]


def wave(phase: float, delay: float = 0.0) -> float:
    """A sine that repeats as `phase` goes from 0 to 1."""
    return math.sin((phase - delay) * math.tau)


class Rig:
    """A skinned mesh in the scene. `bones` gives each bone's parent and pivot, parents first."""

    def __init__(self, name: str, mesh: Mesh, bones: dict[str, tuple[str | None, Vec]]) -> None:
        armature = bpy.data.armatures.new(name)
        self.node = scene.place(bpy.data.objects.new(f"{name}_rig", armature), (0, 0, 0), 0, None, {})
        bpy.context.view_layer.objects.active = self.node
        bpy.ops.object.mode_set(mode="EDIT")
        for bone_name, (parent, pivot) in bones.items():
            bone = armature.edit_bones.new(bone_name)
            # A bone that points straight up has the console's axes for its own.
            bone.head = scene.TO_BLENDER @ Vector(pivot)
            bone.tail = bone.head + Vector((0, 0, 0.1))
            bone.parent = armature.edit_bones[parent] if parent else None
        bpy.ops.object.mode_set(mode="OBJECT")
        scene.add(name, mesh, parent=self.node).modifiers.new("Skin", "ARMATURE").object = self.node
        self.node.animation_data_create()
        bpy.context.scene.render.fps = KEYS_A_SECOND

    def clip(self, name: str, seconds: float, pose_at: Callable[[float], Pose]) -> None:
        """Adds a clip, from a function that gives the pose at each phase from 0 to 1."""
        animation, frames = self.node.animation_data, max(1, round(seconds * KEYS_A_SECOND))
        animation.action = bpy.data.actions.new(name)
        for frame in range(frames + 1):
            pose = pose_at(frame / frames)
            if unknown := pose.keys() - self.node.pose.bones.keys():
                raise KeyError(f"the clip {name} poses {sorted(unknown)}, which the rig does not have")
            for bone in self.node.pose.bones:
                key = pose.get(bone.name, Key())
                key = key if isinstance(key, Key) else Key(key)
                bone.rotation_quaternion = rotation(key.rot).to_quaternion()
                bone.location, bone.scale = key.move, key.scale
                for channel in ("rotation_quaternion", "location", "scale"):
                    bone.keyframe_insert(channel, frame=frame)
        track = animation.nla_tracks.new()
        track.name = name
        track.strips.new(name, 0, animation.action)
        animation.action = None
        for bone in self.node.pose.bones:
            bone.matrix_basis.identity()
