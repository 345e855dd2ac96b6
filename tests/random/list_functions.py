"""list_functions.py HEADERS OUTPUT DEPFILE [PATTERN]: writes the public functions as a C array.

The headers' conditions go with them, so each profile gets its own list. With a pattern, it has only
the functions whose parameters contain that.
"""
import re
import sys
from pathlib import Path

folder, output, depfile = map(Path, sys.argv[1:4])
pattern = "".join(sys.argv[4:])
# The other backends need a display or a console.
headers = [*sorted(folder.glob("*.h")), folder / "backend/headless.h"]
text = "".join(header.read_text() for header in headers)
text = re.sub(r"^#ifndef SCN_\w+_H$", "#if 1", text, flags=re.M)
found = re.findall(r"^(#(?:if|el|endif)[^/\n]*)|^SCN_API\b[^(;]*?(\w+)\(([^;]*)", text, re.M)
lines = [condition or f'"{name}",' for condition, name, parameters in found
         if condition or re.search(pattern, parameters)]
output.write_text("\n".join(["#include <scene/basics.h>",
                             "const char *const public_functions[] = {", *lines, "NULL};\n"]))
paths = (str(path).replace(" ", "\\ ") for path in [folder, *headers])
depfile.write_text(f"{output}: {' '.join(paths)}\n")
