"""A program for `exec:`, which holds later when behind, and races near the goal."""

import sys

for line in sys.stdin:
    score, opponent, turn, banked, goal = map(int, line.split())
    is_racing = goal - max(score, opponent) <= 25
    print("roll" if is_racing or turn < 22 + (opponent - score) // 10 else "hold")
