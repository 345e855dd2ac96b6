"""Levels as an archive, which a game loads at run time."""
from __future__ import annotations

from . import bcsv, rarc
from .bcsv import Row
from .errors import PackError, within
from .level import Level

ENCODING = "utf-8"  # as in C


def _objects(rows: list[Row], limit: int) -> bytes:
    """Every row of a BCSV table has every column, so a cell that it left out becomes 0."""
    if any("tile" in row for row in rows):  # where 0 is a tile
        rows = [{"tile": -1, **row} for row in rows]
    return bcsv.build(rows, ENCODING, limit, missing_integer=0)


def build(levels: list[Level], limit: int) -> bytes:
    """It is not compressed, so that an edit is quick to pack and quick to load."""
    files: dict[bytes, bytes] = {}
    for level in levels:
        with within(level.path):
            size: Row = {"width": level.width, "height": level.height}
            members = {"size.bcsv": bcsv.build([size], ENCODING, limit),
                       "walls": bytes(level.walls.cells)}
            with within("its objects"):
                members["objects.bcsv"] = _objects(level.rows, limit)
            with within("its properties"):  # a table needs a column, and no property is nameless
                members["properties.bcsv"] = bcsv.build([level.properties or {"": 0}], ENCODING,
                                                        limit)
            for name, data in members.items():
                path = bcsv.encode(f"/{level.path.stem}/{name}", ENCODING)
                if path in files:
                    raise PackError("an earlier map has the same name; rename one")
                files[path] = data
    return rarc.build_plain(b"levels", files, limit)
