"""Turns fixtures/expected.json into the checks of test_fixtures.c. usage: expected.py OUTPUT"""

import hashlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tools/scene-pack"))
from scene_pack import rarc, yaz0  # noqa: E402

LIMIT = 1 << 20


def literal(data: bytes) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in data) + '"'


def check_cell(row: int, column: str, value: Any, encoding: str) -> str:
    if isinstance(value, str):
        return f'check_string({row}, "{column}", {literal(value.encode(encoding))});'
    if isinstance(value, float):
        return f'check_float({row}, "{column}", {value.hex()}F);'
    return f'check_int({row}, "{column}", {value}LL);'


def check_cells(columns: list[str], rows: list[list[Any]], encoding: str) -> Iterator[str]:
    yield f"check_row_count({len(rows)});"
    for index, row in enumerate(rows):
        yield from (check_cell(index, *cell, encoding) for cell in zip(columns, row))


def check_tables(tables: Any) -> Iterator[str]:
    for path, table in tables.items():
        yield f'open_table("{path}", {int(table["byte_order"] == "little")});'
        fields = table["fields"]
        columns = [field["name"] for field in fields]
        yield from check_cells(columns, table["rows"], table["encoding"])
        for index, field in enumerate(fields):
            yield f'check_column({index}, "{field["name"]}", "[{field["hash"]}]");'
            if field["type"] in (0, 3, 4, 5):
                for row, cells in enumerate(table["rows_raw"]):
                    yield f'check_uint({row}, "{field["name"]}", {cells[index]}U);'


def check_archive(data: bytes, archive: Any) -> Iterator[str]:
    """scene-pack only fetches each file's bytes: the expected SHA-256 vouches for them."""
    contents = rarc.parse(yaz0.expand(data, LIMIT) if data[:4] == b"Yaz0" else data, LIMIT).files
    yield f'check_entries("{" ".join(archive["directories"])}", "{" ".join(archive["files"])}");'
    for path, file in archive["files"].items():
        content = contents[path.encode()]
        if hashlib.sha256(content).hexdigest() != file.get("plain_sha256", file["sha256"]):
            sys.exit(f"{path} has another SHA-256")
        yield f'check_file("{path}", {literal(content)}, {len(content)});'
    for path, file in archive["files"].items():
        if "archive" in file:
            yield f'open_inner("{path}");'
            yield from check_archive(contents[path.encode()], file["archive"])


def check_archives(expected: Any) -> Iterator[str]:
    for path, archive in expected["rarc"].items():
        yield f'open_outer("{path}");'
        for name, table in expected["stage"]["tables"].get(path, {}).items():
            yield f'open_member("{name}");'
            yield from check_cells(table["columns"], table["rows"], "shift_jis")
        yield from check_archive((HERE / "fixtures" / path).read_bytes(), archive)


def check_place(index: int, row: Any) -> str:
    place = ", ".join(map(str, row["world_pos"] + row["world_dir"]))
    return (f'check_place({index}, "{row["name"]}", {row["zone"]}, "{row["table"]}", {row["row"]}, '
            f"(const double[]){{{place}}});")


def check_scenarios(stage: Any) -> Iterator[str]:
    lists = {"OBJECTS": "objects", "STARTS": "starts", "POSITIONS": "general_positions"}
    for scenario in stage["scenarios"]:
        yield f'open_scenario("{stage["name"]}", {scenario["ScenarioNo"]});'
        for name, key in lists.items():
            yield f"open_list(SCN_STAGE_{name}); check_row_count({len(scenario[key])});"
            for index, row in enumerate(scenario[key]):
                yield check_place(index, row)
                for column in sorted(row.keys() & {"l_id", "MarioNo", "PosName"}):
                    yield check_cell(index, column, row[column], "shift_jis")
        log = "".join(f'{row["name"]}:{row["l_id"]} ' for row in scenario["objects"])
        yield f'check_placing("Player:-1 {log}{"+" * (len(scenario["objects"]) + 1)}");'


def main() -> None:
    expected = json.loads((HERE / "fixtures/expected.json").read_text(encoding="utf-8"))
    functions = {
        "streams": (f'check_stream("{path}", "{stream["plain"]}");'
                    for path, stream in expected["yaz0"].items()),
        "tables": check_tables(expected["bcsv"]),
        "archives": check_archives(expected),
        "scenarios": check_scenarios(expected["stage"]),
    }
    text = "".join(f"void check_{name}(void) {{\n" + "\n".join(lines) + "\n}\n"
                   for name, lines in functions.items())
    Path(sys.argv[1]).write_text('#include "fixtures.h"\n' + text, encoding="ascii")


if __name__ == "__main__":
    main()
