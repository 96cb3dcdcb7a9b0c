"""Colours, as the screen shows them: sRGB, with channels from 0 to 1."""

Rgb = tuple[float, float, float]
Colour = int | Rgb


def rgb(colour: Colour, gain: float = 1.0) -> Rgb:
    """The channels of a colour, each times `gain`."""
    if isinstance(colour, int):
        colour = ((colour >> 16 & 255) / 255, (colour >> 8 & 255) / 255, (colour & 255) / 255)
    return (colour[0] * gain, colour[1] * gain, colour[2] * gain)


def mix(a: Colour, b: Colour, amount: float) -> Rgb:
    """The colour `amount` of the way from `a` to `b`, stopping at either."""
    amount = min(max(amount, 0.0), 1.0)
    red, green, blue = (x + (y - x) * amount for x, y in zip(rgb(a), rgb(b)))
    return (red, green, blue)


def times(a: Colour, b: Colour) -> Rgb:
    """One colour tinted by another."""
    red, green, blue = (x * y for x, y in zip(rgb(a), rgb(b)))
    return (red, green, blue)


def linear(colour: Colour) -> Rgb:
    """A colour in linear light, as Blender and glTF store it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((min(c, 1.0) + 0.055) / 1.055) ** 2.4 for c in rgb(colour))
    return (red, green, blue)
