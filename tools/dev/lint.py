"""Runs each linter on the files of its kind: those named, or else all that git would keep."""
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LARGE, SMALL = Path("build/lint-large"), Path("build/lint-small")
BOTH_PROFILES = ("src/core/", "src/play/")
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
    return [name for name in listing.split("\0") if os.path.isfile(name)]


def is_script(name: str, suffix: str, interpreter: bytes) -> bool:
    first_line = Path(name).read_bytes().partition(b"\n")[0]
    return name.endswith(suffix) or (first_line.startswith(b"#!") and interpreter in first_line)


def compiled_files(build: Path) -> set[str]:
    """Also makes the generated headers, and leaves one command for each file in `tidy`."""
    subprocess.run(["ninja", "-C", build, "build.ninja"], check=True, capture_output=True)
    targets = json.loads((build / "meson-info/intro-targets.json").read_text())
    headers = [os.path.relpath(name, build) for target in targets for name in target["filename"]
               if name.endswith(".h")]
    subprocess.run(["ninja", "-C", build, "build.ninja", *headers], check=True,
                   stdout=subprocess.DEVNULL)
    commands = {os.path.relpath(Path(entry["directory"], entry["file"])): entry
                for entry in reversed(json.loads((build / "compile_commands.json").read_text()))}
    (build / "tidy").mkdir(exist_ok=True)
    (build / "tidy/compile_commands.json").write_text(json.dumps(list(commands.values())))
    return set(commands)


def analysers(sources: list[str]) -> list[Command]:
    """Code that only an SDK can compile is in neither build, and is left to its compiler."""
    large, small = compiled_files(LARGE), compiled_files(SMALL)
    jobs = [(LARGE, name) for name in sources if name in large]
    jobs += [(SMALL, name) for name in sources
             if name in small and (name not in large or name.startswith(BOTH_PROFILES))]
    return [command for build, name in jobs for command in (
        ["clang-tidy", "--quiet", f"-p={build}/tidy", name],
        [*CPPCHECK, *CPPCHECK_OPTIONS[build], f"-I{build}/include", name],
    )]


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
    if c_files:
        commands += analysers(c_files)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, commands)).count(False)
    print(f"lint: {len(files)} files, {failures} of {len(commands)} checks failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
