"""Lets pig-sim ask a Python class, unchanged, whether it rolls.

    exec:python3 adapter.py FILE [CLASS]

The class has isRolling or is_rolling, taking (turn total, opponent's score).
"""

from __future__ import annotations

import importlib.util
import inspect
import os
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any, Callable, Iterable, TextIO

DECIDE = ("isRolling", "is_rolling")
USUAL_GOAL = 100


def take_over_streams() -> tuple[TextIO, TextIO]:
    """Keeps standard input and output for ourselves, and leaves the entry with empty ones."""
    questions, answers = open(os.dup(0)), open(os.dup(1), "w")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdout = open(os.devnull, "w", encoding="utf-8")
    return questions, answers


def load_module(path: Path) -> ModuleType:
    """Imports the file, which may import others beside it."""
    spec = importlib.util.spec_from_file_location("entry", path)
    if not path.is_file() or spec is None or spec.loader is None:
        sys.exit(f"{path} is not a Python file; check the path")
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(path.parent))
    sys.argv = [str(path)]
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def method(owner: object, names: tuple[str, ...]) -> Callable[..., Any] | None:
    """The first of these methods that the owner has."""
    return next((getattr(owner, name) for name in names if hasattr(owner, name)), None)


def find_class(module: ModuleType, name: str | None) -> type:
    """The named class, or else the file's one player that no other extends."""
    players = {
        kind
        for key, kind in inspect.getmembers(module, inspect.isclass)
        if method(kind, DECIDE) and (key == name if name else kind.__module__ == module.__name__)
    }
    players -= {base for kind in players for base in kind.__mro__[1:]}
    if not players:
        sys.exit(f"{module.__file__} has no class {name or 'of its own'} with a method isRolling")
    if len(players) > 1:
        names = ", ".join(sorted(kind.__name__ for kind in players))
        sys.exit(f"{module.__file__} has several players ({names}); name one after the file")
    return players.pop()


def required_arguments(function: Callable[..., Any]) -> int:
    """How many arguments a call must give."""
    parameters = inspect.signature(function).parameters.values()
    return sum(p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD for p in parameters)


def set_goal(owners: Iterable[object], goal: int) -> None:
    """A GOAL with another value than the usual one is the entry's own, such as its aim for a turn."""
    for owner in owners:
        for name in ("GOAL", "goal"):
            if getattr(owner, "__dict__", {}).get(name) == USUAL_GOAL:
                setattr(owner, name, goal)


class Seat:
    """An entry, with the score, count of banked turns and goal that a game would give it."""

    def __init__(self, kind: type, goal: int) -> None:
        set_goal([*kind.__mro__, *(sys.modules[base.__module__] for base in kind.__mro__)], goal)
        # The one argument that a constructor may need is a name.
        self.entry = kind(kind.__name__) if required_arguments(kind) else kind()
        set_goal([self.entry], goal)
        self.is_rolling = getattr(self.entry, DECIDE[0], None) or getattr(self.entry, DECIDE[1])
        self.add_points = method(self.entry, ("addPoints", "add_points"))
        self.get_score = method(self.entry, ("getScore", "get_score"))
        self.set_score = method(self.entry, ("setScore", "set_score"))
        self.banked_fields = self.fields("banked_?turns")
        self.score_fields = self.fields("score")
        if not (self.score_fields or self.add_points or self.set_score):
            for field in self.fields(".*(score|points).*"):
                if getattr(self.entry, field) == 0:
                    sys.exit(f"the entry has {field} but no score; keep it in self.score")
            self.score_fields = ["score"]
        self.score = 0

    def fields(self, pattern: str) -> list[str]:
        """The whole-number attributes whose names match in either case, private ones included."""
        return [
            name
            for name in dir(self.entry)
            if re.fullmatch(f"(_|.*__)?{pattern}", name, re.IGNORECASE)
            and not isinstance(getattr(type(self.entry), name, None), property)
            and isinstance(getattr(self.entry, name, None), int)
        ]

    def set(self, fields: list[str], value: int) -> None:
        """Gives each of these attributes the value."""
        for field in fields:
            setattr(self.entry, field, value)

    def move_to(self, score: int, banked: int) -> None:
        """Changes the score as a game would: a lower one is a new game, a higher one a held turn.

        Resetting before every question would hide an entry's own count of turns, and so would
        never calling addPoints. Either would get it ranked as something that it is not.
        """
        if score < self.score:
            getattr(self.entry, "reset", lambda: None)()
            self.set(self.score_fields, 0)
            self.score = 0
        if score > self.score and self.add_points:
            self.add_points(score - self.score)
        self.score = score
        self.set(self.score_fields, score)
        self.set(self.banked_fields, banked)
        if self.set_score and not self.score_fields:
            self.set_score(score)
        if self.get_score and self.get_score() != score:
            sys.exit("the entry's score cannot be set; keep it in self.score")


def main() -> None:
    """Answers each line of `score opponent turn banked goal`."""
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    path, name = Path(sys.argv[1]), sys.argv[2] if len(sys.argv) == 3 else None
    questions, answers = take_over_streams()
    kind = find_class(load_module(path), name)
    seat, position = None, None
    with answers:
        for line in questions:
            score, opponent, turn, banked, goal = map(int, line.split())
            seat = seat or Seat(kind, goal)
            if position != (score, banked):
                position = (score, banked)
                seat.move_to(score, banked)
            rolls = seat.is_rolling(turn, opponent)
            if rolls not in (True, False):
                sys.exit(f"isRolling({turn}, {opponent}) returned {rolls!r}, not True or False")
            answers.write("roll\n" if rolls else "hold\n")


if __name__ == "__main__":
    main()
