"""Reads input within the size limit, and remembers it for the depfile."""
from __future__ import annotations

import json
import os
import re
from collections import Counter
from pathlib import Path, PureWindowsPath
from typing import Any, Iterable

from . import foreign
from .errors import MissingFile, PackError

MIB = 1 << 20


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise PackError(f"{size} bytes pass the limit of {limit // MIB} MiB (see --max-size)")


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise PackError(f"the key {key!r} appears twice in one JSON object")
    return result


def beside(source: Path, reference: str) -> Path:
    """The file that `source` refers to. As on Windows, slashes and letter case may differ."""
    path = source.parent
    for part in Path(reference.replace("\\", "/")).parts:
        if not os.path.exists(path / part) and os.path.isdir(path):
            matches = [name for name in os.listdir(path) if name.lower() == part.lower()]
            part = matches[0] if len(matches) == 1 else part
        path /= part
    if PureWindowsPath(reference).drive and not os.path.exists(path):
        raise MissingFile(f"{reference} is a path on another computer; make it relative")
    return path


def expect_object(value: Any, keys: Iterable[str] = ()) -> dict[str, Any]:
    """`value` as a JSON object, with no key but `keys` if any are given."""
    if not isinstance(value, dict):
        raise PackError("expected a JSON object")
    allowed = list(keys)
    for key in value:
        if allowed and key not in allowed:
            raise PackError(f"unknown key {key!r}; expected {', '.join(allowed)}")
    return value


def expect_list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise PackError("expected a JSON array")
    return value


def parse_json(data: bytes) -> dict[str, Any]:
    try:
        return expect_object(json.loads(data, object_pairs_hook=_unique_keys))
    except (ValueError, RecursionError) as error:
        raise PackError(f"not valid JSON: {error}") from None


class Inputs:
    """The files that one run has read."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.sizes: dict[Path, int] = {}

    def read(self, path: Path) -> bytes:
        try:
            check_size(path.stat().st_size, self.limit)
            with path.open("rb") as file:
                data = file.read(self.limit + 1)
        except (OSError, ValueError) as error:
            kind = MissingFile if isinstance(error, FileNotFoundError) else PackError
            raise kind(f"cannot read it: {getattr(error, 'strerror', error)}") from None
        check_size(len(data), self.limit)
        self.sizes[path] = len(data)
        return data

    def read_art(self, path: Path) -> bytes:
        """As `read`, for a file that comes from an editor."""
        data = self.read(path)
        foreign.refuse(path, data)
        return data

    def read_json(self, path: Path) -> dict[str, Any]:
        return parse_json(self.read(path))

    def depfile(self, target: Path) -> bytes:
        """A rule for make or Ninja. A new scene-pack makes the target stale too."""
        def quoted(name: Path) -> str:
            return re.sub(r"([ #])", r"\\\1", name.as_posix()).replace("$", "$$")

        sources = [*map(quoted, sorted({*self.sizes, *Path(__file__).parent.glob("*.py")}))]
        rule = " \\\n  ".join([quoted(target) + ":", *sources])
        # The empty rules let make go on after a source is deleted.
        return os.fsencode("\n".join([rule, *(name + ":" for name in sources), ""]))
