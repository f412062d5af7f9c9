"""Exact and simulated answers about policies."""

import os
from typing import Unpack

from . import _native
from ._inputs import Policy, RuleOptions, to_int, to_rules, to_strategy
from ._results import Comparison, Duel, Grade, Solo, Solution


def grade(policy: Policy, *, top: int = 10, **options: Unpack[RuleOptions]) -> Grade:
    """Measures a policy exactly against best play, and against its own best response.

    ``top`` is the number of mistakes to list, or 0 for all of them.
    """
    rules, top = to_rules(options), to_int("top", top)
    return Grade(**_native.grade(to_strategy(policy, rules), rules, top))


def duel(a: Policy, b: Policy, **options: Unpack[RuleOptions]) -> Duel:
    """Calculates the exact chance that ``a`` beats ``b``."""
    rules = to_rules(options)
    return Duel(**_native.duel(to_strategy(a, rules), to_strategy(b, rules), rules))


def solo(policy: Policy, **options: Unpack[RuleOptions]) -> Solo:
    """Calculates how many turns a policy needs alone, where the opponent's score is always 0."""
    rules = to_rules(options)
    return Solo(_native.solo(to_strategy(policy, rules, alone=True), rules))


def compare(
    a: Policy,
    b: Policy,
    games: int = 1_000_000,
    seed: int | None = None,
    **options: Unpack[RuleOptions],
) -> Comparison:
    """Simulates the games of ``pig-sim compare``, with each policy going first in half of them.

    Without a seed it draws a fresh one, which the result shows.
    """
    rules, games = to_rules(options), to_int("games", games, bits=64)
    seed = None if seed is None else to_int("seed", seed, bits=64)
    sides = to_strategy(a, rules), to_strategy(b, rules)
    return Comparison(**_native.compare(*sides, rules, games, seed))


def solve(**options: Unpack[RuleOptions]) -> Solution:
    """Finds best play for two, and the true value of every action."""
    return Solution(**_native.solve(to_rules(options)))


def save_table(
    policy: Policy,
    path: str | os.PathLike[str],
    *,
    force: bool = False,
    **options: Unpack[RuleOptions],
) -> None:
    """Writes a policy as a CSV file that ``table:PATH`` plays, in both programs and here.

    Raises:
        FileExistsError: If the file exists and ``force`` is not True.
    """
    rules, path = to_rules(options), os.fspath(path)
    table = _native.table(to_strategy(policy, rules), rules, not isinstance(policy, str))
    try:
        with open(path, "w" if force is True else "x", encoding="utf-8", newline="") as file:
            file.write(table)
    except FileExistsError as error:
        reason = "the file exists; pass force=True to replace it"
        raise FileExistsError(error.errno, reason, path) from None
