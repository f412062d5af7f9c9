"""Q-learning by self-play in Pig to 50, graded exactly as it goes.

It fails unless it learns to beat always rolling.

    pip install ./pig-core/python
    python3 examples/learner.py
"""

import sys

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import pig_core as pig

GOAL = 50
GAMES_AT_ONCE = 1024
EXPLORATION = 0.2

#: The expected reward, by score, opponent, turn total and action.
q = np.zeros((GOAL, GOAL, GOAL, 2))
tries = np.zeros_like(q)
rng = np.random.default_rng(1)


def greedy() -> NDArray[np.intp]:
    """The best action so far in each situation."""
    actions: NDArray[np.intp] = q.argmax(axis=-1)
    return actions


def train(steps: int) -> None:
    """Plays against a frozen copy of the agent as it is now."""
    # An opponent that sometimes strays leads the agent into more situations.
    opponent = np.where(greedy(), 0.9, 0.1)
    envs = gym.make_vec("Pig-v0", GAMES_AT_ONCE, opponent=opponent, goal=GOAL)
    seen, _ = envs.reset(seed=int(rng.integers(2**32)))
    for _ in range(steps):
        actions = q[*seen.T].argmax(axis=1) ^ (rng.random(GAMES_AT_ONCE) < EXPLORATION)
        chosen = (*seen.T, actions)
        # A step that only resets a game updates a turn total of 0, where no choice is ever made.
        seen, rewards, ended, _, _ = envs.step(actions)
        targets = np.where(ended, rewards, q[*seen.T].max(axis=1))
        tries[chosen] += 1
        q[chosen] += (targets - q[chosen]) * 3 / (tries[chosen] + 2)


def show(name: str, policy: pig.Policy) -> float:
    grade = pig.grade(policy, goal=GOAL)
    print(f"{name:<18}{grade.win_rate:>24.2%}{grade.exploitability:>16.2%}")
    return grade.win_rate


if __name__ == "__main__":
    print(f"{'':<18}{'wins against best play':>24}{'exploitability':>16}")
    baseline = show("always rolling", np.ones((GOAL, GOAL, GOAL)))
    for number in range(1, 51):
        train(steps=400)
        if number % 10 == 0:
            learned = show(f"after {number} rounds", greedy())
    if learned <= baseline:
        sys.exit("it learned no more than to always roll")
