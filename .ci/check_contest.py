"""Runs pig-sim on a copy of the example contest.

    python3 check_contest.py PIG-SIM CONTEST
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

PIG_SIM, CONTEST = Path(sys.argv[1]).absolute(), Path(sys.argv[2])


def run(*words: object, **variables: str) -> Any:
    """The JSON of a run, which must leave nothing in its temporary folder."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [str(word) for word in (PIG_SIM, *words, "--format", "json")]
        output = subprocess.check_output(command, env={**os.environ, "TMPDIR": scratch, **variables})
        assert not os.listdir(scratch), os.listdir(scratch)
    return json.loads(output)


def reasons(result: Any) -> dict[str, str]:
    return {entry["name"]: entry["reason"] for entry in result["failed"]}


def check_roster() -> None:
    """The entries equal the built-ins, and the one that remembers plays real games."""
    with open(CONTEST / "roster.csv", "a") as roster:
        roster.write("keep-pace,keep-pace\nfour-turns,four-turns\n")
    result = run("tournament", "--roster", CONTEST / "roster.csv", "--against", "hold:25", "--seed", 1)
    rows = {row["strategy"]: row for row in result["rows"]}
    assert len(rows) == 9 and rows["Nervous (Java)"]["method"] == "simulated", result
    for entry, built_in in (("Keep pace (Python)", "keep-pace"), ("Four turns (Python)", "four-turns")):
        assert abs(rows[entry]["win_rate"] - rows[built_in]["win_rate"]) < 1e-9, rows


def check_folder() -> None:
    """The folder is ranked alike on any number of threads, and is left as it was."""
    before = sorted(CONTEST.rglob("*"))
    words = ("contest", CONTEST, "--against", "hold:25", "--seed", 1, "--games", 2000, "--threads")
    result = run(*words, 2)
    methods = {row["strategy"]: row["method"] for row in result["rows"]}
    assert methods == {"racer": "exact", "spreadsheet": "exact", "nervous": "simulated", "gambler": "simulated"}, methods
    assert not result["failed"] and result == run(*words, 1)
    assert sorted(CONTEST.rglob("*")) == before

    assert run("compare", f"live:python3 {CONTEST}/entries/live_bot.py", "hold:25", "--games", 200)
    missing = reasons(run("contest", CONTEST, "--against", "hold:25", PATH=""))
    assert "JDK" in missing["racer"] and "install" in missing["gambler"], missing


def check_interruption() -> None:
    """Ctrl-C ends an entry that hangs, and removes its folders."""
    with tempfile.TemporaryDirectory() as scratch:
        entry = CONTEST / "hangs.py"
        entry.write_text("import os\nos.mkdir(f'pid-{os.getpid()}')\nwhile True: pass")
        command = [str(PIG_SIM), "compare", f"python:{entry}", "hold:25"]
        program = subprocess.Popen(command, env={**os.environ, "TMPDIR": scratch})
        while not (signs := list(Path(scratch).glob("*/pid-*"))):
            assert program.poll() is None
            time.sleep(0.05)
        program.send_signal(signal.SIGTERM)
        assert program.wait() == 130 and not os.listdir(scratch)
        try:
            os.kill(int(signs[0].name.removeprefix("pid-")), 0)
        except ProcessLookupError:
            return
        raise AssertionError("the entry is still running")


if __name__ == "__main__":
    check_roster()
    check_folder()
    check_interruption()
    print("contest: the example roster and folder are ranked as they should be")
