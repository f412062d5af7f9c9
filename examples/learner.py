"""Q-learning by self-play, in plain Python. It writes learned.csv, and has pig-sim grade it.

    python3 examples/learner.py    (with pig-sim on the PATH)
"""

import csv
import json
import random
import subprocess
from collections import Counter, defaultdict

GOAL = 30
TABLE = "learned.csv"

#: The mover's score, the opponent's, and the turn total.
State = tuple[int, int, int]

#: The mover's chance of winning after each action.
q: defaultdict[State, dict[str, float]] = defaultdict(lambda: {"roll": 0.5, "hold": 0.5})
tries: Counter[tuple[State, str]] = Counter()
rng = random.Random(1)


def best_action(state: State) -> str:
    """A turn opens with a roll."""
    return "hold" if state[2] > 0 and q[state]["hold"] >= q[state]["roll"] else "roll"


def play_game() -> None:
    state = (0, 0, 0)
    while True:
        score, opponent, turn = state
        action = rng.choice(["roll", "hold"]) if turn > 0 and rng.random() < 0.3 else best_action(state)
        face = rng.randint(1, 6)
        keeps_turn = action == "roll" and face > 1
        has_won = keeps_turn and score + turn + face >= GOAL
        following = (score, opponent, turn + face) if keeps_turn else (opponent, score + turn * (action == "hold"), 0)

        value = 1.0 if has_won else q[following][best_action(following)]
        target = value if keeps_turn else 1.0 - value
        tries[state, action] += 1
        q[state][action] += (target - q[state][action]) * 3 / (tries[state, action] + 2)
        if has_won:
            return
        state = following


def write_table() -> None:
    with open(TABLE, "w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["score", "opponent", "turn", "roll", "hold"])
        writer.writerows([*state, values["roll"], values["hold"]] for state, values in sorted(q.items()) if state[2] > 0)


if __name__ == "__main__":
    print("more games  wins against best play  exploitability")
    for games in (1_000, 10_000, 100_000):
        for _ in range(games):
            play_game()
        write_table()
        # --fill plays the states that it never met.
        command = ["pig-sim", "grade", f"table:{TABLE}", "--goal", str(GOAL), "--fill", "hold:20", "--format", "json"]
        grade = json.loads(subprocess.check_output(command))
        print(f"{games:>10}  {grade['win_rate']:>22.2%}  {100 * grade['exploitability']:>7.2f} points")
