"""What the game draws flat: the logo, the icons, the ripples and the cartridge's label."""

import math
from pathlib import Path

import numpy as np
from kit import Picture
from kit.picture import grow, shift
from surfaces import BLUE, CORAL, CREAM, GOLD, INK, NAVY, ORANGE, PINK, TEAL


def inked(p: Picture) -> Picture:
    """Gives what has been painted an outline."""
    return p.paint(INK, grow(p.pixels[..., 3]) - p.pixels[..., 3])


def logo() -> Picture:
    """Fat letters that bob like floats."""
    p = Picture(200, 92)
    lines = ("PUFFIN", 8, 38, 10, [CREAM, GOLD, ORANGE, CORAL]), ("POINT", 52, 28, 8, [0xFFFFFF, 0x98F0E8, TEAL, BLUE])
    for word, top, size, weight, colours in lines:
        for n, letter in enumerate(word):
            y = top + round(2.5 * math.sin(n * 1.9))
            x = 99 + (n - (len(word) - 1) / 2) * size * 0.8
            mask = p.text(letter, x, y, size, weight, slant=0.07 * math.cos(n * 2.4))
            p.paint(INK, np.maximum(grow(mask, 2), shift(grow(mask, 2), 1, 3)))
            p.ramp(colours, (p.y - y) / size, mask).emboss(mask, 0.3)
    return p.paint(0xFFFFFF, grow(p.pixels[..., 3]) - p.pixels[..., 3]).reduce(64)


def icons() -> Picture:
    """A sunstone, its empty socket, a sprat and a crab, each 20 pixels square."""
    p = Picture(80, 20)
    for x, rays, face in ((9.5, ORANGE, GOLD), (29.5, 0x5868A8, 0x6880C0)):
        star = [(n * math.pi / 8, 5.5 if n % 2 else 9) for n in range(16)]
        p.paint(rays, p.polygon([(x + math.sin(t) * r, 9.5 + math.cos(t) * r) for t, r in star]))
        p.paint(face, p.ellipse(x, 9.5, 5.4))
    p.paint(INK, p.rect(7, 7, 1, 3) + p.rect(12, 7, 1, 3) + p.line([(8, 12), (11, 12)]))
    p.paint(ORANGE, p.polygon([(48, 10), (41, 4), (41, 16)]))
    p.ramp([CREAM, GOLD, ORANGE], p.y / 16, p.ellipse(52, 10, 7, 5))
    p.paint(INK, p.rect(54, 8, 2, 2)).paint(CORAL, p.ellipse(69.5, 13, 7, 4.5))
    for x in (-1, 1):
        p.paint(ORANGE, p.ellipse(69.5 + x * 6.5, 7, 2.4, 3.4)).paint(CREAM, p.ellipse(69.5 + x * 2, 8, 2, 3))
        p.paint(INK, p.ellipse(69.5 + x * 1.5, 8.5, 0.8, 1.2))
    return inked(p).reduce(24)


def digits() -> Picture:
    """A font for counting sprats, in cells 14 pixels wide."""
    p = Picture(140, 20)
    for digit, glyph in enumerate("O123456789"):
        p.ramp([0xFFFFFF, CREAM, GOLD], p.y / 16, p.text(glyph, digit * 14 + 7, 2, 15, 3))
    return inked(p).reduce()


def ripples() -> Picture:
    """The net of light on the sea, in grey."""
    p = Picture(128, 128, seed=3)
    cracks, tones = p.cells(22)
    rows = (p.y + 2.5 * np.sin(p.x * math.tau / 32)).astype(int) % 128
    columns = (p.x + 2.5 * np.sin(p.y * math.tau / 32)).astype(int) % 128
    light = np.clip(1.5 - cracks, 0, 1) * np.clip(p.noise(4) * 2 - 0.3, 0, 1) + tones * 0.12
    return p.ramp([0, 0xFFFFFF], light[rows, columns]).reduce()


def puff() -> Picture:
    """Dust and spray."""
    p = Picture(16, 16)
    return p.paint(0xD8E0F8, p.ellipse(7.5, 7.5, 7.5)).paint(0xFFFFFF, p.ellipse(6.5, 6.5, 6))


def spark() -> Picture:
    """A twinkle."""
    p = Picture(15, 15)
    return p.paint(0xFFFFFF, (np.sqrt(abs(p.x - 7)) + np.sqrt(abs(p.y - 7)) < 3) * 1.0)


def label() -> Picture:
    """Pip, in front of her lighthouse."""
    p = Picture(256, 192)
    p.ramp([0x3880F0, 0xC0F0FF], p.y / 150).paint(CREAM, (np.arctan2(p.y - 100, p.x - 205) * 9 / math.pi % 2 < 1) * 0.2)
    p.ramp([0x50E0D8, 0x2070D8], (p.y - 150) / 42, (p.y > 152 + 2 * np.sin(p.x / 6)) * 1.0)
    art = Picture(256, 192)
    tower = art.polygon([(195, 108), (215, 108), (220, 166), (190, 166)])
    art.paint(CREAM, tower).paint(CORAL, tower * ((art.y + art.x / 2) % 24 < 12))
    art.paint(0x78D040, art.ellipse(205, 176, 44, 15))
    art.paint(GOLD, art.rect(198, 96, 14, 12)).paint(TEAL, art.polygon([(192, 97), (205, 84), (218, 97)]))
    art.paint(NAVY, art.ellipse(62, 196, 40, 34)).paint(CORAL, art.ellipse(66, 172, 35, 9))
    art.paint(NAVY, art.ellipse(66, 139, 38, 33)).paint(0xFFFFFF, art.ellipse(76, 143, 26, 24))
    beak = art.ellipse(96, 148, 36, 18) * (art.x > 95)
    art.ramp([0x7890C8, GOLD, ORANGE, CORAL, CORAL], (art.x - 96) // 7 / 4, beak)
    art.paint(INK, art.line([(97, 151), (126, 150)]))
    art.paint(INK, art.ellipse(81, 137, 5, 8)).paint(CREAM, art.ellipse(82, 134, 2))
    art.paint(PINK, art.ellipse(70, 153, 7, 4))
    art.paint(GOLD, art.ellipse(60, 111, 27, 20) * (art.y < 116) + art.line([(22, 126), (60, 117), (98, 112)], 9))
    for picture, x, y in ((inked(art).erase(art.y < 2), 0, 0), (logo(), 28, 2)):
        area = p.pixels[y : y + picture.height, x : x + picture.width]
        area[:] = np.where(picture.pixels[..., 3:] > 0, picture.pixels, area)
    return p.reduce(96)


def build(assets: Path) -> None:
    """Saves them all."""
    label().save(assets.parent / "label.png")
    for picture in (logo, icons, digits, ripples, puff, spark):
        picture().save(assets / f"{picture.__name__}.png")
