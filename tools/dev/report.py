"""Adds up Meson's test logs. A log that is missing is a build or a check that failed."""
import json
import sys
from collections import Counter
from pathlib import Path

VERDICTS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def main(logs: list[Path]) -> int:
    totals: Counter[str] = Counter()
    for log in logs:
        build = log.parent.parent.name
        if not log.exists():
            print(f"failed: the build {build}")
            totals["failed"] += 1
            continue
        for test in map(json.loads, log.read_text().splitlines()):
            verdict = VERDICTS.get(test["result"], "failed")
            totals[verdict] += 1
            last_line = (test["stdout"] + test.get("stderr", "")).strip().rpartition("\n")[2]
            if verdict != "passed":
                print(f"{verdict}: {test['name']} in {build}: {last_line}")
    print(f"{totals['passed']} passed, {totals['failed']} failed, {totals['skipped']} skipped")
    return int(totals["failed"] > 0 or totals["passed"] == 0)


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
