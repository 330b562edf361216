"""Take the manual's pictures again, from seeded games in Chromium.

python -m tools.pictures [NAME ...] [--folder docs/images]
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.kit.browser import FLAGS, find_chromium
from tests.kit.server import Server
from tools.pictures.animation import play
from tools.pictures.screens import Screens
from tools.pictures.stills import STILLS, blocker

PICTURES = {f"{take.__name__}.webp": take for take in (*STILLS, play)} | {"blocker.svg": blocker}


def main() -> None:
    files = {Path(file).stem: file for file in PICTURES}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"by default all of: {', '.join(files)}")
    parser.add_argument("--folder", type=Path, default=Path(__file__).parents[2] / "docs" / "images")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(files):
        parser.error(f"there is no picture called {', '.join(sorted(unknown))}")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "tables.sqlite", "--limits", "off") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)
        for name in arguments.names or files:
            with Screens(browser, server) as screens:
                picture = PICTURES[files[name]](screens)
            (path := arguments.folder / files[name]).write_bytes(picture)
            print(f"{path}: {len(picture) / 1000:.0f} KB", flush=True)


if __name__ == "__main__":
    main()
