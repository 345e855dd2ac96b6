"""The Game Boy's graphics: palettes of 15-bit colours, and tiles of two bits a pixel."""
from __future__ import annotations

import itertools
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, Sequence

from .errors import PackError

HIGH_TILE, FLIP_X, FLIP_Y, BEHIND = 0x08, 0x20, 0x40, 0x80
CLEAR = -1  # a sprite's transparent pixel
GREYS = [0x7FFF, 0x56B5, 0x294A, 0x0000]
MAX_PALETTES = 8
MAX_FRAME_SIZE = 120  # so that the step from one part to the next fits in a signed byte
MAX_SEARCH_STEPS = 10_000
COLORS_NAMED = 12

Pixels = tuple[int, ...]  # 8 to a row
Colors = frozenset[int]
Rgb = tuple[int, int, int]


class Need(NamedTuple):
    """Colours that must share a palette."""
    colors: Colors
    place: str


@dataclass(frozen=True)
class Target:
    name: str
    tiles: int
    palettes: int
    map_flips: tuple[int, ...]


ALL_FLIPS = (0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y)
TARGETS = {target.name: target for target in (
    Target("any", 256, MAX_PALETTES, (0,)), Target("dmg", 256, 1, (0,)),
    Target("color", 512, MAX_PALETTES, ALL_FLIPS))}


@dataclass
class Graphics:
    """What one scn_tileset will hold."""
    target: Target
    first_tile: int
    first_palette: int
    tiles: bytearray = field(default_factory=bytearray)
    palettes: list[list[int]] = field(default_factory=list)
    originals: dict[int, Rgb] = field(default_factory=dict)  # each colour as the artist knows it

    @property
    def tile_count(self) -> int:
        return len(self.tiles) // 16

    def color(self, rgb: Rgb) -> int:
        color = rgb15(*rgb)
        self.originals.setdefault(color, rgb)
        return color

    def spelt(self, colors: Colors) -> str:
        words = sorted("#" + bytes(self.originals[color]).hex().upper() for color in colors)
        return " ".join(words[:COLORS_NAMED] + ["..."] * (len(words) > COLORS_NAMED))

    def add(self, shades: Pixels) -> int:
        """Stores a tile, or two for a tall part, and returns its index."""
        index = self.tile_count
        self.tiles += encoded(shades)
        return index

    def choose_palettes(self, needs: Sequence[Need], first_shade: int) -> None:
        """Finds palettes such that each need lies in one. Sprites start at shade 1."""
        most = min(self.target.palettes, MAX_PALETTES - self.first_palette)
        size, uses = 4 - first_shade, Counter(need.colors for need in needs)
        merged = _merge(set(uses), size, most)
        if merged is None:
            # With the common ones first, what is left over is likely to be the artist's slip.
            merged = []
            for colors, place in sorted(needs, key=lambda need: -uses[need.colors]):
                if not _fit(merged, colors, size, most):
                    every = frozenset().union(*uses)
                    raise PackError(
                        f"{place}: too many colours: no way was found to fit its "
                        f"{self.spelt(colors)} with the rest in {most} palette{'s' * (most > 1)} "
                        f"of {size} (--target {self.target.name}); there are {len(every)} in all: "
                        f"{self.spelt(every)}")
        self.palettes = [_ordered(colors, first_shade) for colors in merged]

    def palette_for(self, colors: Colors) -> int:
        return next(index for index, palette in enumerate(self.palettes) if colors <= set(palette))

    def shades(self, pixels: Pixels, palette: int) -> Pixels:
        shade_of = {color: shade for shade, color in enumerate(self.palettes[palette])}
        return tuple(0 if pixel == CLEAR else shade_of[pixel] for pixel in pixels)


def rgb15(red: int, green: int, blue: int) -> int:
    return red >> 3 | green >> 3 << 5 | blue >> 3 << 10


def lightness(color: int) -> float:
    """From 0 for black to 1 for white."""
    return (299 * (color & 31) + 587 * (color >> 5 & 31) + 114 * (color >> 10)) / 31000


def flipped(pixels: Pixels, flips: int) -> Pixels:
    rows = [pixels[at:at + 8][::-1 if flips & FLIP_X else 1] for at in range(0, len(pixels), 8)]
    return tuple(itertools.chain(*rows[::-1 if flips & FLIP_Y else 1]))


def encoded(shades: Pixels) -> bytes:
    return bytes(sum((shade >> plane & 1) << 7 - x for x, shade in enumerate(shades[at:at + 8]))
                 for at in range(0, len(shades), 8) for plane in (0, 1))


def _ordered(colors: Colors, first_shade: int) -> list[int]:
    """A palette from light to dark, with each colour near the grey that a DMG shows for it.
    Unused places hold CLEAR."""
    ordered = sorted(colors, key=lambda color: (-lightness(color), color))
    shades = min(itertools.combinations(range(first_shade, 4), len(ordered)),
                 key=lambda shades: sum((1 - shade / 3 - lightness(color)) ** 2
                                        for shade, color in zip(shades, ordered)))
    return [dict(zip(shades, ordered)).get(shade, CLEAR) for shade in range(4)]


def _fit(palettes: list[Colors], group: Colors, size: int, most: int) -> bool:
    """Puts `group` in the palette that it adds least to, or in a new one."""
    places = [at for at, palette in enumerate(palettes) if len(palette | group) <= size]
    if places:
        palettes[min(places, key=lambda at: len(group - palettes[at]))] |= group
    else:
        palettes.append(group)
    return len(palettes) <= most


def _merge(groups: set[Colors], size: int, most: int) -> list[Colors] | None:
    """Unites the groups into at most `most` of `size` colours. That is bin packing, so the search
    is bounded. It places the group with the fewest choices first."""
    if len(groups) > most << size:
        return None
    steps = iter(range(MAX_SEARCH_STEPS))

    def search(palettes: list[Colors], left: list[Colors]) -> list[Colors] | None:
        left = [group for group in left if not any(group <= palette for palette in palettes)]
        if not left:
            return palettes
        room = most * size - sum(map(len, palettes))
        if next(steps, None) is None or len(frozenset().union(*left).difference(*palettes)) > room:
            return None

        def places(group: Colors) -> list[int]:
            return [at for at, palette in enumerate(palettes) if len(palette | group) <= size]

        group = min(left, key=lambda group: (len(places(group)), -len(group)))
        choices = [[*palettes[:at], palettes[at] | group, *palettes[at + 1:]]
                   for at in sorted(places(group), key=lambda at: len(group - palettes[at]))]
        if len(palettes) < most:
            choices.append([*palettes, group])
        return next(filter(None, (search(choice, left) for choice in choices)), None)

    return search([], sorted(groups, key=sorted))
