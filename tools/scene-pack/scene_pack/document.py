"""Editors' files. Tiled's XML is read into the shape of its JSON, so that one reader serves."""
from __future__ import annotations

import math
import re
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from .bcsv import MAX_FLOAT, Row
from .errors import PackError, within
from .files import Inputs, expect_list, expect_object, parse_json

JSON_SUFFIXES = {".json", ".tmj", ".tsj", ".tj"}
LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer",
               "group": "group"}
LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "chunk": "chunks"}
FALSE_WORDS = {"", "0", "0.0", "false", "no", "none", "off"}
MAX_EXPANSION = 8  # of a file, by its XML entities


class Label(NamedTuple):
    """A name by which a flag can choose something."""
    kind: str
    name: str


class Node:
    """A JSON object whose fields are checked as they are read. One with no default is required."""

    def __init__(self, fields: Any) -> None:
        self.fields = expect_object(fields)

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def _get(self, key: str, default: object) -> Any:
        value = self.fields.get(key, default)
        if value is None:
            raise PackError(f"{key} is missing or null")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        value = self._get(key, default)
        if not isinstance(value, str):
            raise PackError(f"{key} is not text")
        return value

    def number(self, key: str, default: float | None = None) -> float:
        value = self._get(key, default)
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not abs(number) <= MAX_FLOAT:
            raise PackError(f"{key} is {value!r:.40}, not a finite number")
        return number

    def integer(self, key: str, default: int | None = None, low: int = 0) -> int:
        value = self.number(key, default)
        if not value.is_integer() or not low <= value < 2**32:
            raise PackError(f"{key} is {value:g}, not an integer of 32 bits from {low}")
        return int(value)

    def flag(self, key: str, default: bool = False) -> bool:
        value = str(self._get(key, default)).lower()
        if value not in ("0", "1", "false", "true"):
            raise PackError(f"{key} is {value!r:.40}, not true or false")
        return value in ("1", "true")

    def color(self, key: str) -> tuple[int, int, int, int] | None:
        """Red, green, blue and alpha, from #RRGGBB or #AARRGGBB."""
        digits = self.text(key, "").removeprefix("#")
        if not digits:
            return None
        if not re.fullmatch("([0-9A-Fa-f]{2}){3,4}", digits):
            raise PackError(f"{key} is {digits!r:.40}, not a colour")
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return red, green, blue, alpha

    def child(self, key: str) -> Node:
        with within(key):
            return Node(self._get(key, {}))

    def children(self, key: str) -> list[Node]:
        with within(key):
            return [Node(item) for item in expect_list(self._get(key, []))]

    def properties(self) -> Row:
        """The custom properties. A class's members become NAME.MEMBER."""
        source = self._get("properties", [])
        if isinstance(source, dict):  # JSON before Tiled 1.2
            return _flattened(source)
        return _flattened({item.text("name"): _value(item) for item in self.children("properties")})

    def setting(self, name: str) -> Node:
        """The custom property `name`, in any letter case, as a node with that one field."""
        return Node({name: value for key, value in self.properties().items()
                     if key.lower() == name})

    def labels(self, owner: str, *class_keys: str) -> list[Label]:
        """Its class, the properties that are switched on, and each property as NAME=VALUE."""
        labels = [Label(f"{owner} class", self.text(key)) for key in class_keys
                  if self.fields.get(key)]
        for name, value in self.properties().items():
            spellings = [value, "true" if value else "false"] if value in (0, 1) else [value]
            names = [name] * (str(value).lower() not in FALSE_WORDS)
            names += (f"{name}={spelling}" for spelling in spellings)
            labels += (Label(f"{owner} property", name) for name in names)
        return labels


def _value(item: Node) -> Any:
    kind = item.text("type", "string")
    with within(f"property {item.text('name', '')}"):
        if kind in ("int", "object"):
            return item.integer("value", 0, -2**31)
        if kind == "float":
            return item.number("value", 0)
        if kind == "bool":
            return item.flag("value")
        if kind == "class":
            return item.fields.get("value") or item.properties()
        if kind == "list":
            raise PackError("a row cannot hold a list")
        return item.fields.get("value", "")


def _flattened(values: dict[str, Any], prefix: str = "") -> Row:
    row: Row = {}
    for name, value in values.items():
        if isinstance(value, dict):
            row.update(_flattened(value, f"{prefix}{name}."))
        elif isinstance(value, (int, float, str)):
            row[prefix + name] = int(value) if isinstance(value, bool) else value
        else:
            raise PackError(f"property {prefix}{name} is no number or text")
    return row


def _cells(element: ElementTree.Element) -> Any:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""


def _from_xml(element: ElementTree.Element) -> dict[str, Any]:
    fields: dict[str, Any] = dict(element.attrib)
    if element.tag in ("data", "chunk") and element.find("chunk") is None:
        return {**fields, "data": _cells(element)}
    if element.tag == "property" and not len(element):
        fields.setdefault("value", element.text or "")
    if element.tag == "imagelayer" and "offsetx" not in fields and fields.keys() & {"x", "y"}:
        fields.update(offsetx=fields.get("x", 0), offsety=fields.get("y", 0))  # before Tiled 0.15
    lists: dict[str, list[Any]] = {}
    for child in element:
        if (element.tag == "template" or child.tag == "tileoffset"
                or (element.tag, child.tag) == ("tile", "objectgroup")):
            fields[child.tag] = _from_xml(child)
        elif child.tag in LAYER_TYPES:
            layer = {**_from_xml(child), "type": LAYER_TYPES[child.tag]}
            lists.setdefault("layers", []).append(layer)
        elif child.tag in LISTS:
            lists.setdefault(LISTS[child.tag], []).append(_from_xml(child))
        elif child.tag in ("properties", "animation"):
            fields[child.tag] = [_from_xml(item) for item in child]
        elif child.tag == "data":
            fields.update(_from_xml(child))
        elif child.tag == "image":
            if child.find("data") is not None:
                raise PackError("an image is stored inside it; save that as a file")
            fields.update(image=child.get("source", ""), transparentcolor=child.get("trans", ""),
                          imagewidth=child.get("width", 0), imageheight=child.get("height", 0))
        elif child.tag in ("ellipse", "capsule"):
            fields[child.tag] = True
        elif child.tag in ("polygon", "polyline"):
            fields[child.tag] = [dict(zip("xy", point.split(",")))
                                 for point in child.get("points", "").split()]
        elif child.tag == "text":
            fields["text"] = {"text": child.text or ""}
    return {**fields, **lists}


def read_json(path: Path, inputs: Inputs) -> Node:
    return Node(parse_json(inputs.read_art(path)))


def _parse_xml(data: bytes) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise PackError(f"not valid XML: {error}") from None
    size = sum(4 + len(element.text or "") + sum(map(len, element.attrib.values()))
               for element in root.iter())
    if size > MAX_EXPANSION * len(data):
        raise PackError(f"its XML entities make it over {MAX_EXPANSION} times as long")
    return root


def load(path: Path, kind: str, inputs: Inputs) -> Node:
    """Reads a Tiled map, tileset or template."""
    if path.suffix.lower() in JSON_SUFFIXES:
        node = read_json(path, inputs)
        found = node.text("type", "sprite sheet" if "frames" in node else kind)
    else:
        root = _parse_xml(inputs.read_art(path))
        node, found = Node(_from_xml(root)), root.tag
    if found != kind:
        raise PackError(f"expected a Tiled {kind}, but this is a {found!r}")
    return node
