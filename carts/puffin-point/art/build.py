"""Makes the cart's art: `tools/blender/build carts/puffin-point [island] [pip] [cast] [props] [pictures]`."""

import sys
from pathlib import Path

import cast
import island
import pictures
import pip_puffin
import props

ASSETS = Path(__file__).parent.parent / "assets"
PARTS = {"island": island, "pip": pip_puffin, "cast": cast, "props": props, "pictures": pictures}

for part in sys.argv[sys.argv.index("--") + 1 :] or PARTS:
    PARTS[part].build(ASSETS)
