"""What the tests share."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[3]

every_kind_of_rules = pytest.mark.parametrize(
    "rules",
    [
        {"goal": 40},
        {"goal": 4},
        {"goal": 1},
        {"rules": "piglet"},
        {"rules": "two-dice", "goal": 40, "must_roll_doubles": True},
        {"rules": "big-pig", "goal": 50},
        {"goal": 30, "sides": 8, "bust": [1, 8]},
        {"rules": ROOT / "examples" / "tossed-pigs.csv", "goal": 40},
    ],
    ids=lambda rules: "-".join(Path(str(value)).stem for value in rules.values()),
)


def goal_of(rules):
    return rules.get("goal", 10)


def wavering(rules):
    """A randomised policy that depends on all three axes, each in another way."""
    goal = goal_of(rules)
    score, opponent, turn = np.indices((goal, goal, goal))
    return np.clip(1.3 - (3 * turn + score / 2 - opponent) / goal, 0.1, 1)


def as_function(array):
    return lambda seen: array[tuple(seen.T)]


def pig_sim(*arguments, **options):
    """What the pig-sim on the PATH answers."""
    for keyword, value in options.items():
        arguments += ("--" + keyword.replace("_", "-"),)
        if value is not True:
            arguments += (",".join(map(str, value)) if isinstance(value, list) else str(value),)
    return json.loads(subprocess.check_output(["pig-sim", *arguments, "--format", "json"]))
