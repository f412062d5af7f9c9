"""The dice game Pig: a Gymnasium environment, and exact grades for any policy.

Importing this package registers ``Pig-v0`` with Gymnasium.

A policy is one of:

- a strategy's name, such as ``"hold:20"`` or ``"strategic"``;
- an array of shape ``(goal, goal, goal)``, indexed ``[score, opponent, turn]``;
- a function from an ``(n, 3)`` array of observations to ``n`` values.

Each value is the chance of rolling, so an action (1 rolls, 0 holds) or a bool will do.

Every function and environment takes the keywords of `RuleOptions`.
"""

from importlib.metadata import version

import gymnasium

from ._analysis import compare, duel, grade, save_table, solo, solve
from ._env import PigEnv, PigVectorEnv
from ._inputs import Policy, RuleOptions
from ._results import Comparison, Duel, Grade, Mistake, Solo, Solution

__all__ = [
    "Comparison",
    "Duel",
    "Grade",
    "Mistake",
    "PigEnv",
    "PigVectorEnv",
    "Policy",
    "RuleOptions",
    "Solo",
    "Solution",
    "compare",
    "duel",
    "grade",
    "save_table",
    "solo",
    "solve",
]
__version__ = version("pig-core")

# The environment checks its own input and the order of calls, so it needs no wrappers.
gymnasium.register(
    "Pig-v0",
    entry_point="pig_core:PigEnv",
    vector_entry_point="pig_core:PigVectorEnv",
    order_enforce=False,
    disable_env_checker=True,
)
