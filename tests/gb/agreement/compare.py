"""usage: compare.py PROGRAM GB_RUN ROM. Fails at the first line in which the two logs differ."""
import itertools
import subprocess
import sys

program, *emulator = sys.argv[1:]
desktop = subprocess.run([program], stdout=subprocess.PIPE, check=True).stdout.splitlines()
with subprocess.Popen(emulator, stdout=subprocess.PIPE) as rom:
    assert rom.stdout
    for at, (wanted, line) in enumerate(itertools.zip_longest(desktop, rom.stdout, fillvalue=b"")):
        if wanted != line.rstrip():
            rom.kill()
            print(b"\n".join(desktop[max(at - 30, 0):at]).decode())
            sys.exit(f"line {at + 1} (see NOTE in agreement.h): C {wanted!r}, ROM {line!r}")
print(len(desktop), "lines agree")
sys.exit(rom.returncode or not desktop)
