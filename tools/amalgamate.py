#!/usr/bin/env python3
"""Merges the library, as a Meson build folder has it configured, into scene.h and scene.c."""
import argparse
import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
INCLUDE = re.compile(r'^#include [<"](.+)[>"].*\n', re.MULTILINE)


class Merger:
    def __init__(self, build: Path) -> None:
        self.folders = [ROOT / "include", build / "include"]
        self.merged: set[Path] = set()

    def merge(self, path: Path) -> str:
        """The file, with each of the project's headers in the place of its first #include."""
        if path in self.merged:
            return ""
        self.merged.add(path)

        def expand(include: re.Match[str]) -> str:
            for folder in [path.parent, *self.folders]:
                if (folder / include[1]).is_file():
                    return self.merge((folder / include[1]).resolve())
            return include[0]

        return INCLUDE.sub(expand, path.read_text(encoding="utf-8")) + "\n"


def library_sources(build: Path) -> list[Path]:
    targets = json.loads((build / "meson-info/intro-targets.json").read_text(encoding="utf-8"))
    library = next(target for target in targets if target["name"] == "scene")
    return [Path(name).resolve() for part in library["target_sources"]
            for name in part.get("sources", [])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()

    public = ROOT / "include/scene"
    headers = [*sorted(public.glob("*.h")), public / "backend/headless.h"]
    sources = library_sources(arguments.build)
    if any(source.parent.name == "ogc" for source in sources):
        headers.append(public / "backend/ogc.h")
    notice = f"/* libscene, merged by tools/amalgamate.py.\n\n{(ROOT / 'LICENSE').read_text()}*/\n"
    merger = Merger(arguments.build)
    files = {
        "scene.h": "".join(map(merger.merge, headers)),
        "scene.c": '#include "scene.h"\n' + "".join(map(merger.merge, sources)),
    }
    files["scene.h"] = f"#ifndef SCN_MERGED_H\n#define SCN_MERGED_H\n{files['scene.h']}#endif\n"
    arguments.output.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (arguments.output / name).write_text(notice + text, encoding="utf-8")


if __name__ == "__main__":
    main()
