"""Draw every screen that the browser tests audit, side by side, to be gone over by eye.

    python -m tools.contact_sheet FOLDER [-- PYTEST ARGUMENTS]

FOLDER gets each screen at full size in `screens/`, and numbered sheets for phones, laptops and TVs.
"""

import argparse
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont, ImageOps

_GAP, _CAPTION = 12, 22  # Pixels.
_WIDEST_LAPTOP = 1600


class Grid(NamedTuple):
    device: str
    cell: tuple[int, int]
    columns: int
    rows: int


PHONES = Grid("phone", (324, 576), 6, 2)
LAPTOPS = Grid("laptop", (656, 369), 3, 3)
TVS = Grid("tv", (656, 369), 3, 3)


def grid_for(screen: Path) -> Grid:
    with Image.open(screen) as image:
        if image.width < image.height:
            return PHONES
        return TVS if "tv" in screen.stem.split("-") or image.width > _WIDEST_LAPTOP else LAPTOPS


def sheet(screens: Sequence[Path], grid: Grid) -> Image.Image:
    width, height = grid.cell[0] + _GAP, grid.cell[1] + _CAPTION + _GAP
    rows = -(-len(screens) // grid.columns)
    page = Image.new("RGB", (grid.columns * width + _GAP, rows * height + _GAP), "#777")
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(15)
    for number, screen in enumerate(screens):
        row, column = divmod(number, grid.columns)
        x, y = _GAP + column * width, _GAP + row * height
        pen.text((x, y), screen.stem, "white", font)
        with Image.open(screen) as image:
            page.paste(ImageOps.contain(image, grid.cell), (x, y + _CAPTION))
    return page


def draw(folder: Path) -> list[Path]:
    """The screens of another language are in a folder of that name, and get sheets of their own."""
    groups: dict[tuple[str, Grid], list[Path]] = defaultdict(list)
    for screen in sorted((folder / "screens").rglob("*.png")):
        language = "" if screen.parent == folder / "screens" else f"-{screen.parent.name}"
        groups[language, grid_for(screen)].append(screen)
    written = []
    for (language, grid), screens in groups.items():
        size = grid.columns * grid.rows
        for number, first in enumerate(range(0, len(screens), size), 1):
            written.append(folder / f"{grid.device}{language}-{number:02}.png")
            sheet(screens[first : first + size], grid).save(written[-1])
    return written


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("pytest", nargs="*", default=["-n", "3", "tests/browser"], help="which tests to run")
    arguments = parser.parse_args()
    screens = arguments.folder.resolve() / "screens"
    screens.mkdir(parents=True, exist_ok=True)
    environment = {**os.environ, "ROBOTABLE_SCREENSHOTS": str(screens)}
    # A screen that fails its audit is the one most worth seeing, so the sheets are drawn either way.
    tests = subprocess.run([sys.executable, "-m", "pytest", *arguments.pytest], env=environment, check=False)
    print(*draw(arguments.folder), sep="\n")
    sys.exit(tests.returncode)


if __name__ == "__main__":
    main()
