"""A program for `live:`, which holds later after each game that it loses."""

import sys

aim = 20
for line in sys.stdin:
    word, *numbers = line.split()
    if word == "start":
        print("ready", flush=True)
    elif word == "choose":
        print("roll" if int(numbers[2]) < aim else "hold", flush=True)
    elif word in ("won", "lost"):
        aim = 20 if word == "won" else min(aim + 2, 30)
