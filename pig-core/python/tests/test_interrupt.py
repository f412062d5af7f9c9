"""Long work lets other threads run, and stops on Ctrl-C."""

import subprocess
import sys

import pytest

# The timer's thread can send the signal only if the work has released the GIL.
SCRIPT = """
import signal, threading
import pig_core as pig

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
try:
    {}
except KeyboardInterrupt:
    print("stopped, then", sum(pig.compare("hold:20", "hold:25", 10).wins))
"""


@pytest.mark.parametrize(
    "work",
    [
        "pig.compare('hold:20', 'hold:25', 10**12)",
        "pig.grade('random', goal=1000)",
        "pig.duel('strategic', 'random', goal=1000)",
        "pig.solve(rules='two-dice', goal=200)",
        "pig.PigEnv('strategic', goal=1000)",
    ],
)
def test_ctrl_c_stops_long_work(work):
    command = [sys.executable, "-c", SCRIPT.format(work)]
    output = subprocess.check_output(command, text=True, timeout=120)
    assert output == "stopped, then 10\n"
