"""Materials: what a face is painted with."""

from __future__ import annotations

from dataclasses import dataclass

import bpy

from .picture import Picture


@dataclass(frozen=True, eq=False)
class Material:
    """A named texture. With no picture, a face shows its vertex colours. Transparent texels are cut out."""

    name: str
    picture: Picture | None = None
    #: The metres that the picture's width covers, on faces that are given no texture coordinates.
    size: float = 1.0
    #: Ignores lights, both baked and in the game.
    unlit: bool = False
    double_sided: bool = False

    def in_blender(self) -> bpy.types.Material:
        """The Blender material of this name, made on first use."""
        if self.name in bpy.data.materials:
            return bpy.data.materials[self.name]
        material = bpy.data.materials.new(self.name)
        material.use_nodes, material.use_backface_culling = True, not self.double_sided
        nodes, link = material.node_tree.nodes, material.node_tree.links.new
        output, shader = nodes["Material Output"].inputs["Surface"], nodes["Principled BSDF"]
        alpha = shader.inputs["Alpha"]
        cut_out = self.picture is not None and self.picture.pixels[..., 3].min() < 0.5
        if self.unlit:
            # The exporter takes a background shader, mixed with a transparent one for holes, to mean unlit.
            nodes.remove(shader)
            shader = nodes.new("ShaderNodeBackground")
            link(shader.outputs[0], output)
            if cut_out:
                mixer = nodes.new("ShaderNodeMixShader")
                link(nodes.new("ShaderNodeBsdfTransparent").outputs[0], mixer.inputs[1])
                link(shader.outputs[0], mixer.inputs[2])
                link(mixer.outputs[0], output)
                alpha = mixer.inputs[0]
        shader.inputs[0].default_value = (1, 1, 1, 1)
        if self.picture:
            texture = nodes.new("ShaderNodeTexImage")
            texture.image, texture.interpolation = self.picture.image(self.name), "Closest"
            link(texture.outputs["Color"], shader.inputs[0])
            if cut_out:
                material.blend_method = "CLIP"
                link(texture.outputs["Alpha"], alpha)
        return material
