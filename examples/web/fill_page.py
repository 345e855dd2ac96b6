"""fill_page.py PAGE GAME.wasm OUTPUT: writes a page that has the game inside it."""
import base64
import sys
from pathlib import Path

page, game, output = map(Path, sys.argv[1:])
output.write_bytes(page.read_bytes().replace(b"@WASM@", base64.b64encode(game.read_bytes())))
