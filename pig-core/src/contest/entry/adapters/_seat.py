"""Finds the player in an entry, and gives it the score and the count of banked turns that a game would."""

from __future__ import annotations

import ast
import importlib
import inspect
import numbers
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any, Callable

from _importer import plain

# A form feed breaks the line.
TEMPLATE = "def is_rolling(my_score, other_score, turn_total):\f    return turn_total < 20"
SCORE = "(current|my|own|total|player|game)?(score|points)"
TURNS_WATCHED = 8


class Refusal(Exception):
    """Why the entry cannot play, and the fix."""


def spelling(owner: object, name: str) -> str:
    """What the owner calls its function of this plain name, if anything. A subclass comes before its base."""
    kind = owner if inspect.isclass(owner) else type(owner)
    keys = [*getattr(owner, "__dict__", {}), *(key for base in kind.__mro__ for key in vars(base))]
    return next((key for key in keys if plain(key) == name and callable(getattr(owner, key, None))), "")


def signature(function: Callable[..., Any]) -> inspect.Signature:
    """Leaves annotations unevaluated, since they may use a name that only a type checker imports."""
    if sys.version_info >= (3, 14):
        return inspect.signature(function, annotation_format=importlib.import_module("annotationlib").Format.STRING)
    return inspect.signature(function)


def parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """Those that can be given by position."""
    return [p for p in signature(function).parameters.values() if p.kind <= p.VAR_POSITIONAL]


def required(function: Callable[..., Any]) -> int:
    """How many arguments a call must give."""
    return sum(p.default is p.empty and p.kind != p.VAR_POSITIONAL for p in parameters(function))


def form(function: Callable[..., Any]) -> int:
    """How many numbers it takes, or 0 if their count or their names fit neither form."""
    given = parameters(function)
    most = 3 if any(p.kind == p.VAR_POSITIONAL for p in given) else len(given)
    turns = [place for place, p in enumerate(given) if re.search("turn|round", p.name.lower())]
    first, second = [*(plain(p.name) for p in given), "", ""][:2]
    if re.search("opp|other|their|enemy|rival", first) or re.fullmatch("(my|own|mine)(?!opp).*|me", second):
        return 0
    fits = (n for n, turn in ((2, 0), (3, 2)) if required(function) <= n <= most and (turn in turns or not turns))
    return next(fits, 0)


def lacks_form(module: ModuleType) -> Refusal:
    """Says what the file has, and what would do."""
    own = [value for value in vars(module).values() if getattr(value, "__module__", "") == module.__name__]
    own += [f for kind in own if inspect.isclass(kind) for _, f in inspect.getmembers(kind, inspect.isfunction)]
    functions = [f for f in own if inspect.isfunction(f) and f.__name__[:2] != "__"]
    found = [f"{f.__qualname__}({', '.join(p.name for p in parameters(f))})" for f in functions]
    return Refusal(
        "it needs a method isRolling(turnTotal, opponentScore), or a method or function isRolling(myScore, otherScore,"
        f" turnTotal); it has {', '.join(found[:12]) or 'none'}. Put its rule in this form:\f{TEMPLATE}"
    )


def find_player(module: ModuleType, words: list[str], command: str, notes: set[str]) -> Any:
    """The class that the first word names, which is then used up, or else the file's one player."""
    if words and inspect.isclass(getattr(module, words[0], None)):
        return getattr(module, words.pop(0))
    players = {
        kind
        for _, kind in inspect.getmembers(module, inspect.isclass)
        if spelling(kind, "isrolling") and kind.__module__ == module.__name__ and not inspect.isabstract(kind)
    }
    players -= {base for kind in players for base in kind.__mro__[1:]}
    count = len(players)
    for name in (Path(module.__file__ or "").stem, "StrategicPlayer"):
        players = {kind for kind in players if plain(kind.__name__) == plain(name)} or players
    players = {kind for kind in players if not asks_a_person(kind)} or players
    if len(players) > 1:
        names = sorted(kind.__name__ for kind in players)
        raise Refusal(f"it has several players ({', '.join(names)}); name one, as in \"{command} {names[0]}\"")
    if count > 1:
        notes.update(f"of its {count} players, {kind.__name__} plays" for kind in players)
    return players.pop() if players else module


def asks_a_person(kind: type) -> bool:
    """Whether the class's isRolling reads what is typed."""
    code = getattr(getattr(kind, spelling(kind, "isrolling")), "__code__", None)
    return code is not None and not {"input", "stdin"}.isdisjoint(code.co_names)


def argument(word: str) -> Any:
    """A number or the like where the word is one, and otherwise the word."""
    try:
        return ast.literal_eval({"true": "True", "false": "False"}.get(word, word))
    except (ValueError, SyntaxError):
        return word


class Seat:
    """An entry, with the score and the count of banked turns that a game would give it."""

    def __init__(self, module: ModuleType, words: list[str], goal: int, command: str) -> None:
        """`command` is what named the entry, for a hint."""
        self.module, self.goal = module, goal
        # What a user should know about how the entry was treated.
        self.notes: set[str] = set()
        rest = list(words)
        self.kind = find_player(module, rest, command, self.notes)
        self.arguments = self.fit(list(map(argument, rest)), " ".join([command, *words[: len(words) - len(rest)]]))
        self.has_rolled = False
        # The attributes that have so far gone up (1) or down (-1) by just the points that were banked.
        self.tallies: dict[str, float] = {}
        self.turns_watched = 0
        self.entry = self.make()
        self.names = [spelling(self.entry, name) for name in ("isrolling", "addpoints", "getscore", "setscore", "reset")]
        self.form = form(getattr(self.entry, self.names[0])) if self.names[0] else 0
        if self.form == 0 or (self.form == 2 and self.kind is module):
            raise lacks_form(module)
        if self.names[-1] and required(getattr(self.entry, self.names[-1])):
            self.names[-1] = ""
        self.take(self.entry)
        self.banked_fields = self.fields("bankedturns")
        self.score_fields = self.find_score_fields() if self.form == 2 else []

    def fit(self, given: list[Any], command: str) -> list[Any]:
        """The constructor's arguments. If it wants a name first and none is given, it gets one."""
        if self.kind is self.module:
            if given:
                raise Refusal(f"it has no class {given[0]}, and no class to take arguments")
            return []
        wanted = parameters(self.kind)
        first = wanted[0] if wanted else None
        is_short = len(given) < required(self.kind)
        if first and "name" in first.name.lower():
            is_short = is_short or any(not isinstance(value, str) for value in given[:1])
        elif first and (given or first.annotation in (int, "int") or re.search("hold|limit|thresh|^[kn]$", first.name)):
            is_short = False
        values = [self.kind.__name__, *given] if is_short else given
        try:
            signature(self.kind).bind(*values)
        except TypeError:
            takes = f"{self.kind.__name__}({', '.join(p.name for p in wanted)})"
            problem = f"no class or constructor fits {given}" if given else "it needs arguments"
            example = ["name" if "name" in p.name.lower() else "20" for p in wanted[: required(self.kind)]]
            raise Refusal(
                f"{problem}: it has {takes}; give them after its name, on the command line or in a roster,"
                f" as in \"{' '.join([command, *example])}\""
            ) from None
        return values

    def make(self) -> Any:
        """A new entry, if it is a class."""
        return self.module if self.kind is self.module else self.kind(*self.arguments)

    def take(self, entry: Any) -> None:
        """Seats it."""
        self.entry, self.decide = entry, getattr(entry, self.names[0])
        methods = (getattr(entry, name) if name else None for name in self.names[1:])
        self.add_points, self.get_score, self.set_score, self.start_again = methods
        self.score = self.banked = 0

    def fields(self, pattern: str) -> list[str]:
        """The attributes that hold numbers and whose plain names match."""
        return [name for name in dir(self.entry) if re.fullmatch(pattern, plain(name)) and is_number(self.entry, name)]

    def find_score_fields(self) -> list[str]:
        """Those called score, or else those with a name like it that start from nothing."""
        found = self.fields("score")
        if found or self.set_score:
            return found
        found = [name for name in self.fields(SCORE) if getattr(self.entry, name) == 0]
        if found or self.add_points:
            return found
        for name in self.fields(".*(score|points).*"):
            if getattr(self.entry, name) == 0:
                raise Refusal(f"the entry has {name} but no score; keep it in self.score")
        if hasattr(self.entry, "__dict__"):
            self.entry.score = 0
            return ["score"]
        return []

    def reset(self) -> None:
        """Starts a game."""
        if self.start_again:
            self.start_again()
            self.score = 0
        self.put_score(0)
        self.put_banked(0)

    def end_turn(self, points: int) -> None:
        """Banks the points, which are 0 after a bust."""
        if points > 1 and self.turns_watched < TURNS_WATCHED:
            signs = {name: change / points for name, change in self.bank_and_watch(points).items() if abs(change) == points}
            self.tallies = dict(signs.items() & self.tallies.items()) if self.turns_watched else signs
            self.turns_watched += 1
        else:
            self.bank(points)

    def bank(self, points: int) -> None:
        """Tells the entry, if it can be told."""
        if self.add_points:
            self.add_points(points)
        else:
            self.call_setter(self.score + points)
        self.score += points

    def bank_and_watch(self, points: int) -> dict[str, float]:
        """Returns how much each number in the entry changed."""
        before = dict(getattr(self.entry, "__dict__", {}))
        self.bank(points)
        after = getattr(self.entry, "__dict__", {})
        pairs = ((name, before.get(name, getattr(type(self.entry), name, None)), after[name]) for name in after)
        return {name: new - old for name, old, new in pairs if {type(old), type(new)} <= {int, float}}

    def shift(self, name: str, change: float) -> None:
        """Changes a number in the entry by a whole amount."""
        setattr(self.entry, name, getattr(self.entry, name) + int(change))

    def call_setter(self, score: int) -> None:
        """If it has one, and keeps its own score."""
        if self.set_score and self.form == 2:
            self.set_score(score)

    def move_to(self, score: int, banked: int) -> None:
        """Changes the score as a game would: a lower one is a new game, a higher one a held turn.

        Resetting before every question would hide an entry's own count of turns, and so would
        never calling addPoints. Either would get it ranked as something that it is not.
        """
        if score < self.score:
            self.reset()
        if score > self.score:
            self.end_turn(score - self.score)
        self.put_score(score)
        self.put_banked(banked)

    def own_score(self) -> Any:
        """The score as the entry has it."""
        if self.get_score:
            return self.get_score()
        return getattr(self.entry, self.score_fields[0], None) if self.score_fields else self.score

    def put_score(self, score: int) -> None:
        """Puts the score right without a turn, wherever the entry keeps it, as a head start or a wipe needs."""
        gap = score - self.score
        if gap > 0:
            # Only addPoints knows every place. What it counts by ones is turns, and this was none.
            for name, change in self.bank_and_watch(gap).items():
                if abs(change) == 1 < gap:
                    self.shift(name, -change)
                elif abs(change) == gap and not self.turns_watched:
                    self.tallies[name] = change / gap
        elif gap < 0:
            for name, sign in self.tallies.items():
                self.shift(name, sign * gap)
            self.call_setter(score)
        self.score = score
        if self.form == 3 or self.own_score() == score:
            return
        for name in self.score_fields:
            setattr(self.entry, name, score)
        self.call_setter(score)
        if self.own_score() != score:
            raise Refusal("the entry's score cannot be set; keep it in self.score")

    def check_score_is_kept(self) -> None:
        """An entry that banks points while it is asked plays its own turns, with dice of its own."""
        if self.form == 2 and self.own_score() != self.score:
            raise Refusal("its isRolling changes its own score; it must only say whether to roll")

    def put_banked(self, banked: int) -> None:
        """A count that the entry has changed is its own."""
        for name in self.banked_fields:
            if getattr(self.entry, name) == self.banked:
                setattr(self.entry, name, banked)
        self.banked = banked

    def ask(self, opponent: int, turn: int) -> Any:
        """Whatever the entry returns."""
        return self.decide(turn, opponent) if self.form == 2 else self.decide(self.score, opponent, turn)

    def is_rolling(self, opponent: int, turn: int) -> bool:
        """An entry that has been seen to return True may hold by returning nothing."""
        rolls = self.ask(opponent, turn)
        if rolls not in (True, False) and not (rolls is None and self.has_rolled):
            raise Refusal(f"isRolling returned {rolls!r} at a turn total of {turn}, not True or False")
        if rolls:
            self.has_rolled = True
        elif rolls is None:
            self.notes.add("where isRolling returns nothing, it holds")
        return bool(rolls)


def is_number(owner: object, name: str) -> bool:
    """Whether the attribute holds a number, and is not worked out by a property."""
    is_property = isinstance(getattr(type(owner), name, None), property)
    return not is_property and isinstance(getattr(owner, name, None), numbers.Real)
