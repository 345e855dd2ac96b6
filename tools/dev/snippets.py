"""Checks that each code block after `<!-- from FILE -->` is a part of that compiled file."""
import re
import sys
from pathlib import Path

BLOCK = re.compile(r"^<!-- from (\S+) -->\n+```\w*\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def words(code: str) -> str:
    return " ".join(code.split())


def main(pages: list[str]) -> int:
    stale = [f"{page}: the block that starts with {code.splitlines()[0]!r} is not in {source}"
             for page in pages
             for source, code in BLOCK.findall(Path(page).read_text(encoding="utf-8"))
             if words(code) not in words(Path(source).read_text(encoding="utf-8"))]
    sys.stderr.writelines(line + "\n" for line in stale)
    return int(bool(stale))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
