"""test_layers.py SRC: calls between folders go one way, in the C and in the assembly."""
import re
import sys
from pathlib import Path

# From the bottom up. A folder may use what it defines, and what the folders before it do.
FOLDERS = [
    *(f"core/{name}" for name in
      "base node call nerve message type list object family packed group stack frame manager"
      .split()),
    *(f"play/{name}" for name in
      "module index body contact sprite scenery motion animation stream picture decor moment"
      .split()),
]
# Attaching the 2D module gives these to the core, and does not call them.
GIVEN_AWAY = {"scn__play_hook", "scn__blank_picture_hook"}
COMMENT = {".c": r"(?s)/\*.*?\*/|\"(?:[^\"\\]|\\.)*\"", ".s": r";.*"}
COMMENT[".h"] = COMMENT[".c"]
DEFINITION = {".c": r"^(?!static)[A-Za-z][^;(){}\n]*\b(scn_\w+)\([^;{]*\{", ".s": r"^_?(scn_\w+)::"}


def upward_calls(code):
    """`code` maps (folder, file name) to text without comments."""
    homes = {}
    for suffix in (".s", ".c"):  # The C is the definition.
        for (folder, name), text in code.items():
            if name.endswith(suffix):
                homes.update(dict.fromkeys(re.findall(DEFINITION[suffix], text, re.M), folder))
    return sorted(
        f"{folder}/{name} uses {symbol} of {homes[symbol]}" for (folder, name), text in code.items()
        for symbol in set(re.findall(r"(scn_\w+?)(?:_in_c)?\b", text)) - GIVEN_AWAY
        if FOLDERS.index(homes.get(symbol, folder)) > FOLDERS.index(folder))


source = Path(sys.argv[1])
present = {f"{module}/{path.name}" for module in ("core", "play")
           for path in (source / module).iterdir() if path.is_dir() and path.name != "sm83"}
assert present == set(FOLDERS), f"FOLDERS is out of date: {present ^ set(FOLDERS)}"
code = {}
for folder in FOLDERS:
    headers = [path.name for path in (source / folder).rglob("*.h")]
    assert headers == [Path(folder).name + ".h"], f"{folder} needs one header, and has {headers}"
    for path in (source / folder).rglob("*.[chs]"):
        name = str(path.relative_to(source / folder))
        code[folder, name] = re.sub(COMMENT[path.suffix], "", path.read_text())

assert not upward_calls(code), "\n".join(upward_calls(code))
for name, text in ("wrong.c", "scn__settle(M);"), ("wrong.s", "call _scn_update"):
    assert len(upward_calls({**code, ("core/call", name): text})) == 1

# Assembly fails through scn__fail, or the error hook would not hear. Two places report one again.
stores = sorted(name for (_, name), text in code.items()
                for _ in re.findall(r"(?:STORE|STATE) +G_error\b", text))
assert stores == ["sm83/fail.s", "sm83/frame.s", "sm83/spawn.s"], stores
