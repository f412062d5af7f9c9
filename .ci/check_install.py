"""Does the main jobs with the programs in a folder, from an empty folder and with no Rust on the path.

    python3 check_install.py FOLDER
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

PROGRAMS = Path(sys.argv[1]).absolute()
#: Seconds. Only a hang takes this long.
TIMEOUT = 300
ENTRY = "def is_rolling(my_score, other_score, turn_total):\n    return turn_total < {}\n"


def run(program: str, *args: str) -> str:
    return subprocess.check_output([str(PROGRAMS / program), *args], encoding="utf-8", timeout=TIMEOUT)


def check_game() -> None:
    game = run("pig-cli", "play", "strategic", "four-turns", "--seed", "1")
    assert "wins" in game, game
    duel = run("pig-sim", "compare", "strategic", "hold:20", "--exact", "--format", "json")
    assert "0.53992" in duel, duel


def check_page() -> None:
    command = [str(PROGRAMS / "pig-cli"), "gui", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip().rstrip("/")
            without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for path, expected in (("/", b"<title>"), ("/main.js", b"import"), ("/api/options", b"classic")):
                with without_proxy.open(address + path, timeout=TIMEOUT) as reply:
                    assert expected in reply.read(), path
        finally:
            server.kill()


def check_contest() -> None:
    Path("entries").mkdir()
    for name, hold in (("timid", 2), ("steady", 10)):
        Path("entries", f"{name}.py").write_text(ENTRY.format(hold))
    contest = json.loads(run("pig-sim", "contest", "entries", "--unconfined", "--goal", "20", "--program-timeout", str(TIMEOUT), "--format", "json"))
    assert [(row["strategy"], row["method"]) for row in contest["rows"]] == [("steady", "exact"), ("timid", "exact")], contest


if __name__ == "__main__":
    has_no_rust = [folder for folder in os.get_exec_path() if not any(shutil.which(tool, path=folder) for tool in ("cargo", "rustc"))]
    os.environ["PATH"] = os.pathsep.join(has_no_rust)
    with tempfile.TemporaryDirectory() as empty:
        os.chdir(empty)
        try:
            check_game()
            check_page()
            check_contest()
        finally:
            # Windows cannot remove the current folder.
            os.chdir(PROGRAMS)
    print(f"{sys.argv[1]}: the programs play a game, serve the page and rank a contest")
