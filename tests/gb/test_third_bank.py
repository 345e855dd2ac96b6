"""test_third_bank.py GBDK BANK [START] LIBRARY: a game may use the library's third bank only if it
links nothing of the library's there."""
import subprocess
import sys
import tempfile
from pathlib import Path

gbdk, third, *rest = sys.argv[1:]
tool = [sys.executable, Path(__file__).parents[2] / "tools/gb/build.py", "--gbdk=" + gbdk]


def link(call, bank):
    """Links a game with one byte in a bank."""
    with tempfile.TemporaryDirectory() as folder:
        source, game = Path(folder, "game.s"), Path(folder, "game.o")
        source.write_text(f".area _CODE\n_main::\ncall _{call}\n.area _CODE_{bank}\nret\n")
        subprocess.run([*tool, "compile", game, source], check=True)
        return subprocess.run([*tool, "link", Path(folder, "game.gb"), *rest[:-1], game, rest[-1]],
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


for call, bank in ("scn_body_move", third), ("scn_stream_set", int(third) + 1):
    result = link(call, bank)
    assert result.returncode == 0, result.stdout
for call in ("scn_stream_set", "scn_sprite_play", "scn_text_write", "scn_body_find_nearest",
             "scn_body_move_run"):
    result = link(call, third)
    assert result.returncode != 0 and f"OWNS_BANK_{third}" in result.stdout, (call, result.stdout)
