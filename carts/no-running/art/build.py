"""Makes the cart's art: `tools/blender/build carts/no-running [level] [attendant] [pictures]`."""

import sys
from pathlib import Path

import attendant
import level
import pictures

CART = Path(__file__).parent.parent
PARTS = {
    "level": lambda: level.build(CART / "assets/baths.glb"),
    "attendant": lambda: attendant.build(CART / "assets/attendant.glb"),
    "pictures": lambda: pictures.build(CART),
}

for part in sys.argv[sys.argv.index("--") + 1 :] or PARTS:
    PARTS[part]()
