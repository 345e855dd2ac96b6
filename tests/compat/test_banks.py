"""test_banks.py LIBRARY FIRST_BANK: whatever a 1.0 game calls, the library fits in two ROM banks.

Such a game puts its own code in the bank after those, with -Wb-min=3.
"""
import re
import sys
from collections import Counter
from pathlib import Path

BANK_SIZE = 0x4000
first = int(sys.argv[2])
headers = "".join(path.read_text() for path in Path(__file__).parent.glob("1.0/include/**/*.h"))
# SDCC's objects are text, and each starts with a line that names its number format.
objects = re.split(r"XL[34]\n", Path(sys.argv[1]).read_text("latin-1"))[1:]
defined_in = {name: text for text in objects for name in re.findall(r"^S (\S+) Def", text, re.M)}

wanted = ["_" + name for name in re.findall(r"\bscn_\w+", headers)]
linked = set()
while wanted:
    text = defined_in.get(wanted.pop())
    if text and text not in linked:
        linked.add(text)
        wanted += re.findall(r"^S (\S+) Ref", text, re.M)

used = Counter()
for bank, size in re.findall(r"^A _CODE_(\d+) size (\w+)", "".join(linked), re.M):
    used[int(bank)] += int(size, 16)
print("bytes in each bank:", dict(used))
assert used[first] and set(+used) <= {first, first + 1} and max(used.values()) <= BANK_SIZE
