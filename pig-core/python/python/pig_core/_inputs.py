"""Checks the user's arguments, and converts them for the compiled module."""

import numbers
import os
import reprlib
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Rules, Strategy

Policy: TypeAlias = str | NDArray[Any] | Callable[[NDArray[np.int64]], ArrayLike]
"""A strategy's name, an array ``[score, opponent, turn]``, or a function of observations."""

# Enough for all of a game to 100 in one call, and few enough for a network's activations to fit.
BATCH_ROWS = 500_000


class RuleOptions(TypedDict, total=False):
    """The keywords that choose the rules. They are named like the flags of ``pig-sim``.

    Attributes:
        rules: A variant such as ``"two-dice"``, or the path of a rules file. Default: classic.
        goal: The score that wins. Default: 100, or 10 in piglet.
        sides: The sides of each die. Default: 6, or 2 in piglet.
        bust: The bad face or faces. Default: 1.
        must_roll_doubles: With two dice, whether a double that scores must be rolled on.
    """

    rules: str | os.PathLike[str] | None
    goal: int | None
    sides: int | None
    bust: int | Iterable[int] | None
    must_roll_doubles: bool


def to_rules(options: RuleOptions) -> Rules:
    known = RuleOptions.__annotations__
    for keyword in options:
        if keyword not in known:
            raise TypeError(f"unexpected keyword {keyword!r}; the rules are {', '.join(known)}")

    name = options.get("rules")
    if isinstance(name, os.PathLike):
        # Without a dot or a slash it would be read as a variant.
        name = os.path.join(".", name)
    elif not isinstance(name, str | None):
        raise TypeError(f"rules must be a variant's name or a path, not {reprlib.repr(name)}")

    bust: object = options.get("bust")
    if isinstance(bust, str | bytes) or not np.iterable(bust):
        bust = [] if bust is None else [bust]
    elif not (bust := list(bust)):
        raise ValueError("bust must have at least one face")

    doubles = options.get("must_roll_doubles", False)
    if not isinstance(doubles, bool | np.bool_):
        raise TypeError(f"must_roll_doubles must be True or False, not {reprlib.repr(doubles)}")

    goal, sides = options.get("goal"), options.get("sides")
    return Rules(
        "classic" if name is None else name,
        None if goal is None else to_int("goal", goal),
        None if sides is None else to_int("sides", sides),
        [to_int("a face in bust", face) for face in bust],
        bool(doubles),
    )


def to_int(name: str, value: object, bits: int = 32) -> int:
    """Converts to an unsigned integer. A whole float such as 1e6 will do."""
    is_whole_float = isinstance(value, float) and value.is_integer()
    if isinstance(value, bool) or not (isinstance(value, numbers.Integral) or is_whole_float):
        raise TypeError(f"{name} must be a whole number, not {reprlib.repr(value)}")
    number: int = int(value)  # type: ignore[call-overload]
    if not 0 <= number < 2**bits:
        raise ValueError(f"{name} is {'negative' if number < 0 else 'too large'}: {number}")
    return number


def to_numbers(name: str, values: object) -> NDArray[Any]:
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be integers, floats or bools, not {reprlib.repr(values)}")
    if isinstance(values, np.ma.MaskedArray):
        return np.where(values.mask, np.nan, array)
    return array


def to_strategy(policy: Policy, rules: Rules, *, alone: bool = False) -> Strategy:
    """Converts a policy. An array or a function is read only where there is a choice."""
    if isinstance(policy, str):
        return Strategy.from_name(policy, rules)
    if not callable(policy) and np.ndim(policy) == 0:
        given = reprlib.repr(policy)
        raise TypeError(f"a policy must be a strategy's name, an array or a function, not {given}")

    goal = rules.axis_length()
    shape = (goal, goal, goal)
    score, opponent, turn = np.indices(shape, sparse=True)
    is_choice = (turn > 0) & (score + turn < goal) & (opponent < (1 if alone else goal))
    if callable(policy):
        values = _ask(policy, np.argwhere(is_choice))
    else:
        array = to_numbers("a policy's values", policy)
        if array.shape != shape:
            is_cube = array.shape == (len(array),) * 3
            raise ValueError(
                f"a policy array for a goal of {goal} must have the shape {shape}, "
                f"not {array.shape}" + (f"; did you mean goal={len(array)}?" if is_cube else "")
            )
        values = array[is_choice]

    is_chance = (values >= 0) & (values <= 1)
    if not is_chance.all():
        first = is_chance.argmin()
        value = "NaN" if np.isnan(values[first]) else values[first]
        where = "score {}, opponent {}, turn {}".format(*np.argwhere(is_choice)[first])
        raise ValueError(f"the chance of rolling must be from 0 to 1, but is {value} at {where}")
    chances = np.zeros(shape)
    chances[is_choice] = values
    return Strategy.from_chances(chances)


def _ask(
    policy: Callable[[NDArray[np.int64]], ArrayLike], observations: NDArray[np.intp]
) -> NDArray[np.float64]:
    values = np.empty(len(observations))
    for start in range(0, len(observations), BATCH_ROWS):
        batch = observations[start : start + BATCH_ROWS].astype(np.int64, order="C")
        rows = len(batch)
        answers = to_numbers("what a policy function returns", policy(batch))
        if answers.shape not in [(rows,), (rows, 1)]:
            raise ValueError(
                f"a policy function must return one value for each of its {rows} observations, "
                f"so the shape ({rows},), not {answers.shape}"
            )
        values[start : start + rows] = answers.ravel()
    return values
