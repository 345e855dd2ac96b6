"""An image becomes a level, and a second one its walls."""
from __future__ import annotations

from pathlib import Path

from . import images
from .animations import STILL
from .errors import PackError, within
from .files import Inputs
from .images import Picture
from .level import Level

SUFFIXES = {".png", ".bmp", ".gif", ".jpg", ".jpeg"}
TOLERANCE = 16  # greys this near to the lightest are background too
QUARTER = 63  # of 255


def _marked(image: Picture) -> Picture:
    """255 where an image of walls has something other than its background."""
    alpha = image.getchannel("A")
    if alpha.histogram()[0]:
        return alpha.point([255 * (level > 0) for level in range(256)])
    grey = image.convert("L")
    lightest = max(level for level, count in enumerate(grey.histogram()) if count)
    if lightest < 128:
        raise PackError("it has no clear or light background, from which to tell the walls")
    return grey.point([255 * (level < lightest - TOLERANCE) for level in range(256)])


def _walls(image: Picture, level: Level, size: tuple[int, int]) -> bytes:
    marked = _marked(image)
    if image.size == size:
        marked = marked.reduce(8)
    if marked.size != (level.width, level.height):
        raise PackError(f"it has {image.width}x{image.height} pixels; expected the map's "
                        f"{size[0]}x{size[1]}, or one for each cell: {level.width}x{level.height}")
    return marked.tobytes().translate(bytes(share >= QUARTER for share in range(256)))


def read(path: Path, walls: Path | None, has_picture: bool, inputs: Inputs) -> Level:
    image = images.read(path, inputs)
    level = Level.empty(path, image.size, has_picture, inputs.limit)
    if level.picture:
        level.picture.paint(level.picture.stamp([image.convert("RGBA")], STILL, ""))
    if image.width % 8 or image.height % 8:
        level.notes.append(f"its {image.width}x{image.height} pixels are no whole number of cells "
                           "of 8x8, so it is filled out at the right and the bottom")
    if walls:
        with within(walls):
            level.walls.cells[:] = _walls(images.read(walls, inputs).convert("RGBA"), level,
                                          image.size)
        if 1 not in level.walls.cells:
            level.notes.append(f"it has no walls, since {walls} shows only a background")
    return level
