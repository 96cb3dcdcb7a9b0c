"""Putting meshes and markers into Blender's scene, and exporting it."""

from __future__ import annotations

import math
from pathlib import Path

import bpy
from mathutils import Matrix

from .colour import linear
from .mesh import Mesh, Vec, rotation

#: From the console's axes to Blender's, where Z is up. The exporter turns them back.
TO_BLENDER = Matrix.Rotation(math.pi / 2, 4, "X")

Property = str | float | bool


def clear() -> None:
    """Empties the scene."""
    data = bpy.data
    data.batch_remove([*data.objects, *data.meshes, *data.armatures, *data.actions, *data.materials, *data.images])


def marker(
    name: str, pos: Vec = (0, 0, 0), rot: float | Vec = 0, parent: bpy.types.Object | None = None,
    **properties: Property,
) -> bpy.types.Object:  # fmt: skip
    """An empty with custom properties, which a cart finds with `model:node(name)`."""
    return place(bpy.data.objects.new(name, None), pos, rot, parent, properties)


def add(
    name: str, mesh: Mesh, pos: Vec = (0, 0, 0), rot: float | Vec = 0, parent: bpy.types.Object | None = None,
    **properties: Property,
) -> bpy.types.Object:  # fmt: skip
    """A mesh as a node of its own, with its origin at `pos`."""
    indices: dict[tuple, int] = {}
    vertices, polygons = [], []
    for face in mesh.faces:
        polygons.append([])
        for corner in face.corners:
            # Only smooth faces share vertices, and so normals.
            key = (*(round(p, 4) for p in corner.pos), corner.colour, str(corner.bones), face.smooth or len(polygons))
            if key not in indices:
                indices[key] = len(vertices)
                vertices.append(corner)
            polygons[-1].append(indices[key])
    data = bpy.data.meshes.new(name)
    data.from_pydata([TO_BLENDER @ corner.pos for corner in vertices], [], polygons)

    materials = list(dict.fromkeys(face.material for face in mesh.faces))
    for material in materials:
        data.materials.append(material.in_blender())
    data.polygons.foreach_set("material_index", [materials.index(face.material) for face in mesh.faces])
    data.polygons.foreach_set("use_smooth", [face.smooth for face in mesh.faces])
    corners = [corner for face in mesh.faces for corner in face.corners]
    data.uv_layers.new().data.foreach_set("uv", [round(n, 4) for c in corners for n in (c.uv[0], 1 - c.uv[1])])
    # Blender 3.4's exporter scrambles colours that are stored by corner.
    colours = data.color_attributes.new("Color", "FLOAT_COLOR", "POINT")
    colours.data.foreach_set("color", [n for corner in vertices for n in (*linear(corner.colour), 1)])
    data.color_attributes.active_color, data.color_attributes.render_color_index = colours, 0

    node = bpy.data.objects.new(name, data)
    for index, corner in enumerate(vertices):
        shares = {corner.bones: 1.0} if isinstance(corner.bones, str) else corner.bones or {}
        for bone, share in shares.items():
            (node.vertex_groups.get(bone) or node.vertex_groups.new(name=bone)).add([index], share, "REPLACE")
    return place(node, pos, rot, parent, properties)


def place(
    node: bpy.types.Object, pos: Vec, rot: float | Vec, parent: bpy.types.Object | None, properties: dict[str, Property]
) -> bpy.types.Object:
    """Puts an object in the scene, relative to its parent."""
    bpy.context.scene.collection.objects.link(node)
    node.parent = parent
    node.matrix_basis = TO_BLENDER @ Matrix.Translation(pos) @ rotation(rot) @ TO_BLENDER.inverted()
    for key, value in properties.items():
        node[key] = value
    return node


def export(path: Path, normals: bool = True) -> None:
    """Writes the scene as a .glb, and empties it for the next. Without `normals` the file is a quarter smaller."""
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(
        filepath=str(path), export_extras=True, export_normals=normals, export_optimize_animation_size=True
    )
    triangles = sum(len(polygon.vertices) - 2 for mesh in bpy.data.meshes for polygon in mesh.polygons)
    print(f"{path.name}: {triangles} triangles, {path.stat().st_size // 1024} KiB")
    clear()


# Blender starts with a cube, a lamp and a camera.
clear()
