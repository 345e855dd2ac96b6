"""Stages and archives, in both directions."""
import base64
import json
import random
import struct
import unittest
from pathlib import Path

from support import Case

FIXTURES = Path(__file__).resolve().parents[1] / "stage" / "fixtures"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text(encoding="utf-8"))


def stage(rows, table="ObjInfo", **more):
    return {"zones": {"Main": {"Common": {table: rows}}}, **more}


class Archives(Case):
    def dump(self, path, *options):
        return json.loads(self.pack("dump", path, *options).stdout)["files"]

    def test_dumps_what_other_tools_wrote_and_packs_it_again(self):
        for name, tables in EXPECTED["stage"]["tables"].items():
            columns = {f"--column={column}" for table in tables.values()
                       for column in table["columns"]}
            files = self.dump(FIXTURES / name, *columns)
            for path, table in tables.items():
                self.assertEqual(len(files[path]), len(table["rows"]))
                for row, cells in zip(files[path], table["rows"]):
                    for column, cell in zip(table["columns"], cells):
                        self.assertAlmostEqual(row[column], cell, places=3)
            self.pack("archive", self.write("a.json", {"files": files}), "-o", "a.arc")
            self.assertEqual(self.dump("a.arc", *columns), files)

    def test_both_byte_orders_give_the_same_cells(self):
        big = self.dump(FIXTURES / "rarc/plain.arc", "--column=Label")["/tables/types.bcsv"]
        little = self.dump(FIXTURES / "rarc/little.arc", "--column=Label")["/Tables/Types.bcsv"]
        self.assertEqual(big[:3], little[:3])
        self.assertEqual(big[2]["Label"], "ランプ")

    def test_lists_unpacked_sizes(self):
        files = EXPECTED["rarc"]["rarc/plain.arc"]["files"]
        self.assertEqual(self.pack("list", FIXTURES / "rarc/plain.arc").stdout.splitlines(),
                         [f"{file.get('plain_size', file['size']):9} {path}"
                          for path, file in files.items()])

    def test_any_bytes_survive_compression(self):
        noise = random.Random(1).randbytes(4096)
        data = noise * 2 + b"".join(bytes([length % 256]) * length for length in range(300))
        self.write("data/a.bin", data)
        self.pack("archive", self.write("a.json", {"files": {"/a": {"file": "data\\a.bin"}}}),
                  "-o", "a.arc")
        self.assertLess((self.folder / "a.arc").stat().st_size, 7000)
        self.assertEqual(base64.b64decode(self.dump("a.arc")["/a"]["base64"]), data)

    def test_cells_that_rows_leave_out(self):
        rows = [{"name": "é", "scale": [2, 3, 4], "n": True, "f": 0.1, "s": '"\\'}, {"name": "B"}]
        self.pack("stage", self.write("s.json", stage(rows)), "-o", "out", "--encoding=utf-8")
        files = self.dump("out/Main.arc", "--encoding=utf-8", *(f"--column={c}" for c in "nfs"))
        self.assertEqual(files, {"/jmp/Placement/Common/ObjInfo": [
            dict(name="é", scale_x=2, scale_y=3, scale_z=4, n=1, f=0.1, s='"\\'),
            dict(name="B", scale_x=1, scale_y=1, scale_z=1, n=-1, f=0, s="")]})

    def test_the_main_zone_does_not_depend_on_the_order_of_keys(self):
        main = {"Common": {"StageObjInfo": [{"name": "A"}]}}
        for source in {"zones": {"A": {}, "B": main}}, {"name": "B", "zones": {"A": {}, "B": {}}}:
            self.pack("stage", self.write("s.json", source), "-o", "out")
            self.assertEqual(self.dump("out/B/BScenario.arc")["/ZoneList.bcsv"],
                             [{"ZoneName": "B"}, {"ZoneName": "A"}])

    def test_an_argument_is_an_integer_even_with_a_point(self):
        rows = [{"name": "A", "Obj_arg0": 5.0, "Range": 5.0}]
        self.pack("stage", self.write("s.json", stage(rows)), "-o", "out")
        self.assertIn('"Obj_arg0": 5, "Range": 5.0}', self.pack("dump", "out/Main.arc").stdout)

    def test_bad_stages(self):
        def places(zone):
            return {"Common": {"StageObjInfo": [{"name": zone}]}}

        for cause, source in {
            "not valid JSON": "{",
            "'zones' appears twice": '{"zones": {}, "zones": {}}',
            "unknown key 'zone'": {"zone": {}},
            "needs a zone": {"zones": {}},
            "choose the main one": {"zones": {"A": {}, "B": {}}},
            "a zone's name": {"zones": {"../A": {}}},
            "'LayerQ' is no layer": {"zones": {"A": {"LayerQ": {}}}},
            "no zone 'B'": {"zones": {"A": places("B")}},
            "contains itself": {"zones": {"A": places("B"), "B": places("a")}},
            "path is taken": {"zones": {"A": {"files": {"/a": [], "/A": []}}}},
            'row 1: it needs a "name"': stage([{"name": "A"}, {}]),
            "500 is no switch": stage([{"name": "A", "SW_A": 500}]),
            "three finite numbers": stage([{"name": "A", "pos": [1, 2]}]),
            "nan is no finite": stage([{"name": "A", "pos_x": float("nan")}]),
            "number of 32 bits": stage([{"name": "A", "n": 2**31}]),
            "row 1: n: text in a column": stage([{"name": "A", "n": 1}, {"name": "A", "n": "1"}]),
            "one hash": stage([{"name": "A", "Aa": 1, "BB": 2}]),
            "--encoding": stage([{"name": "é"}]),
            "ScenarioNo 1 is taken": stage([], scenarios=[{}, {"ScenarioNo": 1}]),
        }.items():
            with self.subTest(cause):
                self.assert_refused(["stage", self.write("s.json", source), "-o", "out"],
                                    "s.json", cause)

    def test_the_librarys_limits_on_zones(self):
        def refuse(source, cause):
            self.assert_refused(["stage", self.write("s.json", source), "-o", "out"], cause)

        def places(zone, count, layer="Common"):
            return {layer: {"StageObjInfo": [{"name": zone}] * count}}

        # 1 + 255 * (1 + 256) is the limit, and the layer adds one.
        zones = {"A": {**places("B", 255), **places("C", 1, "LayerB")}, "B": places("C", 256),
                 "C": {}}
        self.pack("stage", self.write("s.json", {"zones": zones}), "-o", "out")
        refuse({"zones": zones, "scenarios": [{}, {"layers": {"A": ["LayerB"]}}]},
               "ScenarioNo 2 is past the limit of 65536 placed zones")
        refuse({"name": "Z0", "zones": {f"Z{n}": {} for n in range(1001)}}, "limit of 1000 zones")
        refuse(stage([{"name": "n" * 256}]), "limit of 255 bytes")

    def test_bad_archives(self):
        plain = (FIXTURES / "rarc/plain.arc").read_bytes()
        packed = (FIXTURES / "rarc/little.arc").read_bytes()
        entries = 0x20 + struct.unpack_from(">I", plain, 0x2C)[0]
        folder = next(at for at in range(entries, len(plain), 20) if plain[at + 4] == 2)

        def patched(data, at, value):
            return data[:at] + struct.pack(">I", value) + data[at + 4:]

        for cause, data in {
            "not a RARC": b"",
            "the declared end": plain[:-40],
            "the entry list": patched(plain, 0x28, 2**32 - 1),
            "contains itself": patched(plain, folder + 8, 0),
            "the file lies outside": patched(plain, entries + 12, 2**31),
            "has no end": patched(plain, entries + 4, 0x11FFFFFF),
            "Yaz0 data is cut short": packed[:200],
            "limit of 64 MiB": patched(packed, 4, 2**31),
            "cannot hold": patched(packed, 4, 2**25),
            "reaches outside": patched(packed, 16, 0x00100000),
        }.items():
            with self.subTest(cause):
                self.assert_refused(["list", self.write("a.arc", data)], "a.arc", cause)

    def test_bad_tables(self):
        def table(rows=1, offset=0, kind=0):
            return struct.pack(">4IIIHBBI", rows, 1, 28, 4, 1, 255, offset, 0, kind, 99)

        for cause, data in {"outside the table": table(rows=2**31), "type 7": table(kind=7),
                            "outside the row": table(offset=1), "a string": table(kind=6)}.items():
            files = {"/a.bcsv": {"base64": base64.b64encode(data).decode()}}
            self.pack("archive", self.write("a.json", {"files": files}), "-o", "a.arc")
            self.assert_refused(["dump", "a.arc"], "a.arc: /a.bcsv", cause)


if __name__ == "__main__":
    unittest.main()
