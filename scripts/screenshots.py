"""Takes the docs' screenshots in a real browser: ``python -m scripts.screenshots``.

With ``--all FOLDER`` it saves every kind of card there, at phone and desktop width.
"""

import argparse
import asyncio
import shutil
from pathlib import Path
from unittest.mock import patch

from playwright.async_api import BrowserType

from bot.demo import practice_table
from scripts.tour import tour
from tests.commands.club import Dice

DOCS = Path(__file__).parent.parent / "docs" / "images"
IN_DOCS = ("question", "fumble", "curse", "board", "status", "odds")
WIDTHS = {"phone": 390, "desktop": 720}


def with_installed_chromium():
    """Playwright looks only for its own download, which it still uses if no Chromium is on the PATH."""
    launch = BrowserType.launch
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return patch.object(BrowserType, "launch", lambda self: launch(self, executable_path=path, args=quiet))


async def take(folder):
    dice = Dice()
    async with (
        practice_table(dice) as table,
        table.env.preview(table.channel, viewers=[table.gm, *table.players]) as preview,
    ):
        async for name, viewer, result in tour(table, dice):
            if folder:
                shots = {folder / f"{name}-{screen}.png": width for screen, width in WIDTHS.items()}
            else:
                shots = {DOCS / f"{name}.png": 600} if name in IN_DOCS else {}
            for path, width in shots.items():
                await preview.refresh()
                await preview.screenshot(path, viewer=viewer, target=result, viewport=(width, 1800))
                print(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    folder = parser.parse_args().all
    (folder or DOCS).mkdir(parents=True, exist_ok=True)
    with with_installed_chromium():
        asyncio.run(take(folder))
