"""A sprite sheet: its frames, and which of its pixels are clear."""
from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Union

from . import images
from .animations import Animation
from .errors import PackError
from .graphics import MAX_FRAME_SIZE, Rgb
from .images import Picture

MAX_FRAMES = 255
GB_STUDIO_GREEN = (0x65, 0xFF, 0x00)

Pair = tuple[int, int]
Clear = Union[str, int, Rgb]  # "auto", "none", a palette's entry or a colour


class Frame(NamedTuple):
    label: str
    box: tuple[int, int, int, int]  # in the sheet
    offset: Pair  # of that box in the frame, if its clear edges were trimmed
    size: Pair


@dataclass
class Sheet:
    path: Path
    image_path: Path
    image: Picture  # as it is stored, so perhaps with a palette
    frames: list[Frame] = field(default_factory=list)
    animations: list[tuple[str, Animation]] = field(default_factory=list)

    def is_opaque(self, picture: Picture) -> bool:
        """Whether no frame has a clear pixel. The gaps between frames do not count."""
        alpha = picture.getchannel("A")
        return not any(any(alpha.crop(frame.box).histogram()[:128]) for frame in self.frames)

    def cleared(self, clear: Clear) -> Picture:
        """The image as RGBA, with its own transparency and whatever `clear` adds."""
        picture = self.image.convert("RGBA")
        if isinstance(clear, tuple):
            return images.without_color(picture, clear)
        if isinstance(clear, int) and self.image.mode == "P":
            return images.without_entry(self.image, clear)
        if clear == "none" or not self.is_opaque(picture):
            return picture
        if isinstance(clear, int):
            raise PackError(f"it has no palette, so no entry {clear}; {self.clear_advice()}")
        return images.without_color(picture, GB_STUDIO_GREEN)

    def _corner(self) -> Picture:
        x, y, _, _ = self.frames[0].box
        return self.image.crop((x, y, x + 1, y + 1))

    def entry_note(self) -> str:
        """For a sheet whose entry 0 was made clear with no flag."""
        doubt = f"; {self.clear_advice()}" if self._corner().tobytes()[0] else " (see --clear)"
        return ("it has no transparency, and does not fit without, so palette entry 0 is clear"
                + doubt)

    def shows_green(self, picture: Picture) -> bool:
        keyed = images.without_color(picture, GB_STUDIO_GREEN)
        return bool(keyed.getchannel("A").histogram()[128:]
                    != picture.getchannel("A").histogram()[128:])

    def clear_advice(self) -> str:
        pixel = self._corner()
        flag = (str(pixel.tobytes()[0]) if pixel.mode == "P"
                else f"'#{pixel.convert('RGBA').tobytes()[:3].hex().upper()}'")
        return f"if its top left pixel is the background, give --clear {flag}"


def check_frames(count: int) -> None:
    if count > MAX_FRAMES:
        raise PackError(f"too many frames: a tileset holds {MAX_FRAMES}")


def _likely_size(image: Picture) -> str:
    return "x".join(str(next((part for part in (16, 8) if side % part == 0),
                             min(side, MAX_FRAME_SIZE))) for side in image.size)


def from_grid(path: Path, image: Picture, size: Pair | None) -> Sheet:
    width, height = size or (image.height, image.height)
    if not size and (height > MAX_FRAME_SIZE or image.width % width):
        raise PackError(f"its {image.width}x{image.height} pixels are no whole number of square "
                        f"frames in one row, at most {MAX_FRAME_SIZE} pixels high; give the size "
                        f"of one frame, such as --size {_likely_size(image)}")
    if image.width % width or image.height % height:
        raise PackError(f"its {image.width}x{image.height} pixels are no whole number of "
                        f"frames of {width}x{height} (see --size)")
    check_frames(image.width // width * (image.height // height))
    return Sheet(path, path, image, [
        Frame(f"the frame at {x},{y}", (x, y, x + width, y + height), (0, 0), (width, height))
        for y in range(0, image.height, height) for x in range(0, image.width, width)])
