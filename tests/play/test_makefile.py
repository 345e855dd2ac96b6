"""Builds makefile/ with GBDK's own tools, and expects the ROM to show the PNGs that went in."""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

gbdk, library, config, gb_run = (Path(word).resolve() for word in sys.argv[1:])
here = Path(__file__).resolve().parent

wood = Image.new("RGB", (320, 144), "#a0e0a0")
for x in range(0, 320, 32):
    ImageDraw.Draw(wood).polygon([(x, 111), (x + 15, 111), (x, 96)], fill="#804000")
    ImageDraw.Draw(wood).rectangle((x + 16, 16, x + 23, 23), fill="#2040c0")
hero = Image.new("RGBA", (32, 16))
ImageDraw.Draw(hero).pieslice((0, 0, 15, 15), 30, 300, fill="#e02020", outline="black")
ImageDraw.Draw(hero).rectangle((18, 2, 29, 13), fill="#e02020", outline="black")


def check_autobank_over_library(game):
    """Without -Wb-min, a game that fills a bank overlaps the library, and the link must fail."""
    makefile = game / "Makefile"
    makefile.write_text(makefile.read_text().replace("-Wb-min=3", ""))
    with open(game / "level.c", "a") as level:
        level.write("const unsigned char filler[14000] = {1};\n")
    make = subprocess.run(["make", f"GBDK_HOME={gbdk}", "SCENE=sdk"], cwd=game, text=True,
                          capture_output=True)
    assert make.returncode and "Multiple write" in make.stdout, make.stdout + make.stderr


with tempfile.TemporaryDirectory() as name:
    game = Path(name, "game")
    shutil.copytree(here / "makefile", game)
    shutil.copytree(here.parent.parent / "include", game / "sdk/include")
    shutil.copy(config, game / "sdk/include/scene")
    (game / "sdk/lib").mkdir()
    shutil.copy(library, game / "sdk/lib")
    wood.save(game / "wood.png")
    hero.save(game / "hero.png")
    subprocess.run(["make", f"GBDK_HOME={gbdk}", "SCENE=sdk"], cwd=game, check=True)
    subprocess.run([gb_run, "--color", "--frames", "60", "--screenshot", "end:shot.png", "game.gb"],
                   cwd=game, check=True)
    shot = Image.open(game / "shot.png").convert("RGB")
    check_autobank_over_library(game)

expected = wood.crop((0, 0, 160, 144))
frame = hero.crop((0, 0, 16, 16))
expected.paste(frame, (72, 64), frame)
wrong = ImageChops.difference(shot, expected).point(lambda error: error >> 3).getbbox()
if wrong:
    sys.exit(f"the screen differs from the PNGs within {wrong}")
