"""Images. Only maps and sprites import this module, so only they need Pillow."""
from __future__ import annotations

import io
import sys
from pathlib import Path
from typing import Iterator

from .errors import PackError, within
from .files import Inputs, check_size

try:
    from PIL import Image, ImageChops, UnidentifiedImageError
except ImportError:
    raise PackError(f"reading images needs Pillow, which {sys.executable} lacks "
                    "(Debian: python3-pil; elsewhere: pip install pillow)") from None

Picture = Image.Image
Rgba = tuple[int, int, int, int]
Image.MAX_IMAGE_PIXELS = None  # --max-size is the limit


def blank(width: int, height: int, limit: int) -> Picture:
    with within(f"a picture of {width}x{height} pixels"):
        check_size(4 * width * height, limit)
    return Image.new("RGBA", (width, height))


def load(path: Path, inputs: Inputs, clear: Rgba | None = None) -> Picture:
    """An image as RGBA, in which the colour `clear` is transparent."""
    with within(path):
        try:
            image = Image.open(io.BytesIO(inputs.read(path)), formats=("PNG", "BMP", "GIF", "JPEG"))
            with within(f"a picture of {image.width}x{image.height} pixels"):
                check_size(4 * image.width * image.height, inputs.limit)
            if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip
                key = image.info.get("transparency")
                wide = image.convert("I")
                image = wide.point([level >> 8 for level in range(1 << 16)], "L")
                image.info.pop("transparency", None)
                image.putalpha(wide.point([255 * (level != key) for level in range(1 << 16)], "L"))
            image = image.convert("RGBA")
        except UnidentifiedImageError:
            raise PackError("not a PNG, BMP, GIF or JPEG image") from None
        except (OSError, ValueError, SyntaxError, EOFError) as error:
            raise PackError(f"the image is corrupt: {error}") from None
    if clear:
        red, green, blue = (band.point([255 * (level != key) for level in range(256)])
                            for band, key in zip(image.split(), clear[:3]))
        differs = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        image.putalpha(ImageChops.darker(differs, image.getchannel("A")))
    return image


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


def draw(canvas: Picture, image: Picture, x: int, y: int, opaque: bool) -> None:
    if not (-image.width < x < canvas.width and -image.height < y < canvas.height):
        return
    if opaque:
        canvas.paste(image, (x, y))
    else:
        canvas.alpha_composite(image, (max(x, 0), max(y, 0)), (max(-x, 0), max(-y, 0)))


def blocks(image: Picture, height: int = 8) -> Iterator[bytes]:
    """The RGBA bytes of each block that is 8 pixels wide, row by row."""
    stride = 4 * image.width
    for top in range(0, image.height, height):
        strip = image.crop((0, top, image.width, top + height)).tobytes()
        for left in range(0, stride, 32):
            yield b"".join([strip[at:at + 32] for at in range(left, len(strip), stride)])
