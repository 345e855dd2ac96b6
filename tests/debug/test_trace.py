"""usage: test_trace.py WRITE_TRACE. A real JSON parser must read the trace as it was meant."""
import json
import subprocess
import sys

CRAB = '"}]\\\ufffd'
events = json.loads(subprocess.check_output(sys.argv[1]).decode("utf-8"))

assert [(event["ph"], event["cat"], event["name"]) for event in events] == [
    ("b", "scene", "Beach"), ("i", "start", "Beach"), ("i", "init", CRAB),
    ("B", "update", "update"), ("i", "nerve", CRAB), ("E", "update", "update"),
    ("B", "draw", "draw"), ("E", "draw", "draw"),
    ("e", "scene", "Beach"), ("i", "end", CRAB),
], events
assert [event["ts"] for event in events] == list(range(10))
assert events[0]["id"] == events[8]["id"]
assert events[4]["args"] == {"frame": 1, "handle": events[2]["args"]["handle"], "nerve": "Wait\n"}
