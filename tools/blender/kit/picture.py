"""Painting textures. A mask says how much of each pixel to affect; masks are arrays, so they multiply and add."""

from __future__ import annotations

import io
from collections.abc import Sequence
from pathlib import Path

import bpy
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from . import letters
from .colour import Colour, rgb
from .letters import Point

Mask = NDArray[np.float64]


class Picture:
    """RGBA pixels, with the origin at the top left. With no colour it starts transparent."""

    def __init__(self, width: int, height: int, colour: Colour | None = None, seed: int = 1) -> None:
        self.width, self.height = width, height
        self.pixels = np.zeros((height, width, 4))
        self.y, self.x = np.mgrid[0:height, 0:width].astype(float)
        self.random = np.random.RandomState(seed)
        if colour is not None:
            self.paint(colour)

    # Masks

    def rect(self, x: float, y: float, width: float, height: float) -> Mask:
        """A filled rectangle."""
        return ((self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)).astype(float)

    def ellipse(self, x: float, y: float, radius_x: float, radius_y: float | None = None, soft: float = 0) -> Mask:
        """A filled ellipse, fading over the outer `soft` of its radius."""
        reach = np.hypot((self.x - x) / radius_x, (self.y - y) / (radius_y or radius_x))
        return np.clip((1 - reach) / max(soft, 1e-6), 0, 1)

    def line(self, points: Sequence[Point], width: float = 1) -> Mask:
        """A stroke through `points`, with round ends."""
        mask = np.zeros_like(self.x)
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            dx, dy = x1 - x0, y1 - y0
            along = np.clip(((self.x - x0) * dx + (self.y - y0) * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
            mask = np.maximum(mask, np.hypot(self.x - x0 - along * dx, self.y - y0 - along * dy) <= width / 2 + 0.02)
        return mask

    def polygon(self, points: Sequence[Point]) -> Mask:
        """A filled outline."""
        inside = np.zeros_like(self.x, dtype=bool)
        for (x0, y0), (x1, y1) in zip(points, [*points[1:], points[0]]):
            if y0 != y1:
                inside ^= ((y0 > self.y) != (y1 > self.y)) & (self.x < x0 + (self.y - y0) * (x1 - x0) / (y1 - y0))
        return inside.astype(float)

    def text(
        self, text: str, x: float, y: float, size: float = 7, weight: float = 1, gap: float = 1, slant: float = 0
    ) -> Mask:
        """Capitals `size` pixels tall in strokes `weight` wide, centred on `x` with their tops at `y`."""
        unit = (size - weight) / 6
        left = round(x - (len(text) * (4 * unit + weight + gap) - gap) / 2) + (weight - 1) / 2
        mask = np.zeros_like(self.x)
        for stroke in letters.strokes(text, unit, weight + gap, slant):
            points = [(left + px, y + (weight - 1) / 2 + py) for px, py in stroke]
            mask = np.maximum(mask, self.line(points, weight))
        return mask

    def noise(self, cells_x: int, cells_y: int | None = None, octaves: int = 3) -> Mask:
        """Cloudy values from 0 to 1 that tile. Unequal cells make streaks and grain."""
        total = np.zeros_like(self.x)
        for octave in range(octaves):
            across, down = cells_x << octave, (cells_y or cells_x) << octave
            grid = self.random.rand(down, across)
            (fx, ix), (fy, iy) = np.modf(self.x * across / self.width), np.modf(self.y * down / self.height)
            for step_y, share_y in ((0, 1 - ease(fy)), (1, ease(fy))):
                for step_x, share_x in ((0, 1 - ease(fx)), (1, ease(fx))):
                    corner = grid[(iy.astype(int) + step_y) % down, (ix.astype(int) + step_x) % across]
                    total += corner * share_x * share_y * 0.55**octave
        return (total - total.min()) / max(np.ptp(total), 1e-9)

    def blotches(self, cells_x: int, cells_y: int | None = None, cover: float = 0.3, soft: float = 0.1) -> Mask:
        """Irregular patches over about `cover` of the picture: rust, moss, stains."""
        noise = self.noise(cells_x, cells_y, 4)
        return np.clip((noise - np.quantile(noise, 1 - cover)) / max(soft, 1e-6), 0, 1)

    def bricks(self, width: int, height: int, stagger: float = 0.5) -> tuple[Mask, Mask]:
        """The joints between bricks or tiles, and a random value from 0 to 1 for each of them."""
        row = self.y // height
        x = (self.x + row * int(width * stagger)) % self.width
        values = self.random.rand(self.height // height + 1, self.width // width + 1)
        joints = (x % width == 0) | (self.y % height == 0)
        return joints.astype(float), values[row.astype(int), (x // width).astype(int)]

    def cells(self, count: int) -> tuple[Mask, Mask]:
        """Cobbles that tile: each pixel's distance from a crack, and a random value from 0 to 1 for each stone."""
        x, y, values = self.random.rand(3, count, 1, 1)
        dx, dy = abs(self.x - x * self.width), abs(self.y - y * self.height)
        distances = np.hypot(np.minimum(dx, self.width - dx), np.minimum(dy, self.height - dy))
        nearest = np.sort(distances, axis=0)
        return (nearest[1] - nearest[0]) / 2, values.ravel()[distances.argmin(axis=0)]

    # Changes

    def paint(self, colour: Colour, mask: Mask | float = 1.0) -> Picture:
        """Covers with a colour."""
        share = np.clip(mask + np.zeros_like(self.x), 0, 1)[..., None]
        self.pixels += (np.array([*rgb(colour), 1.0]) - self.pixels) * share
        return self

    def ramp(self, colours: Sequence[Colour], values: Mask, mask: Mask | float = 1.0) -> Picture:
        """Covers with a gradient, picked by `values` from 0 to 1."""
        stops = np.array([[*rgb(colour), 1.0] for colour in colours])
        paint = np.dstack([np.interp(values, np.linspace(0, 1, len(stops)), channel) for channel in stops.T])
        self.pixels += (paint - self.pixels) * np.clip(mask + np.zeros_like(self.x), 0, 1)[..., None]
        return self

    def shade(self, amount: Mask | float) -> Picture:
        """Lightens by a positive fraction, or darkens by a negative one."""
        self.pixels[..., :3] *= (1 + amount + np.zeros_like(self.x))[..., None]
        return self

    def grain(self, amount: float) -> Picture:
        """Roughens each pixel by up to a fraction."""
        return self.shade((self.random.rand(self.height, self.width) * 2 - 1) * amount)

    def emboss(self, heights: Mask, strength: float = 0.35) -> Picture:
        """Lights a raised shape from the top left. A negative strength sinks it."""
        return self.shade((shift(heights, -1, -1) - shift(heights, 1, 1)) * strength * (heights > 0))

    def erase(self, mask: Mask) -> Picture:
        """Makes holes."""
        self.pixels[..., 3] *= 1 - np.clip(mask, 0, 1)
        return self

    def paste(self, other: Picture, x: int, y: int) -> Picture:
        """Copies another picture in, for a sheet."""
        self.pixels[y : y + other.height, x : x + other.width] = other.pixels
        return self

    def reduce(self, count: int = 16) -> Picture:
        """Keeps the best `count` colours, transparency being one. With 16, a texture takes 4 bits a texel."""
        solid = self.pixels[..., 3] >= 0.5
        colours = np.clip(self.pixels[solid][:, :3], 0, 1)
        palette = colours[:1]
        while len(palette) < count - (not solid.all()):
            misses = distances(colours, palette).min(axis=1) + 1e-9
            palette = np.vstack([palette, colours[self.random.choice(len(colours), p=misses / misses.sum())]])
        for _ in range(8):
            nearest = distances(colours, palette).argmin(axis=1)
            for index in np.unique(nearest):
                palette[index] = colours[nearest == index].mean(axis=0)
        self.pixels[:] = 0
        self.pixels[solid] = np.hstack([palette[nearest], np.ones((len(colours), 1))])
        return self

    # Output

    def png(self) -> bytes:
        """The picture as a file, with a palette if it has few enough colours."""
        levels = np.round(np.clip(self.pixels, 0, 1) * 255).astype(np.uint8)
        picture = Image.fromarray(levels)
        palette, indices = np.unique(levels.reshape(-1, 4), axis=0, return_inverse=True)
        if len(palette) <= 256:
            picture = Image.fromarray(indices.reshape(self.height, self.width).astype(np.uint8))
            picture.putpalette(palette.tobytes(), "RGBA")
        file = io.BytesIO()
        picture.save(file, "PNG", optimize=True)
        return file.getvalue()

    def image(self, name: str) -> bpy.types.Image:
        """A copy for Blender, which exports a packed file as it is."""
        image, data = bpy.data.images.new(name, self.width, self.height, alpha=True), self.png()
        image.pack(data=data, data_len=len(data))
        image.source = "FILE"
        return image

    def save(self, path: Path) -> None:
        """Writes a PNG."""
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.png())


def ease(values: Mask) -> Mask:
    """An S curve from 0 to 1."""
    return values * values * (3 - 2 * values)


def shift(mask: Mask, x: int, y: int) -> Mask:
    """A mask moved right and down, wrapping round: a drop shadow."""
    return np.roll(mask, (y, x), axis=(0, 1))


def grow(mask: Mask, pixels: int = 1) -> Mask:
    """A mask widened all round: an outline."""
    steps = range(-pixels, pixels + 1)
    return np.max([shift(mask, x, y) for x in steps for y in steps if x * x + y * y <= pixels * pixels + 1], axis=0)


def blur(mask: Mask, pixels: int = 1) -> Mask:
    """A mask softened: a glow."""
    steps = range(-pixels, pixels + 1)
    across = np.mean([shift(mask, x, 0) for x in steps], axis=0)
    return np.mean([shift(across, 0, y) for y in steps], axis=0)


def distances(colours: Mask, palette: Mask) -> Mask:
    """The squared distance from each colour to each entry of a palette."""
    return ((colours[:, None] - palette[None]) ** 2).sum(axis=2)
