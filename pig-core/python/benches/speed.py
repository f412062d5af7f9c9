"""Times Pig-v0 beside OpenSpiel's pig, and grade beside pig-sim's, on one core.

    pip install open_spiel
    python pig-core/python/benches/speed.py    (with a release build of pig-sim on the PATH)

In every game both sides hold at 20, and the agent reads that off what the environment shows it.
"""

import json
import os
import platform
import random
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import gymnasium as gym
import numpy as np
import pyspiel

import pig_core as pig

HOLD = 20
REPEATS = 5


def cpu_seconds() -> float:
    """This process's time and its children's, which other load moves less than the clock."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def open_spiel(games: int, *, observes: bool) -> int:
    """Unless it `observes`, the loop keeps the totals itself, which is OpenSpiel at its fastest."""
    game, rng = pyspiel.load_game("pig"), random.Random(1)
    roll, stop, wins = 0, 1, 0
    for number in range(games):
        state, scores, turn, seat = game.new_initial_state(), [0, 0], 0, 0
        while not state.is_terminal():
            if observes and seat == number % 2:
                # The turn total comes first, one-hot.
                turn = state.observation_tensor(seat).index(1.0)
            if turn < HOLD and scores[seat] + turn < 100:
                state.apply_action(roll)
                outcome = int(rng.random() * 6)
                state.apply_action(outcome)
                turn, seat = (turn + outcome + 1, seat) if outcome else (0, 1 - seat)
            else:
                state.apply_action(stop)
                scores[seat] += turn
                turn, seat = 0, 1 - seat
        wins += state.returns()[number % 2] > 0
    return checked(wins, games)


def single(games: int) -> int:
    env, wins = gym.make("Pig-v0", opponent=f"hold:{HOLD}"), 0
    env.reset(seed=1)
    for _ in range(games):
        (seen, _), ended = env.reset(), False
        while not ended:
            seen, reward, ended, _, _ = env.step(seen[2] < HOLD)
        wins += reward == 1
    return checked(wins, games)


def vector(steps: int) -> int:
    envs = gym.make_vec("Pig-v0", num_envs=4096, opponent=f"hold:{HOLD}")
    seen, _ = envs.reset(seed=1)
    wins = games = 0
    for _ in range(steps):
        seen, rewards, ended, _, _ = envs.step(seen[:, 2] < HOLD)
        wins += int(np.count_nonzero(rewards == 1))
        games += int(np.count_nonzero(ended))
    return checked(wins, games)


def checked(wins: int, games: int) -> int:
    assert abs(wins / games - 0.5) < 2 / games**0.5, f"even sides won {wins} of {games}"
    return games


def best_rates(*jobs: Callable[[], int]) -> list[float]:
    """How much each job gets done a second. They take turns, so that all meet the same load."""
    rates = [0.0] * len(jobs)
    for _ in range(REPEATS):
        for index, job in enumerate(jobs):
            start = cpu_seconds()
            rates[index] = max(rates[index], job() / (cpu_seconds() - start))
    return rates


def time_games() -> None:
    *baselines, one, many = best_rates(
        partial(open_spiel, 1_000, observes=True),
        partial(open_spiel, 2_000, observes=False),
        partial(single, 10_000),
        partial(vector, 3_000),
    )
    print(f"{'':<32}{'games a second':>15}{'times A':>9}{'times B':>9}{'target':>8}")
    print(f"{'A: OpenSpiel':<32}{baselines[0]:>15,.0f}")
    print(f"{'B: OpenSpiel, never observed':<32}{baselines[1]:>15,.0f}")
    for name, rate, target in ("Pig-v0", one, 2), ("Pig-v0, a vector of 4,096", many, 150):
        ratios = "".join(f"{rate / baseline:>9.1f}" for baseline in baselines)
        print(f"{name:<32}{rate:>15,.0f}{ratios}{target:>8}")


def time_grade(table: Path) -> None:
    policy = pig.solve().roll > 0.5
    pig.save_table(policy, table)
    command = ["pig-sim", "grade", f"table:{table}", "--format", "json"]
    win_rates = set()

    def in_python() -> int:
        win_rates.add(pig.grade(policy).win_rate)
        return 1

    def in_pig_sim() -> int:
        output = subprocess.run(command, check=True, capture_output=True).stdout
        win_rates.add(json.loads(output)["win_rate"])
        return 1

    ours, theirs = best_rates(in_python, in_pig_sim)
    assert len(win_rates) == 1, f"the grades differ: {win_rates}"
    print(
        f"\ngrade of an array takes {1 / ours:.3f} s and pig-sim grade table: {1 / theirs:.3f} s, "
        f"so it is {ours / theirs:.1f} times as fast (target 1)"
    )


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    print(f"Python {platform.python_version()} on {platform.machine()}, best of {REPEATS}\n")
    time_games()
    with tempfile.TemporaryDirectory() as folder:
        time_grade(Path(folder) / "policy.csv")
