"""test_bank_0.py ROM: quest leaves room in bank 0 for a music driver and the like."""
import re
import sys
from pathlib import Path

BANK_SIZE = 0x4000
WANTED = 2048

symbols = {name: int(value, 16) for name, value in
           re.findall(r"DEF (\S+) (0x\w+)", Path(sys.argv[1]).with_suffix(".noi").read_text())}
end = max(start + symbols["l" + name[1:]] for name, start in symbols.items()
          if name.startswith("s__") and start < 2 * BANK_SIZE and symbols["l" + name[1:]])
print(f"{BANK_SIZE - end} bytes of bank 0 are free")
sys.exit(BANK_SIZE - end < WANTED)
