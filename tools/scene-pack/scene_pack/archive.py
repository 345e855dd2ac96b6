"""An archive as JSON, in both directions."""
from __future__ import annotations

import base64
import json
from pathlib import Path
from typing import Any

from . import bcsv, rarc
from .errors import PackError, within
from .files import Inputs, beside, check_size, expect_list, expect_object

# The custom of the format's other tools. cp932 is Shift-JIS as Windows has it.
ENCODINGS = {">": "cp932", "<": "utf-8"}

INTEGER_COLUMNS = {*"""
    l_id SW_APPEAR SW_DEAD SW_A SW_B SW_SLEEP SW_AWAKE SW_PARAM CameraSetId MessageId CastId
    ViewGroupId ShapeModelNo CommonPath_ID ClippingGroupId GroupId DemoGroupId MapParts_ID Priority
    FollowId Obj_ID ChildObjId AreaShapeNo MarioNo Camera_id ScenarioNo
""".split(), *(f"Obj_arg{index}" for index in range(8))}
KNOWN_COLUMNS = sorted(INTEGER_COLUMNS) + """
    name type ParamScale PosName ZoneName ScenarioName PowerStarId Range Distant Gravity_id
    Gravity_type Power Inverse id no
""".split() + [
    f"{vector}_{axis}" for vector in ("pos", "dir", "scale", "pnt0", "pnt1", "pnt2")
    for axis in "xyz"]


def read_row(source: Any) -> bcsv.Row:
    row: bcsv.Row = {}
    for name, value in expect_object(source).items():
        cells: bcsv.Row
        if value is None:
            continue
        if isinstance(value, (int, float, str)):
            if name in ("pos", "dir", "scale"):
                raise PackError(f"{name}: expected three numbers")
            whole = name in INTEGER_COLUMNS and isinstance(value, float) and value.is_integer()
            cells = {name: int(value) if whole or isinstance(value, bool) else value}
        elif (isinstance(value, list) and len(value) == 3
              and all(type(item) in (int, float) and abs(item) <= bcsv.MAX_FLOAT
                      for item in value)):
            cells = {f"{name}_{axis}": float(item) for axis, item in zip("xyz", value)}
        else:
            raise PackError(f"{name}: {value!r:.40} is not one value, or three finite numbers")
        if not row.keys().isdisjoint(cells):
            raise PackError(f"{name}: given both as a vector and by axis")
        row.update(cells)
    return row


def read_rows(source: Any) -> list[bcsv.Row]:
    rows = []
    for index, row in enumerate(expect_list(source)):
        with within(f"row {index}"):
            rows.append(read_row(row))
    return rows


def _member(source: Any, origin: Path, inputs: Inputs, encoding: str) -> bytes:
    if isinstance(source, list):
        return bcsv.build(read_rows(source), encoding, inputs.limit)
    values = list(expect_object(source, ["file", "base64"]).values())
    if len(values) != 1 or not isinstance(values[0], str):
        raise PackError('expected an array of rows, {"file": PATH} or {"base64": TEXT}')
    if "file" in source:
        with within(values[0]):
            return inputs.read(beside(origin, values[0]))
    try:
        return base64.b64decode(values[0], validate=True)
    except ValueError as error:
        raise PackError(f"bad base64: {error}") from None


def build(root: str, members: dict[str, Any], origin: Path, inputs: Inputs,
          encoding: str | None) -> bytes:
    """The archive whose `members` the JSON file `origin` describes."""
    encoding = encoding or ENCODINGS[">"]
    files, size = {}, 0
    for path, source in members.items():
        with within(path):
            data = _member(source, origin, inputs, encoding)
            files[bcsv.encode(path, encoding)] = data
            size += len(data)
            check_size(size, inputs.limit)
    return rarc.build(bcsv.encode(root, encoding), files, inputs.limit)


def listing(archive: rarc.Archive, encoding: str | None) -> str:
    encoding = encoding or ENCODINGS[archive.byte_order]
    return "".join(f"{len(data):9} {bcsv.decode(path, encoding)}\n"
                   for path, data in archive.files.items())


def dump(archive: rarc.Archive, encoding: str | None, columns: list[str], limit: int) -> str:
    """JSON that `build` takes, with one row to a line."""
    encoding = encoding or ENCODINGS[archive.byte_order]
    reader = bcsv.Reader(archive.byte_order, encoding, limit)
    files = {bcsv.decode(path, encoding): data for path, data in archive.files.items()}
    tables = {}
    for path, data in files.items():
        if path.lower().startswith("/jmp/") or path.lower().endswith(".bcsv"):
            with within(path):
                tables[path] = reader.parse(data)
    # A scenario has a column for each zone, named after it.
    zone_name = bcsv.name_hash("ZoneName")
    zones = [str(row[zone_name]) for rows in tables.values() for row in rows if zone_name in row]
    names = {bcsv.name_hash(name): name for name in KNOWN_COLUMNS + zones + columns}

    def text(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def member(path: str) -> str:
        if path not in tables:
            return text({"base64": base64.b64encode(files[path]).decode()})
        rows = [text({names.get(key, f"0x{key:08X}"): cell for key, cell in row.items()})
                for row in tables[path]]
        return "[\n    " + ",\n    ".join(rows) + "\n  ]" if rows else "[]"

    members = ",\n".join(f"  {text(path)}: {member(path)}" for path in files)
    return '{"files": {\n' + members + "\n}}\n"
