"""Images. Only maps and sprites import this module, so only they need Pillow."""
from __future__ import annotations

import io
import itertools
import sys
from pathlib import Path
from typing import Iterator

from .errors import PackError, within
from .files import Inputs, check_size
from .graphics import Rgb

try:
    from PIL import Image, ImageChops, UnidentifiedImageError
except ImportError:
    raise PackError(f"reading images needs Pillow, which {sys.executable} lacks "
                    "(Debian: python3-pil; elsewhere: pip install pillow)") from None

PNG_DEPTH_AT = 24

Picture = Image.Image
Rgba = tuple[int, int, int, int]
Image.MAX_IMAGE_PIXELS = None  # --max-size is the limit


def check_area(width: int, height: int, limit: int) -> None:
    with within(f"a picture of {width}x{height} pixels"):
        check_size(4 * width * height, limit)


def blank(width: int, height: int) -> Picture:
    return Image.new("RGBA", (width, height))


def read(path: Path, inputs: Inputs) -> Picture:
    """An image with its palette if it has one, and otherwise as RGBA."""
    try:
        data = inputs.read_art(path)
        image = Image.open(io.BytesIO(data), formats=("PNG", "BMP", "GIF", "JPEG"))
        check_area(*image.size, inputs.limit)
        if image.format == "PNG" and image.mode in ("1", "L") and "transparency" in image.info:
            # Pillow scales greys of fewer than 8 bits, but not the one that is clear.
            white = (1 << data[PNG_DEPTH_AT]) - 1
            image.info["transparency"] = (image.info["transparency"] & white) * 255 // max(1, white)
        if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip
            key = image.info.get("transparency")
            wide = image.convert("I")
            image = wide.point([level >> 8 for level in range(1 << 16)], "L")
            image.info.pop("transparency", None)
            image.putalpha(wide.point([255 * (level != key) for level in range(1 << 16)], "L"))
        picture = image.convert("RGBA")
    except UnidentifiedImageError:
        raise PackError("not a PNG, BMP, GIF or JPEG image") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise PackError(f"the image is corrupt: {error}") from None
    return image if image.mode == "P" else picture


def _differs(band: Picture, key: int) -> Picture:
    return band.point([255 * (level != key) for level in range(256)])


def _masked(image: Picture, mask: Picture) -> Picture:
    image = image.convert("RGBA")
    image.putalpha(ImageChops.darker(mask, image.getchannel("A")))
    return image


def without_color(image: Picture, color: Rgb) -> Picture:
    """An RGBA image in which `color` has become clear."""
    red, green, blue = map(_differs, image.split(), color)
    return _masked(image, ImageChops.lighter(ImageChops.lighter(red, green), blue))


def without_entry(image: Picture, entry: int) -> Picture:
    """As `without_color`, for an entry of a palette. Other entries may have the same colour."""
    return _masked(image, _differs(Image.frombytes("L", image.size, image.tobytes()), entry))


def flipped(image: Picture, diagonal: bool, horizontal: bool, vertical: bool) -> Picture:
    if diagonal:
        image = image.transpose(Image.Transpose.TRANSPOSE)
    if horizontal:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if vertical else image


def tinted(image: Picture, tint: tuple[float, ...]) -> Picture:
    """`image` with its red, green, blue and alpha multiplied by `tint`."""
    if min(tint) == 1:
        return image
    return image.point([round(level * factor) for factor in tint for level in range(256)])


def repeated(image: Picture, start: tuple[int, int], size: tuple[int, int]) -> Picture:
    """`size` pixels from `start`, of a plane that is tiled with `image`."""
    result = blank(*size)
    x, y = -(start[0] % image.width), -(start[1] % image.height)
    for corner in itertools.product((x, x + image.width), (y, y + image.height)):
        result.paste(image, corner)
    width, height = image.size
    while width < result.width:
        result.paste(result.crop((0, 0, width, min(height, result.height))), (width, 0))
        width *= 2
    while height < result.height:
        result.paste(result.crop((0, 0, result.width, height)), (0, height))
        height *= 2
    return result


def blended(below: bytes, above: bytes) -> bytes:
    """One block of 8x8 over another."""
    return bytes(Image.alpha_composite(Image.frombytes("RGBA", (8, 8), below),
                                       Image.frombytes("RGBA", (8, 8), above)).tobytes())


def blocks(image: Picture, height: int = 8, left: int = 0, top: int = 0) -> Iterator[bytes]:
    """The RGBA bytes of each block that is 8 pixels wide, row by row from `left` and `top`. Past
    the edges they are clear."""
    size, rows = 32 * height, -((top - image.height) // height)
    places = [slice(at, at + size) for at in range(0, rows * size, size)]
    columns = [map(image.crop((x, top, x + 8, top + rows * height)).tobytes().__getitem__, places)
               for x in range(left, image.width, 8)]
    return itertools.chain.from_iterable(zip(*columns))
