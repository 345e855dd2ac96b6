"""A Doxygen input filter, for Markdown that is written to be read in the repository too.

Doxygen 1.9 gives headings no anchors, and the site does not hold the repository's other files.
In inline code, it takes # for a link and ' for a closing quote.
`<!-- play NAME -->` becomes that example's page, which only the site has.
"""
import re
import sys
from pathlib import Path

FENCED_CODE = re.compile(r"(^```.*?^```$)", re.MULTILINE | re.DOTALL)
INLINE_CODE = re.compile(r"`([^`]+)`")
HEADING = re.compile(r"^##+ (.+)$", re.MULTILINE)
LOCAL_LINK = re.compile(r"(?<!!)\[([^\]\[]+)\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)")
GAME = re.compile(r"^<!-- play (\w+) -->$", re.MULTILINE)
GAME_FRAME = r'@htmlonly <iframe class="game" title="\1" src="\1.html"></iframe> @endhtmlonly'


def anchor(page: Path, heading: str) -> str:
    slug = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    return f"page-{page.stem}-{slug}"


def inline_code(code: re.Match[str]) -> str:
    if re.fullmatch(r"scn_[a-z]\w*[a-z]", code[1]):
        return f"<tt>#{code[1]}</tt>"  # a link to the reference, or an error if there is none
    if not re.search("[#']", code[1]):
        return code[0]
    return "<tt>" + re.sub(r"--|[#<>&@%\\]", r"\\\g<0>", code[1]) + "</tt>"


def convert(page: Path, prose: str) -> str:
    def relink(link: re.Match[str]) -> str:
        text, file, fragment = link.groups()
        target = page.parent / file if file else page
        if target.suffix != ".md" and target.exists():
            return text
        return f"[{text}](#{anchor(target, fragment)})" if fragment else link[0]

    prose = LOCAL_LINK.sub(relink, INLINE_CODE.sub(inline_code, prose))
    prose = GAME.sub(GAME_FRAME, prose)
    return HEADING.sub(lambda heading: f"{heading[0]} {{#{anchor(page, heading[1])}}}", prose)


def main(page: Path) -> None:
    parts = FENCED_CODE.split(page.read_text(encoding="utf-8"))
    parts[::2] = [convert(page, prose) for prose in parts[::2]]
    sys.stdout.buffer.write("".join(parts).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
