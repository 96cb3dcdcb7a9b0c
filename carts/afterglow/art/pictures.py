"""What the game draws flat: the logo, the lettering, the weapons' icons and the cartridge's label."""

from pathlib import Path

import numpy as np
import skies
from kit import Picture
from kit.picture import grow, shift
from surfaces import ACID, CYAN, INK, ORANGE, PAPER, PINK

CHARACTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,-+!?:/'<>"


def logo() -> Picture:
    """Chrome letters over a trail that crumbles into pixels."""
    p = Picture(256, 68, seed=4)
    crumbs = np.kron(p.random.rand(34, 128), np.ones((2, 2))) < (p.x / 150) ** 1.5
    for top, colour in ((44, PINK), (50, ORANGE), (56, ACID)):
        p.paint(colour, p.rect(0, top, 256, 4) * (p.x < 300 - p.y * 1.1) * crumbs)
    letters = p.text("AFTERGLOW", 127, 5, 33, 7, 2.5, 0.3)
    p.paint(INK, grow(letters, 3) + shift(grow(letters, 2), 2, 3)).paint(PINK, shift(grow(letters), 1, 2))
    p.ramp([CYAN, PAPER, PAPER], (p.y - 5) / 20, letters)
    p.ramp([0x502088, PINK, ORANGE, ACID], (p.y - 22) / 14, letters * (p.y > 21))
    return p.reduce(32)


def font(size: int, weight: int, width: int, height: int) -> Picture:
    """Slanted white capitals with a dark edge, eight to a row."""
    sheet = Picture(width * 8, height * 6)
    for index, character in enumerate(CHARACTERS):
        p = Picture(width, height)
        ink = p.text(character.replace("0", "O"), width / 2, 1, size, weight, slant=0.2)
        p.paint(INK, grow(ink)).paint(PAPER, ink).paint(0xC8C0E0, ink * (p.y > size * 0.6))
        sheet.paste(p, index % 8 * width, index // 8 * height)
    return sheet


def icons() -> Picture:
    """The comet, the fan, the mine and the halo."""
    sheet, p = Picture(96, 24), Picture(24, 24)
    spikes = sum(p.line([(12 - x, 12 - y), (12 + x, 12 + y)], 2) for x, y in ((9, 0), (0, 9), (7, 7), (7, -7)))
    shapes = [
        (ORANGE, p.ellipse(16, 8, 5.5) + p.polygon([(12, 4), (20, 12), (2, 22)]), p.ellipse(16, 8, 3)),
        (ACID, sum(p.line([(12, 21), (x, y)], 3) for x, y in ((3, 6), (12, 3), (21, 6))), p.ellipse(12, 19, 3)),
        (0xFF3040, spikes + p.ellipse(12, 12, 6.5), p.ellipse(12, 12, 3)),
        (CYAN, p.ellipse(12, 12, 10.5) - p.ellipse(12, 12, 7), p.ellipse(12, 12, 3.5)),
    ]
    for index, (colour, shape, core) in enumerate(shapes):
        sheet.paste(Picture(24, 24).paint(colour, shape).paint(PAPER, core), index * 24, 0)
    return sheet


def label() -> Picture:
    """The logo over the sunset, with three trails running into it."""
    p = Picture(256, 192, 0x281868, seed=2)
    p.pixels[20:132] = skies.dusk().pixels[:, 432:688]
    p.ramp([0xE06880, 0x402070, INK, INK], (p.y - 132) / 60, p.y >= 132)
    depth = np.clip((p.y - 130) / 62, 0.01, 1)
    crumbs = np.kron(p.random.rand(96, 128), np.ones((2, 2))) > depth**2 * 0.75
    for lane, colour in ((-95, CYAN), (0, PINK), (95, ACID)):
        across = abs(p.x - 128 - lane * depth - np.sin(depth * 4) * 26 * depth) / (depth * 24)
        p.paint(colour, (across < 1) * crumbs * (p.y > 131)).paint(PAPER, (across < 0.3) * crumbs * (p.y > 131))
    title = logo().pixels
    p.pixels[4:72] = np.where(title[..., 3:] > 0, title, p.pixels[4:72])
    return p.reduce(64)


def build(cart: Path) -> None:
    """Saves them all."""
    label().save(cart / "label.png")
    pictures = {"logo": logo(), "icons": icons(), "small": font(10, 2, 14, 13), "large": font(23, 5, 28, 26)}
    for name, picture in pictures.items():
        picture.save(cart / "assets" / f"{name}.png")
