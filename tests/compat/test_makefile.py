"""Builds the game in 1.0/game-boy with its own Makefile, and looks at the ROM's screen."""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops

gbdk, library, headers, config, gb_run = (Path(word).resolve() for word in sys.argv[1:])
frozen = Path(__file__).resolve().parent / "1.0/game-boy"

with tempfile.TemporaryDirectory() as name:
    game = shutil.copytree(frozen, Path(name, "game"))
    shutil.copy(config, shutil.copytree(headers, game / "scene/include") / "scene")
    (game / "scene/lib").mkdir()
    shutil.copy(library, game / "scene/lib")
    make = subprocess.run(["make", "-C", game, f"GBDK_HOME={gbdk}", "SCENE=scene"], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    # The link only warns when the library and the game overlap in a bank.
    if make.returncode or "Multiple write" in make.stdout:
        sys.exit(make.stdout)
    subprocess.run([gb_run, "--color", "--frames", "60", "--screenshot", f"end:{name}/screen.png",
                    game / "game.gb"], check=True)
    screen = Image.open(f"{name}/screen.png").convert("RGB")

picture = Image.open(frozen / "wood.png").crop((0, 0, *screen.size))
hero = Image.open(frozen / "hero.png").crop((0, 0, 16, 16))
picture.paste(hero, (72, 64), hero)
# A Game Boy Color keeps five bits of each channel.
if max(high for _, high in ImageChops.difference(screen, picture).getextrema()) >= 8:
    sys.exit("the screen does not show the PNGs")
