"""A stage as JSON becomes a scenario archive and an archive for each zone."""
from __future__ import annotations

import graphlib
import re
from collections import Counter
from pathlib import Path
from typing import Any

from . import archive, bcsv
from .bcsv import Row
from .errors import PackError, within
from .files import Inputs, expect_list, expect_object

LAYER_BITS = {f"layer{letter}": 1 << bit for bit, letter in enumerate("abcdefghijklmnop")}
FOLDERS = {"mappartsinfo": "MapParts", "startinfo": "Start", "generalposinfo": "GeneralPos",
           "childobjinfo": "ChildObj"}
SWITCHES = ["SW_APPEAR", "SW_DEAD", "SW_A", "SW_B", "SW_SLEEP", "SW_AWAKE", "SW_PARAM"]
# The library's limits.
MAX_ZONES = 1000
MAX_PLACED_ZONES = 65536
MAX_NAME = 255

Children = Counter[tuple[str, int]]  # how often a zone is placed, from the layer with a bit


def _layer_bit(layer: Any) -> int:
    name = str(layer).lower()
    if name != "common" and name not in LAYER_BITS:
        raise PackError(f"{layer!r} is no layer; expected Common, or LayerA to LayerP")
    return LAYER_BITS.get(name, 0)


def _zone_named(name: object, zones: dict[str, str]) -> str:
    if str(name).lower() not in zones:
        raise PackError(f"there is no zone {name!r}")
    return zones[str(name).lower()]


def _check_row(row: Row, encoding: str) -> None:
    name = row.get("type", row.get("name"))
    if not name or not isinstance(name, str):
        raise PackError('it needs a "name"')
    if len(bcsv.encode(name, encoding)) > MAX_NAME:
        raise PackError(f"its name is past the limit of {MAX_NAME} bytes")
    for column in SWITCHES:
        switch = row.get(column, -1)
        if not isinstance(switch, int) or not (switch < 128 or 1000 <= switch < 1128):
            raise PackError(f"{column}: {switch!r} is no switch; use 0 to 127 or 1000 to 1127")


def _zone(source: Any, zones: dict[str, str], encoding: str) -> tuple[dict[str, Any], Children]:
    """The members of a zone's archive, and the zones that it places."""
    layers = dict(expect_object(source))
    with within("files"):
        members = dict(expect_object(layers.pop("files", {})))
    children: Children = Counter()
    for layer, tables in layers.items():
        bit = _layer_bit(layer)
        with within(layer):
            for table, rows in expect_object(tables).items():
                path = f"/jmp/{FOLDERS.get(table.lower(), 'Placement')}/{layer}/{table}"
                with within(table):
                    if path in members or "/" in table:
                        raise PackError("this name has a slash, or is in files too")
                    members[path] = archive.read_rows(rows)
                    for index, row in enumerate(members[path]):
                        with within(f"row {index}"):
                            _check_row(row, encoding)
                            if table.lower() == "stageobjinfo":
                                children[_zone_named(row.get("name"), zones), bit] += 1
    return members, children


def _scenarios(source: Any, zones: dict[str, str]) -> list[Row]:
    rows: dict[int, Row] = {}
    for index, scenario in enumerate(expect_list(source)):
        with within(f"row {index}"):
            cells = {"ScenarioNo": index + 1, **expect_object(scenario)}
            masks = dict.fromkeys(zones.values(), 0)
            with within("layers"):
                for zone, layers in expect_object(cells.pop("layers", {})).items():
                    for layer in expect_list(layers):
                        masks[_zone_named(zone, zones)] |= _layer_bit(layer)
            row = archive.read_row(cells)
            for name in masks.keys() & row.keys():
                raise PackError(f'{name!r} is a zone; choose its layers under "layers"')
            number = row.get("ScenarioNo")
            if not isinstance(number, int) or number < 1 or number in rows:
                raise PackError(f"ScenarioNo {number!r} is taken, or is no integer from 1")
            rows[number] = {**row, **masks}
    if not rows:
        raise PackError("a stage needs a scenario")
    return list(rows.values())


def _check_placed(scenario: Row, main: str, order: list[str],
                  children: dict[str, Children]) -> None:
    """`order` has each zone after those that it places."""
    totals: dict[str, int] = {}
    for name in order:
        total = 1 + sum(count * totals[child] for (child, bit), count in children[name].items()
                        if not bit or bit & int(scenario[name]))
        totals[name] = min(total, MAX_PLACED_ZONES + 1)
    if totals[main] > MAX_PLACED_ZONES:
        raise PackError(f"ScenarioNo {scenario['ScenarioNo']} is past the limit of "
                        f"{MAX_PLACED_ZONES} placed zones")


def build(path: Path, inputs: Inputs, encoding: str | None) -> dict[str, bytes]:
    """The stage's archives, by their paths under StageData."""
    source = expect_object(inputs.read_json(path), ["name", "zones", "scenarios"])
    with within("zones"):
        sources = expect_object(source.get("zones"))
        zones = {name.lower(): name for name in sources}
        if not zones or len(zones) < len(sources):
            raise PackError("a stage needs a zone, and names that differ in more than case")
        if len(zones) > MAX_ZONES:
            raise PackError(f"there are {len(zones)}, past the limit of {MAX_ZONES} zones")
    archives, children = {}, {}
    for name, zone in sources.items():
        with within(f"zone {name}"):
            if not re.fullmatch("[A-Za-z0-9_-]{1,63}", name):
                raise PackError("a zone's name is 1 to 63 ASCII letters, digits, _ and -")
            members, children[name] = _zone(zone, zones, encoding or archive.ENCODINGS[">"])
            archives[f"{name}.arc"] = archive.build("stage", members, path, inputs, encoding)
    graph = {name: {child for child, _ in own} for name, own in children.items()}
    try:
        order = list(graphlib.TopologicalSorter(graph).static_order())
    except graphlib.CycleError as error:
        raise PackError("a zone contains itself: " + " in ".join(error.args[1])) from None
    placed = set().union(*graph.values())
    mains = [name for name in sources if name not in placed]
    if "name" in source:
        mains = [_zone_named(source["name"], zones)]
    if len(mains) > 1:
        raise PackError(f'no zone places {" or ".join(mains)}; choose the main one with "name"')
    main = mains[0]
    zone_list = [{"ZoneName": name} for name in sorted(sources, key=lambda name: name != main)]
    with within("scenarios"):
        scenarios = _scenarios(source.get("scenarios", [{}]), zones)
        for scenario in scenarios:
            _check_placed(scenario, main, order, children)
        members = {"/ZoneList.bcsv": zone_list, "/ScenarioData.bcsv": scenarios}
        archives[f"{main}/{main}Scenario.arc"] = archive.build(
            f"{main}Scenario", members, path, inputs, encoding)
    return archives
