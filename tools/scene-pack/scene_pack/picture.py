"""A level's picture, as what each cell of 8x8 pixels shows.

Cells that were painted alike share one `Stack`, and what a patch makes of a stack is remembered. So
painting a cell is one look-up, and pixels are blended once for each combination that occurs."""
from __future__ import annotations

import functools
from dataclasses import dataclass
from typing import TYPE_CHECKING, Callable, NamedTuple, Optional, Sequence

from . import images
from .animations import STILL, Animation
from .errors import Budget
from .images import Picture, Rgba
from .marks import Marks

if TYPE_CHECKING:
    from .tilesets import Part

MAX_OVERDRAW = 16  # how many times the largest picture a map may paint
MAX_BLENDS = 200_000
LAYERS_NAMED = 4


class Film(NamedTuple):
    """The RGBA bytes of 8x8 pixels, for each frame of an animation or for one still frame."""
    frames: tuple[bytes, ...]
    animation: Animation = STILL

    @staticmethod
    def of(frames: tuple[bytes, ...], animation: Animation) -> Film:
        return Film(frames, animation) if len(set(frames)) > 1 else Film(frames[:1])


@dataclass(eq=False)
class Patch:
    """What one layer puts on a cell."""
    film: Film
    layer: str
    opaque: bool


@dataclass(eq=False)
class Stack:
    film: Film
    layers: tuple[str, ...]  # the topmost of those that show


Stamp = list[list[Optional[Patch]]]  # by row and column


class CellPicture:
    def __init__(self, width: int, height: int, limit: int) -> None:
        images.check_area(8 * width, 8 * height, limit)
        self.width, self.height = width, height
        self.cells = [Stack(Film((bytes(256),)), ())] * (width * height)
        self.background: Rgba | None = None
        self.priority = Marks(width, height, limit)
        self.parts: dict[int, Part] = {}  # of tiles with a symbol
        self.flips = 0  # Tiled's FLIP_ bits, of all that it shows
        self.rival_animations = False  # whether two with different times share a cell
        self._patcher = functools.cache(self._new_patcher)
        self._covered = functools.cache(self._cover)
        self._stacks: dict[tuple[Film, tuple[str, ...]], Stack] = {}
        refusal = f"the layers together paint more than {MAX_OVERDRAW} times --max-size"
        self.cutting = Budget(MAX_OVERDRAW * limit // 256, refusal)  # both count cells
        self.painting = Budget(MAX_OVERDRAW * limit // 256, refusal)
        self._blends = Budget(MAX_BLENDS, "too many tiles: its layers combine in more than "
                                          f"{MAX_BLENDS} ways")

    def _new_patcher(self, animation: Animation, layer: str) -> Callable[..., Patch | None]:
        """A function from the frames of a block to their one patch, if they show anything."""
        @functools.cache
        def patch(*frames: bytes) -> Patch | None:
            alpha = b"".join(frames)[3::4]
            if not alpha.strip(b"\0"):
                return None
            self._blends.spend(1)
            return Patch(Film.of(frames, animation), layer, not alpha.strip(b"\xff"))
        return patch

    def stamp(self, frames: Sequence[Picture], animation: Animation, layer: str, x: int = 0,
              y: int = 0) -> Stamp:
        """Cuts a drawing whose corner lies at pixel `x`, `y` of a cell."""
        columns = (x + frames[0].width + 7) // 8
        patches = [*map(self._patcher(animation, layer),
                        *(images.blocks(frame, left=-x, top=-y) for frame in frames))]
        return [patches[at:at + columns] for at in range(0, len(patches), columns)]

    def _blend(self, below: Film, above: Film) -> Film:
        if STILL != below.animation != above.animation != STILL:
            self.rival_animations = True
            below = Film(below.frames[:1])
        count = max(len(below.frames), len(above.frames))
        self._blends.spend(count)
        return Film.of(tuple(images.blended(below.frames[index % len(below.frames)],
                                            above.frames[index % len(above.frames)])
                             for index in range(count)), max(below.animation, above.animation))

    def _cover(self, below: Stack, patch: Patch | None) -> Stack:
        if not patch:
            return below
        film, layers = patch.film, [patch.layer]
        if not patch.opaque:
            film = self._blend(below.film, film)
            layers = [*dict.fromkeys([*below.layers, patch.layer])][-LAYERS_NAMED:]
        key = film, tuple(layers)
        return self._stacks.setdefault(key, Stack(*key))

    def paint(self, stamp: Stamp, column: int = 0, row: int = 0) -> None:
        left, right = max(0, column), min(self.width, column + len(stamp[0]))
        if left >= right:
            return
        for down, patches in enumerate(stamp, row):
            if 0 <= down < self.height:
                part = slice(down * self.width + left, down * self.width + right)
                self.cells[part] = map(self._covered, self.cells[part], patches[left - column:])
