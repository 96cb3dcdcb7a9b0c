"""The textures that show one thing: signs, doors, windows and the fronts of machines."""

import math

import numpy as np
from kit import Material, Picture
from kit.picture import blur
from surfaces import MOULD, RUST, metal, wood

CREAM, INK, SCARLET, NAVY = 0xE0D8B8, 0x181C1C, 0xB02418, 0x1C3458


def aged(name: str, p: Picture, unlit: bool = False) -> Material:
    """A finished picture, stained and ready to hang."""
    solid = p.pixels[..., 3].copy()
    p.paint(RUST, p.blotches(8, 2, cover=0.15, soft=0.4) * 0.5 * solid).shade((p.noise(3) - 0.7) * 0.3)
    return Material(name, p.grain(0.04).reduce(), unlit=unlit)


def sign(*lines: str, ink: int = CREAM, ground: int = NAVY, size: int = 7) -> Material:
    """An enamel plate that fits its words."""
    weight = 1 if size < 12 else 2
    pitch = (size - weight) * 2 / 3 + weight + 1
    p = Picture(int(max(map(len, lines)) * pitch) + 12, len(lines) * (size + 3) + 7, ground, seed=len(lines[0]))
    p.paint(ink, p.rect(1, 1, p.width - 2, p.height - 2) - p.rect(2, 2, p.width - 4, p.height - 4))
    for row, line in enumerate(lines):
        p.paint(ink, p.text(line, p.width / 2, 5 + row * (size + 3), size, weight))
    return aged(" ".join(lines).lower(), p)


def daub(*lines: str) -> Material:
    """Words wiped on a wall with a wet hand."""
    p = Picture(max(map(len, lines)) * 16 + 8, len(lines) * 24 + 16)
    ink = np.max([p.text(line, p.width / 2, 2 + row * 24, 19, 2.5, 2, 0.15) for row, line in enumerate(lines)], axis=0)
    lengths = p.random.rand(p.width) ** 6 * 14
    runs = np.max([np.roll(ink, drop, axis=0) * (lengths >= drop) for drop in range(14)], axis=0)
    return Material("daub " + lines[0].lower(), p.ramp([0x140C08, 0x4C1810], p.noise(12, 4), runs).reduce(4))


def tally() -> Material:
    """Thirty scratches, and one that is ringed."""
    p = Picture(128, 64)
    for group in range(6):
        x, y = 6 + group % 4 * 30, 4 + group // 4 * 30
        for stroke in range(4):
            p.paint(0x24140C, p.line([(x + stroke * 5, y + p.random.rand() * 3), (x + stroke * 5 + 1, y + 22)], 2))
        p.paint(0x24140C, p.line([(x - 3, y + 18), (x + 20, y + 5)], 2))
    p.paint(0x781810, p.ellipse(84, 46, 15) - p.ellipse(84, 46, 12) + p.text("?", 85, 38, 16, 2))
    return Material("tally", p.reduce(4))


def door(steel: bool) -> Material:
    """A leaf with a kick plate: riveted steel, or panelled wood with a porthole."""
    p, skin = Picture(64, 128), metal([0x485458, 0x687478], 0.3, 3) if steel else wood()
    p.paste(skin, 0, 0).paste(skin, 0, 64)
    for panel in (p.rect(8, 8, 48, 54), p.rect(8, 72, 48, 34)):
        p.shade(panel * -0.2).emboss(panel, -0.7).emboss(1 - panel, 0.5)
    if steel:
        p.shade(((p.x % 56 == 4) & (p.y % 8 == 4)) * 0.9)
        p.paint(0xC0A030, p.rect(0, 112, 64, 16)).paint(INK, p.rect(0, 112, 64, 16) * ((p.x + p.y) % 16 < 8))
    else:
        p.paint(0xA88C40, p.ellipse(32, 34, 16, 18) + p.rect(2, 113, 60, 13))
        p.ramp([0x081014, 0x2C4448], (p.x - p.y) % 19 / 19, p.ellipse(32, 34, 13, 15))
    handle = p.rect(55, 58, 5, 18)
    return aged("steel_door" if steel else "wood_door", p.paint(0xD0B860, handle).emboss(handle, 0.6))


def window() -> Material:
    """An arch of dirty panes, with the moon behind."""
    p = Picture(64, 96, seed=4)
    arch = np.maximum(p.ellipse(31.5, 32, 32), p.rect(0, 32, 64, 64))
    bars, tones = p.bricks(16, 16, 0)
    fan = (np.arctan2(32 - p.y, p.x - 32) % (math.pi / 6) < 0.07) + (abs(np.hypot(p.x - 32, p.y - 32) - 14) < 0.8)
    p.ramp([0x405058, 0xF0F8F8], tones * 0.4 + p.noise(3) * 0.6, arch)
    p.paint(0x080C0C, (np.where(p.y < 32, fan, blur(bars) > 0.3) + (blur(arch, 2) < 0.9)) * arch)
    return Material("window", p.reduce(), unlit=True)


def panes() -> Material:
    """Roof glass, under twenty years of leaves."""
    p = Picture(64, 64, seed=8)
    bars, tones = p.bricks(16, 32, 0)
    p.ramp([0x506068, 0xD8E4E8], tones).paint(0x101810, p.blotches(5, cover=0.3, soft=0.3))
    return Material("panes", p.paint(0x080C0C, (blur(bars) > 0.3) * 1.0).reduce(), size=2, unlit=True)


def lockers() -> Material:
    """Four doors across and two high. One is missing."""
    p = Picture(128, 128, seed=6)
    joints, tones = p.bricks(32, 64, 0)
    p.ramp([0x386074, 0x5888A0], tones).emboss(1 - joints, 0.5).paint(INK, joints)
    for index in range(8):
        x, y = index % 4 * 32, index // 4 * 64
        p.shade(p.rect(x + 7, y + 42, 18, 14) * ((p.y % 4 == 0) * -0.7 + (p.y % 4 == 1) * 0.3))
        p.paint(CREAM, p.rect(x + 8, y + 7, 17, 11)).paint(INK, p.text(str(23 + index), x + 16, y + 9))
        p.paint(0xC8B060, p.ellipse(x + 26, y + 30, 2.5))
    p.paint(0x080C10, p.rect(66, 66, 29, 60))
    return aged("lockers", p.paint(RUST, p.blotches(10, cover=0.1, soft=0.05)))


def dial(name: str, hands: list[tuple[float, float]]) -> Material:
    """A clock or a gauge. Each hand is a share of a turn and a length."""
    p = Picture(48, 48)
    p.paint(0x50401C, p.ellipse(23.5, 23.5, 24)).paint(CREAM, p.ellipse(23.5, 23.5, 21))
    for turn, start, end in [(hour / 12, 16, 19) for hour in range(12)] + [(turn, 0, end) for turn, end in hands]:
        ends = [(23.5 + math.sin(turn * math.tau) * r, 23.5 - math.cos(turn * math.tau) * r) for r in (start, end)]
        p.paint(INK, p.line(ends, 2))
    return aged(name, p)


def firebox() -> Material:
    """The face of a boiler."""
    p = Picture(96, 96)
    reach = np.hypot(p.x - 47.5, p.y - 47.5)
    p.ramp([0x282824, 0x585448], p.noise(5), p.ellipse(47.5, 47.5, 48)).emboss((reach < 40) * 1.0, -0.6)
    p.shade((abs(reach - 44) < 1.3) * (np.arctan2(p.y - 47.5, p.x - 47.5) % 0.26 < 0.07) * 1.4)
    for x in (30, 66):
        hatch = p.ellipse(x, 60, 14)
        p.paint(0x483024, hatch).emboss(hatch, 0.8).paint(0x080404, p.rect(x - 8, 54, 17, 12) * (p.x % 4 < 2))
    return aged("firebox", p.paint(0xB89848, p.text("HOLT + SON", 48, 24) + p.text("1908", 48, 34)))


def switchboard() -> Material:
    """Fuses and a warning."""
    p = Picture(64, 96, 0x586058)
    p.emboss(p.rect(1, 1, 62, 94), 0.6).paint(0xD8B428, p.rect(6, 5, 52, 13)).paint(INK, p.text("MAINS", 32, 8))
    fuses = p.rect(6, 24, 52, 26) * (p.x % 9 > 3) * (p.y % 13 < 9)
    p.paint(CREAM, fuses).emboss(fuses).paint(INK, p.rect(27, 56, 10, 34))
    return aged("switchboard", p.paint(CREAM, p.text("ON", 48, 56) + p.text("OFF", 14, 83)))


def poster() -> Material:
    """A gala that never took place."""
    p = Picture(64, 96, 0xD8C488)
    p.paint(0xD86428, p.ellipse(32, 52, 20)).paint(0x28688C, (p.y > 56 + np.sin(p.x * 0.4) * 2) * 1.0)
    p.paint(INK, p.line([(12, 34), (24, 33), (36, 39), (46, 52)], 4) + p.ellipse(42, 43, 3.5))
    p.paint(SCARLET, p.text("GALA", 32, 5, 16, 3)).paint(CREAM, p.text("SAT 9 NOV", 32, 68) + p.text("1974", 32, 80))
    return aged(
        "poster",
        p.paint(MOULD, p.blotches(3, cover=0.2, soft=0.4) * 0.7).erase(p.polygon([(64, 76), (64, 97), (46, 97)])),
    )


def paper() -> Material:
    """A page of handwriting."""
    p = Picture(24, 32, 0xF8F4DC)
    return aged("paper", p.paint(NAVY, p.rect(3, 4, 18, 24) * (p.y % 3 == 1) * (p.noise(8, 16) > 0.3) * 0.7))


def bunting() -> Material:
    """Four flags on a string."""
    p = Picture(64, 20)
    for index, colour in enumerate((SCARLET, CREAM, 0x3060A0, CREAM)):
        p.paint(colour, p.polygon([(index * 16 + 1, 0), (index * 16 + 15, 0), (index * 16 + 8, 20)]))
    return Material("bunting", p.paint(INK, p.rect(0, 0, 64, 1)).reduce(), double_sided=True)


def lifebuoy() -> Material:
    """A ring in quarters."""
    p = Picture(48, 48)
    ring = p.ellipse(23.5, 23.5, 24) - p.ellipse(23.5, 23.5, 13)
    p.paint(CREAM, ring).paint(SCARLET, ring * (abs(abs(p.x - 23.5) - abs(p.y - 23.5)) > 10))
    return aged("lifebuoy", p.shade(blur(ring, 2) * 0.7 - 0.7))


def grate() -> Material:
    """The drain."""
    p = Picture(48, 48, 0x685838)
    return aged(
        "grate", p.paint(0x040404, p.rect(4, 4, 40, 40) * (p.x % 6 > 2) * (p.y % 22 > 3)).emboss(p.rect(1, 1, 46, 46))
    )


WOOD_DOOR, STEEL_DOOR = door(False), door(True)
WINDOW, PANES, LOCKERS, FIREBOX, SWITCHBOARD = window(), panes(), lockers(), firebox(), switchboard()
POSTER, PAPER, BUNTING, LIFEBUOY, GRATE, TALLY = poster(), paper(), bunting(), lifebuoy(), grate(), tally()
CLOCK, GAUGE = dial("clock", [(0.75, 11), (0.02, 17)]), dial("gauge", [(0.63, 17)])
NO_RUNNING = sign("NO", "RUNNING", ink=SCARLET, ground=CREAM, size=14)
