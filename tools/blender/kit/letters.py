"""Capitals drawn as strokes, which suit both a 7-pixel sign and a logo.

A glyph is 4 units wide and 6 tall, with y down. Spaces separate its strokes, and a stroke is a run of x, y digits.
"""

from collections.abc import Iterator

GLYPHS = {
    "A": "060110304146 0343", "B": "0333424130000636454433", "C": "4130100105163645", "D": "00304145360600",
    "E": "40000646 0333", "F": "400006 0333", "G": "41301001051636454323", "H": "0006 4046 0343",
    "I": "1030 2026 1636", "J": "204045361605", "K": "0006 401303 1346", "L": "000646", "M": "0600234046",
    "N": "0600 0145 4046", "O": "103041453616050110", "P": "06003041423303", "Q": "103041442616050110 2446",
    "R": "06003041423303 1346", "S": "413010010213334445361605", "T": "0040 2026", "U": "000516364540",
    "V": "0004264440", "W": "0006234640", "X": "00014546 40410506", "Y": "0001234140 2326", "Z": "004041050646",
    "0": "103041453616050110 1432", "1": "112026 1636", "2": "01103041420646", "3": "01103041423323 334445361605",
    "4": "36300304 0444", "5": "400002324345361605", "6": "30100105163645443303", "7": "0040412426",
    "8": "13020110304142331304051636454433", "9": "16364541301001021343", " ": "", ".": "2626", ",": "2516",
    "-": "1333", "+": "0343 2125", "!": "2024 2626", "?": "01103041422324 2626", ":": "2222 2525", "/": "0640",
    "'": "2021", "<": "301336 1343", ">": "103316 0333",
}  # fmt: skip

Point = tuple[float, float]


def strokes(text: str, unit: float, gap: float, slant: float) -> Iterator[list[Point]]:
    """The lines of `text`, starting at the origin, with `gap` between letters and tops leaning right by `slant`."""
    for place, letter in enumerate(text.upper()):
        left = place * (4 * unit + gap)
        for stroke in GLYPHS[letter].split():
            points = [(int(x) * unit, int(y) * unit) for x, y in zip(stroke[::2], stroke[1::2])]
            yield [(left + x + (3 * unit - y) * slant, y) for x, y in points]
