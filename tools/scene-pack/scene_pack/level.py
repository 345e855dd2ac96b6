"""A level, whichever editor made it. Its sizes and indexes count cells of 8x8 pixels."""
from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from .bcsv import Row
from .errors import PackError
from .marks import Marks
from .picture import CellPicture

MAX_SIZE = 32767


@dataclass
class Level:
    path: Path
    width: int
    height: int
    walls: Marks
    terrain: Marks
    picture: CellPicture | None
    properties: Row = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    streamed: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    advice: str = ""  # what to try if its picture is refused

    @staticmethod
    def empty(path: Path, size: tuple[int, int], has_picture: bool, limit: int) -> Level:
        """A level that covers `size` in pixels."""
        width, height = (-(-side // 8) for side in size)
        if max(width, height) > MAX_SIZE:
            raise PackError(f"it has {width}x{height} cells of 8x8; the most is {MAX_SIZE}")
        picture = CellPicture(width, height, limit) if has_picture else None
        walls, terrain = (Marks(width, height, limit) for _ in range(2))
        return Level(path, width, height, walls, terrain, picture)
