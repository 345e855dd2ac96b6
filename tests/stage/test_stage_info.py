"""Runs the stage-info example. usage: test_stage_info.py PROGRAM"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent / "fixtures"
PROGRAM = sys.argv.pop()


def run(path):
    return subprocess.run([PROGRAM, path], capture_output=True, text=True, check=False)


class StageInfo(unittest.TestCase):
    def test_prints_files_tables_and_rows(self):
        result = run(FIXTURES / "stage/StageData/TowerZone.arc")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn("/jmp/Placement/Common/\n", result.stdout)
        self.assertIn('ObjInfo: 832 bytes, a table of 3 rows\n  0: name="Walker" l_id=0 ',
                      result.stdout)
        self.assertIn("/packed/text.szs: 873 bytes\n", run(FIXTURES / "rarc/plain.arc").stdout)

    def test_names_the_cause_of_a_bad_file(self):
        plain = (FIXTURES / "rarc/plain.arc").read_bytes()
        table = (FIXTURES / "bcsv/types_be.bcsv").read_bytes()
        cases = {"the archive is truncated": plain[:-1],
                 "/tables/types.bcsv: a BCSV count is": plain.replace(table, b"\xff" + table[1:])}
        with tempfile.TemporaryDirectory() as folder:
            for cause, content in cases.items():
                Path(folder, "bad.arc").write_bytes(content)
                result = run(Path(folder, "bad.arc"))
                self.assertEqual(result.returncode, 1)
                self.assertIn(cause, result.stderr)


unittest.main()
