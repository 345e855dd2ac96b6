"""Runs a libFuzzer target on seeds made from the fixtures.

usage: run.py TARGET [LIBFUZZER OPTION]...
"""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/stage/fixtures"
sys.path.insert(0, str(ROOT / "tools/scene-pack"))
from scene_pack import rarc, yaz0  # noqa: E402

LIMIT = 1 << 20


def unpacked(name: str) -> bytes:
    return yaz0.expand((FIXTURES / name).read_bytes(), LIMIT)


def with_role(archive: bytes, role: int) -> bytes:
    """Sets the byte that tells fuzz_rarc which file of the stage this is."""
    return archive[:0x1F] + bytes([role]) + archive[0x20:]


def seeds() -> list[bytes]:
    """The fixtures, and the stage's archives unpacked, where mutations reach further."""
    if sys.argv[1].endswith("fuzz_save"):
        return [path.read_bytes() for path in sorted(ROOT.glob("tests/save/stored/*.sav"))]
    found = [path.read_bytes() for path in sorted(FIXTURES.glob("*/*.*"))]
    found.append(unpacked("rarc/little.arc"))
    names = ["HarborStage.arc", "TowerZone.arc", "HarborStage/HarborStageScenario.arc"]
    for role, name in enumerate(names):
        plain = unpacked("stage/StageData/" + name)
        found.append(with_role(plain, role))
        found += rarc.parse(plain, LIMIT).files.values()
    table = unpacked("stage/StageData/TowerZone.arc")
    table = rarc.parse(table, LIMIT).files[b"/jmp/Placement/LayerA/ObjInfo"]
    paths = [b"Placement/Common/ObjInfo", b"Path/CommonPathInfo", b"Path/CommonPathPointInfo.0"]
    with_paths = rarc.build(b"Stage", {b"/jmp/" + path: table for path in paths}, LIMIT)
    found.append(with_role(yaz0.expand(with_paths, LIMIT), 1))
    return found


def main() -> int:
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        return subprocess.call([sys.argv[1], "-max_len=8192", "-timeout=10", *sys.argv[2:], corpus])


if __name__ == "__main__":
    sys.exit(main())
