"""What a level says about its cells besides their pixels, such as which are walls."""
from __future__ import annotations

import functools
from typing import Sequence

from .errors import Budget, within
from .files import check_size
from .shapes import Span

FREE_SPANS = 4  # of one mark: the cost of so few is in proportion to the input


@functools.cache
def _with_bits(bits: int) -> bytes:
    return bytes(byte | bits for byte in range(256))


class Marks:
    """A byte of bits for each cell. They come from tiles and shapes, and never from pixels, so
    neither a flip nor a backdrop changes them."""

    def __init__(self, width: int, height: int, limit: int) -> None:
        with within(f"a map of {width}x{height} cells"):
            check_size(width * height, limit)
        self.width, self.height, self.cells = width, height, bytearray(width * height)
        self.budget = Budget(limit // 16, "its shapes and tiles cover the map too many times over "
                                          "(see --max-size)")

    def add(self, spans: Sequence[Span], column: int = 0, row: int = 0, bits: int = 1) -> None:
        table, width, cost = _with_bits(bits), self.width, len(spans)
        for down, left, right in spans:
            left, right = max(0, column + left), min(width, column + right)
            if 0 <= row + down < self.height and left < right:
                start = (row + down) * width
                part = slice(start + left, start + right)
                self.cells[part] = self.cells[part].translate(table)
                cost += (right - left) // 512
        if cost > FREE_SPANS:
            self.budget.spend(cost)
