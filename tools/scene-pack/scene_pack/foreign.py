"""Editors' own formats, which are not read. Each is named, with the way to export it."""
from __future__ import annotations

from pathlib import Path

from .errors import PackError


def refuse(path: Path, data: bytes) -> None:
    if data[4:6] == b"\xe0\xa5":
        raise PackError("this is Aseprite's own format; for sprites, choose File > Export > Export "
                        "Sprite Sheet with JSON Data, or run aseprite -b FILE --sheet FILE.png "
                        "--data FILE.json --list-tags; for a map or tiles, export a PNG")
    if data.startswith(b"GBO1"):
        raise PackError("this is a Game Boy Map Builder (GBMB) map; open it in GIMP with the "
                        "plug-in Tilemap GB, and export it as a PNG")
    if data.startswith(b"GBO0"):
        raise PackError("these are Game Boy Tile Designer (GBTD) tiles; open them in GIMP with "
                        "the plug-in Tilemap GB, and export them as a PNG")
    if path.suffix.lower() in (".ldtk", ".ldtkl") or b'"LDtk Project JSON"' in data[:256]:
        raise PackError("this is an LDtk project; in its Project Settings, turn on the export of "
                        "Tiled (TMX) files or of a PNG for each level, save, and convert those")
