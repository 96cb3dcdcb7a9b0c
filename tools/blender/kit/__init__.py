"""Scripted art for carts: paint textures, build meshes, bake light, rig, animate and export glTF.

Everything is in the console's terms: Y is up, models face +Z, lengths are metres, angles are radians and
colours are 0xRRGGBB. Only `scene` and `rig` know that Blender's axes differ.
"""

from .colour import Colour, mix, rgb
from .light import Lamp, Sun, bake
from .material import Material
from .mesh import Mesh
from .picture import Picture
from .rig import Key, Pose, Rig, wave
from .scene import add, export, marker

__all__ = [
    "Colour", "Key", "Lamp", "Material", "Mesh", "Picture", "Pose", "Rig", "Sun",
    "add", "bake", "export", "marker", "mix", "rgb", "wave",
]  # fmt: skip
