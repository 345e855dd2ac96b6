"""usage: unmentioned.py HEADERS PAGE... Fails if a public function is on none of the pages."""
import re
import sys
from pathlib import Path

DECLARATION = re.compile(r"^SCN_API[^;(]*?(\w+)\(", re.MULTILINE)


def main(headers: Path, pages: list[str]) -> int:
    words = {word for page in pages
             for word in re.findall(r"\w+", Path(page).read_text(encoding="utf-8"))}
    missing = [f"{header}: {name} is on no page of the manual\n"
               for header in sorted(headers.rglob("*.h"))
               for name in DECLARATION.findall(header.read_text(encoding="utf-8"))
               if name not in words]
    sys.stderr.writelines(missing)
    return int(bool(missing))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
