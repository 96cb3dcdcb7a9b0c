"""A painted panorama for each circuit, on a drum that the game draws round the camera."""

import math
from pathlib import Path

import numpy as np
from kit import Colour, Material, Mesh, Picture, add, export
from kit.picture import Mask

WIDTH, HEIGHT = 1024, 112
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def gradient(colours: list[Colour], stars: float) -> Picture:
    """A sky, from its top down to the horizon."""
    p = Picture(WIDTH, HEIGHT, seed=len(colours))
    p.ramp(colours, p.y / (HEIGHT - 1))
    return p.paint(0xFFFFFF, (p.random.rand(HEIGHT, WIDTH) < stars) * np.clip(1 - p.y / 70, 0, 1))


def ridge(p: Picture, cells: int, tall: float) -> Mask:
    """How far each pixel is below a line of peaks."""
    return p.y - HEIGHT + (1 - abs(p.noise(cells, 1, 4)[0] * 2 - 1)) ** 2 * tall


def haze(p: Picture, colour: Colour) -> Picture:
    """Melts the bottom into the fog."""
    return p.paint(colour, np.clip((p.y - HEIGHT + 10) / 9, 0, 1))


def dusk() -> Picture:
    """A banded sun going down behind islands."""
    p = gradient([0x281868, 0x682888, 0xD03888, 0xFF7058, 0xFFB060], 0.002)
    p.paint(0xFFC870, p.ellipse(560, 92, 190, 75, soft=1) * 0.8)
    p.ramp([0xFFFFC0, 0xFFF060, 0xFF4878], (p.y - 44) / 64, p.ellipse(560, 80, 36) * (p.y % 7 >= (p.y - 70) / 9))
    clouds = p.blotches(9, 9, cover=0.25, soft=0.1) * np.clip(1.3 - abs(p.y - 50) / 30, 0, 1)
    p.paint(0xFFB088, np.roll(clouds, 2, 0) * 0.9).paint(0x702878, clouds * 0.9)
    p.paint(0x983878, ridge(p, 7, 26) * 1.0 > 26 * p.ellipse(560, 100, 130, 200, soft=0.6) + 3)
    return haze(p, 0xE06880)


def midnight() -> Picture:
    """A moon and searchlights over the skyline."""
    p = gradient([0x080820, 0x101040, 0x301868, 0x882880], 0.008)
    moon = p.ellipse(470, 34, 19)
    p.paint(0x5060C0, p.ellipse(470, 34, 55, soft=1) * 0.6).ramp([0xA0B0E8, 0xFFFFFF], p.noise(90, 10) * 1.4, moon)
    for x, lean in ((90, 30), (300, -40), (600, 35), (680, -25), (900, 45)):
        p.paint(0x70A0FF, p.polygon([(x, HEIGHT), (x + lean - 9, 0), (x + lean + 9, 0)]) * p.y / 300)
    for width, tall, colour in ((8, 52, 0x302068), (16, 38, 0x181040)):
        blocks = p.y > HEIGHT - 8 - np.repeat(p.random.rand(WIDTH // width) ** 2, width) * tall
        lit = (p.x % 2 == 0) & (p.y % 3 == 0) & (p.random.rand(HEIGHT, WIDTH) < 0.3)
        p.paint(colour, blocks).paint(0xFFC890, blocks * lit * 0.7)
    return haze(p, 0x381860)


def dawn() -> Picture:
    """The last of the aurora, and the sun coming up behind peaks."""
    p = gradient([0x102058, 0x204888, 0x4888B8, 0xB0B8D8, 0xFFC8B0, 0xFFD8B0], 0.004)
    hem = 36 + np.sin(p.x / WIDTH * math.tau * 5) * 9 + np.sin(p.x / WIDTH * math.tau * 13) * 4 - p.y
    p.paint(0x50FFB0, np.clip(hem / 2, 0, 1) * np.clip(1 - hem / 24, 0, 1) * p.noise(70, 1) * 0.9)
    p.paint(0xFFE8A0, p.ellipse(460, 76, 170, 60, soft=1)).paint(0xFFFFF0, p.ellipse(460, 66, 17, soft=0.25))
    for cells, tall, lit, shade in ((7, 46, 0xFFD0C8, 0x8088C8), (9, 28, 0xC8C0E8, 0x6070B0)):
        depth = ridge(p, cells, tall) + 4
        # The line between light and shade wanders as it comes down from each peak.
        under = (p.x + depth * (p.noise(60, 8) - 0.7) * 1.6).astype(int)
        slope = depth[0, (under - 3) % WIDTH] - depth[0, (under + 3) % WIDTH]
        p.paint(shade, depth > 0).paint(lit, (depth > 0) * (slope > 0) * np.clip(1.1 - depth / 34, 0, 1))
    return haze(p, 0xA8A8D8)


def drum(panorama: Picture) -> Mesh:
    """The panorama in four textures, with its middle towards +Z, closed by cones in its top and bottom colours."""
    top, bottom = (tuple(np.median(panorama.pixels[row, :, :3], axis=0)) for row in (0, -1))
    dither = np.tile(BAYER, (HEIGHT // 4, WIDTH // 4))[..., None]
    panorama.pixels[..., :3] = np.floor(panorama.pixels[..., :3] * 31 + dither) / 31
    mesh, tall = Mesh(), math.tau * HEIGHT / WIDTH
    for quarter in range(4):
        part = Picture(256, HEIGHT)
        part.pixels = panorama.pixels[:, quarter * 256 : quarter * 256 + 256]
        turns = [(quarter + step / 8) * math.pi / 2 for step in range(9)]
        rings = [[(math.sin(t), y, -math.cos(t)) for t in turns] for y in (0, tall / 2, tall)]
        paint = Material(f"sky{quarter}", part, unlit=True)
        mesh.loft(rings, paint, region=(0.1, 0.5, 255.8, HEIGHT - 1), closed=False)
    plain = Material("plain", unlit=True, double_sided=True)
    mesh.lathe((0, tall, 0), [(1, 0), (0, 0.5)], plain, top, 32, caps=False)
    mesh.lathe((0, 0, 0), [(0, -1), (1, 0)], plain, bottom, 32, caps=False)
    return mesh


def build(assets: Path) -> None:
    """Exports all three."""
    for name, paint in (("strand", dusk), ("mile", midnight), ("pass", dawn)):
        add("sky", drum(paint()))
        export(assets / f"{name}_sky.glb", normals=False)
