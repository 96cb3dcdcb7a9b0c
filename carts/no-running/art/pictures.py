"""What the game draws flat: the logo, the cartridge's label, a page, and the water."""

from pathlib import Path

import numpy as np
from kit import Picture
from kit.picture import blur, grow, shift
from surfaces import RUST, glazed, neglect


def logo() -> Picture:
    """Red enamel letters, chipped and running."""
    p = Picture(240, 84, seed=12)
    letters = np.maximum(p.text("NO", 120, 3, 26, 6, 5), p.text("RUNNING", 120, 34, 36, 8, 5))
    rules = p.rect(12, 14, 72, 4) + p.rect(156, 14, 72, 4)
    lengths = np.repeat(p.random.rand(120) ** 7 * 13, 2)
    runs = np.max([shift(letters, 0, drop) * (lengths >= drop) for drop in range(13)], axis=0)
    p.paint(0x080808, shift(grow(letters + rules > 0, 2), 1, 1) * 1.0).paint(0xE8E0C0, grow(letters) + rules)
    p.ramp([0xF04828, 0xB81C14, 0x600C0C], np.where(p.y < 32, p.y / 50, (p.y - 34) / 44), runs).emboss(letters, 0.4)
    p.paint(0x301410, p.blotches(24, 8, cover=0.1, soft=0.02) * grow(letters))
    return p.grain(0.08).reduce()


def label() -> Picture:
    """The logo on the side of the pool, with his shadow across it."""
    p = neglect(glazed(256, 192, (16, 16), [0x4C8C84, 0x88BCAC], 0, 3))
    p.paint(RUST, p.blotches(24, 1, cover=0.2, soft=0.3) * 0.6).shade(p.ellipse(128, 100, 190, 150, soft=0.8) - 0.95)
    shadow = (
        p.ellipse(168, 104, 13, 17)
        + p.line([(166, 115), (160, 135), (158, 200)], 12)
        + p.line([(159, 150), (158, 200)], 40)
    )
    shadow += p.line([(142, 138), (112, 160), (84, 140)], 9) + p.line([(176, 138), (196, 165), (198, 200)], 9)
    for tip in ((62, 138), (64, 128), (70, 121), (80, 119)):
        shadow += p.line([(84, 140), tip], 3)
    p.paint(0x040808, blur(np.clip(shadow, 0, 1)) * 0.92).paint(
        0xFFFFE8, p.ellipse(162, 102, 1.6) + p.ellipse(172, 104, 1.6)
    )
    title = logo().pixels
    p.pixels[6:90, 8:248] = np.where(title[..., 3:] > 0, title, p.pixels[6:90, 8:248])
    return p.reduce(64)


def page() -> Picture:
    """Damp paper, with a fold."""
    p = Picture(236, 204, seed=2)
    p.ramp([0xB4A880, 0xD8D0B0], p.noise(4)).paint(0x887444, p.blotches(3, cover=0.15, soft=0.05) * 0.25)
    p.shade((p.y == 102) * -0.12 + (p.y == 103) * 0.06)
    edge = np.minimum(np.minimum(p.x, 235 - p.x), np.minimum(p.y, 203 - p.y)) - p.noise(16) * 5
    return p.shade(np.clip(edge / 14, 0, 1) * 0.35 - 0.35).grain(0.02).erase((edge < 0) * 1.0).reduce()


def water() -> Picture:
    """Black water, with a little light on it."""
    p = Picture(64, 64, seed=6)
    return p.ramp(
        [0x04100C, 0x0C241C, 0x184038, 0x588880], np.clip(1 - p.cells(16)[0] / 5, 0, 1) ** 2 * p.noise(3)
    ).reduce()


def build(cart: Path) -> None:
    """Saves them all."""
    label().save(cart / "label.png")
    for picture in (logo, page, water):
        picture().save(cart / "assets" / f"{picture.__name__}.png")
