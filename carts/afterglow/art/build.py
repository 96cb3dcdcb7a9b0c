"""Makes the cart's art: `tools/blender/build carts/afterglow [strand] [mile] [pass] [skies] [cars] [pictures]`."""

import sys
from pathlib import Path

import cars
import circuits
import pictures
import skies

CART = Path(__file__).parent.parent
ASSETS = CART / "assets"
PARTS = {
    "strand": lambda: circuits.strand(ASSETS / "strand.glb"),
    "mile": lambda: circuits.mile(ASSETS / "mile.glb"),
    "pass": lambda: circuits.mountain_pass(ASSETS / "pass.glb"),
    "skies": lambda: skies.build(ASSETS),
    "cars": lambda: cars.build(ASSETS),
    "pictures": lambda: pictures.build(CART),
}

for part in sys.argv[sys.argv.index("--") + 1 :] or PARTS:
    PARTS[part]()
