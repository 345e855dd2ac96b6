"""Runs each linter on the files of its kind: those named, or else all that git would keep."""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LARGE, SMALL = Path("build/lint-large"), Path("build/lint-small")
BOTH_PROFILES = ("src/core/", "src/play/")
# Test programs that neither build has are taken to be ROMs, outside DESKTOP_TESTS.
PLAIN_OPTIONS = {
    LARGE: ['-DFIXTURES=""'],
    SMALL: ["-ffreestanding", "-D__sfr=volatile unsigned char", "-D__at(address)=", "-D__banked="],
}
DESKTOP_TESTS = ("tests/fuzz/", "tests/link/")
SOURCES = (".c", ".cpp")
FROZEN = "tests/compat/1.0/"
# The only sources that are not analysed. They need an SDK's headers, and its compiler checks them.
SDK_ONLY = [
    # GBDK-2020
    "src/backend/gbdk/*", "src/*/layout.c", "examples/*/*_gbdk.c", "tests/play/costs.c",
    "tests/play/makefile/*",
    # libogc
    "src/backend/ogc/*", "examples/*/main_ogc.c", "examples/common/console.c",
    "examples/galaxy/draw/gfx_gx.c", "tests/ogc/makefile/*", "tests/ogc/programs/*",
    # WASI
    "examples/web/*",
]
# Otherwise Clang's analyser starts only from the functions of the file that it is given.
ANALYSE_INCLUDED = ["--extra-arg=-Xclang", "--extra-arg=-analyzer-opt-analyze-headers"]
CPPCHECK = [
    "cppcheck", "--quiet", "--error-exitcode=1", "--inline-suppr",
    "--enable=warning,performance,portability", "-Iinclude", "-U__SDCC", "-USCN_EXPORT",
]
# In the small profile a kind is a range of indices, and cppcheck takes its test for a bounds check.
CPPCHECK_OPTIONS: dict[Path, list[str]] = {
    LARGE: [], SMALL: ["--suppress=arrayIndexOutOfBoundsCond"],
}
Command = list[str]


def project_files(names: list[str]) -> list[str]:
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *names], text=True)
    return [name for name in listing.split("\0")
            if os.path.isfile(name) and not name.startswith(FROZEN)]


def is_script(name: str, suffix: str, interpreter: bytes) -> bool:
    first_line = Path(name).read_bytes().partition(b"\n")[0]
    return name.endswith(suffix) or (first_line.startswith(b"#!") and interpreter in first_line)


def meson_commands(build: Path) -> dict[str, Command]:
    """How the build compiles each source. It also makes the generated headers."""
    subprocess.run(["ninja", "-C", build, "build.ninja"], check=True, capture_output=True)
    targets = json.loads((build / "meson-info/intro-targets.json").read_text())
    headers = [os.path.relpath(name, build) for target in targets for name in target["filename"]
               if name.endswith(".h")]
    subprocess.run(["ninja", "-C", build, "build.ninja", *headers], check=True,
                   stdout=subprocess.DEVNULL)
    return {os.path.relpath(Path(entry["directory"], entry["file"])): shlex.split(entry["command"])
            for entry in reversed(json.loads((build / "compile_commands.json").read_text()))}


def plain_command(build: Path, name: str) -> Command:
    """For a test program that a script or SDCC compiles."""
    example = "examples/hop" if "hop" in name else "examples/quest"
    folders = ["include", "tests/gb/harness", "examples/common", example, os.path.dirname(name)]
    return ["cc", "-std=c99", *PLAIN_OPTIONS[build],
            *(f"-I{top / folder}" for folder in folders for top in (ROOT, ROOT / build)),
            "-c", str(ROOT / name)]


def included_sources(name: str) -> set[str]:
    paths = re.findall(r'^#include "(.+\.c)"', Path(name).read_text(), re.MULTILINE)
    direct = {os.path.normpath(Path(name).parent / path) for path in paths}
    return direct.union(*map(included_sources, direct))


def translation_units() -> dict[tuple[Path, str], set[str]]:
    """The sources in each unit to analyse. Each build's `tidy` gets the units' commands."""
    sources = [name for name in project_files([]) if name.endswith(SOURCES)]
    commands = {build: meson_commands(build) for build in (LARGE, SMALL)}
    units = {(build, name): {name} | included_sources(name)
             for build in commands for name in sources if name in commands[build]
             if build == LARGE or name not in commands[LARGE] or name.startswith(BOTH_PROFILES)}
    for name in sorted(set(sources).difference(*units.values())):
        if name.startswith("tests/") and not needs_sdk(name):
            build = LARGE if name.startswith(DESKTOP_TESTS) else SMALL
            commands[build][name] = plain_command(build, name)
            units[build, name] = {name}
    for build, by_name in commands.items():
        (build / "tidy").mkdir(exist_ok=True)
        (build / "tidy/compile_commands.json").write_text(json.dumps([
            {"directory": str(ROOT / build), "file": str(ROOT / name), "arguments": command}
            for name, command in by_name.items()]))
    return units


def needs_sdk(name: str) -> bool:
    return any(fnmatch(name, pattern) for pattern in SDK_ONLY)


def analysers(files: list[str]) -> tuple[list[Command], list[str]]:
    """The commands that analyse these files, and the sources among them that none would."""
    commands = []
    left_out = {name for name in files if name.endswith(SOURCES) and not needs_sdk(name)}
    for (build, name), sources in translation_units().items():
        if sources.isdisjoint(files):
            continue
        left_out -= sources
        commands += [
            ["clang-tidy", "--quiet", f"-p={build}/tidy", name,
             *(ANALYSE_INCLUDED if len(sources) > 1 else [])],
            [*CPPCHECK, *CPPCHECK_OPTIONS[build], f"-I{build}/include", name],
        ]
    return commands, sorted(left_out)


def passes(command: Command) -> bool:
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        print(f"{command[0]} failed:\n{result.stdout}", flush=True)
    return result.returncode == 0


def main(arguments: list[str]) -> int:
    names = [str(Path(name).resolve(strict=True)) for name in arguments]
    os.chdir(ROOT)
    files = project_files(names)
    c_files = [name for name in files if name.endswith((".c", ".h", ".cpp", ".hpp"))]
    python = [name for name in files if is_script(name, ".py", b"python")]
    commands = [[*tool, *inputs] for tool, inputs in (
        (["clang-format", "--dry-run", "--Werror"], c_files),
        (["flake8"], python),
        (["mypy"], [name for name in python if not name.startswith("tests/")]),
        (["shellcheck", "--external-sources", "--source-path=SCRIPTDIR"],
         [name for name in files if is_script(name, ".sh", b"sh")]),
    ) if inputs]
    analyses, left_out = analysers(c_files) if c_files else ([], [])
    commands += analyses
    for name in left_out:
        print(f"{name} is not analysed: no build compiles it, and SDK_ONLY does not list it")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, commands)).count(False)
    print(f"lint: {len(files)} files, {failures} of {len(commands)} checks failed")
    return int(failures > 0 or bool(left_out))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
