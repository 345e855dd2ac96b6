"""test_rom.py BUILD GBDK GB-RUN: installs the library, and builds and plays the starter's ROM."""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops

build, gbdk, gb_run = (Path(word).resolve() for word in sys.argv[1:])


def shows(screen, sheet, corner):
    """Whether one of the sheet's frames is there. A Game Boy Color has five bits a channel."""
    size = sheet.height
    for left in range(0, sheet.width, size):
        frame = sheet.crop((left, 0, left + size, size))
        expected = screen.copy()
        expected.paste(frame, corner, frame)
        if max(high for _, high in ImageChops.difference(screen, expected).getextrema()) < 8:
            return True
    return False


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    subprocess.run(["meson", "install", "-C", build, "--no-rebuild", "--quiet", "--destdir", name],
                   check=True)
    prefix = next(folder.glob("**/share/scene")).parent.parent
    library = next(folder.glob("**/libscene.lib"))
    library.rename(prefix / "lib/libscene.lib")  # As --libdir=lib would have it.
    game = shutil.copytree(prefix / "share/scene/starter", folder / "game")
    subprocess.run(["make", "-C", game, "gb", f"GBDK_HOME={gbdk}", f"SCENE_GB={prefix}"],
                   check=True)

    # The hero walks over the coin to a wall, and back to another.
    subprocess.run([gb_run, "--color", "--frames", "300", "--no-drops-from", "60",
                    "--screenshot", "60:start.png", "--keys", "60:right", "--keys", "160:left",
                    "--keys", "280:right", "--keys", "281:", "--screenshot", "end:end.png",
                    game / "build/game.gb"], cwd=folder, check=True)
    start, end = (Image.open(folder / file).convert("RGB") for file in ("start.png", "end.png"))
    hero, coin = (Image.open(game / "assets/sprites" / file) for file in ("hero.png", "coin.png"))
    assert shows(start, hero, (32, 40)) and shows(start, coin, (72, 44))
    assert shows(end, hero, (9, 40)) and not shows(end, coin, (72, 44))
