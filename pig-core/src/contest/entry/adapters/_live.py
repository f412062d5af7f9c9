"""Takes an entry through real games. It speaks the protocol that contest/live/mod.rs describes.

    python3 _live.py FILE FOLDERS OWN NAME [ARG...]

Its modules may be in that many folders, from the file's upwards. The first OWN of them are its
entrant's. NAME is what named it, for hints.
"""

from __future__ import annotations

import ast
import contextlib
import io
import itertools
import json
import os
import random
import re
import sys
import time
import traceback
from pathlib import Path
from typing import Any, Iterator, NoReturn, TextIO

OURS = str(Path(__file__).parent)
# Python leaves a script's folder off the path under PYTHONSAFEPATH, and in a process that multiprocessing spawns.
sys.path.append(OURS)

from _importer import Importer, name_of, parse, plain
from _seat import Refusal, Seat, parameters

DIE_ROLLS = "roll(die|dice)?|(next|get|die|dice)roll|randint|randrange|choice"
DECLINES = "it declines its first roll at times, which these rules do not allow, so it is made to roll"


class ReadsInput(EOFError):
    """The entry waits for a person."""


class NoInput(io.RawIOBase):
    """A standard input that refuses to be read."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> NoReturn:
        raise ReadsInput


def seed_generators(seed: int) -> None:
    """Seeds the shared generator, and has each other that is given no seed start from this one."""
    seeds, plain_seed = random.Random(seed), random.Random.seed

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        plain_seed(self, seeds.getrandbits(64) if a is None else a, version)

    setattr(random.Random, "seed", seeded)
    # SystemRandom is behind `secrets`, and so behind NumPy's fresh seeds.
    setattr(random, "_urandom", lambda count: bytes(seeds.getrandbits(8) for _ in range(count)))
    setattr(random, "seed", getattr(random, "_inst").seed)
    random.seed()


def find_game(used: list[Path], own_folders: list[Path]) -> tuple[Path, bool] | None:
    """The file with the entry's game, which both rolls a die and asks a player, and whether it asks first.

    It is one that the entry uses, or else one of its own that has no other player.
    """
    for path in [*used, *(path for folder in own_folders for path in sorted(folder.glob("[!.]*.py")))]:
        with contextlib.suppress(OSError, SyntaxError, ValueError):
            if not re.search(b"(?i)is_?rolling", path.read_bytes()):
                continue
            tree = parse(path)
            if path not in used and has_player(tree):
                continue
            for function in functions(tree, are_decisions=False):
                calls = [node for node in ast.walk(function) if isinstance(node, ast.Call)]
                calls.sort(key=lambda call: (call.lineno, call.col_offset))
                names = (plain(name_of(call.func)) for call in calls)
                asks = [name == "isrolling" for name in names if re.fullmatch(f"isrolling|{DIE_ROLLS}", name)]
                if True in asks and False in asks:
                    return path, asks[0]
    return None


def has_player(tree: ast.Module) -> bool:
    """Whether it has an isRolling that returns something."""
    bodies = (node for function in functions(tree, are_decisions=True) for node in ast.walk(function))
    return any(isinstance(node, ast.Return) for node in bodies)


def expects_turn_of_zero(seat: Seat) -> bool:
    """Whether its isRolling tells a turn total of 0 from the others: by its truth, or by comparing it with 0 or 1."""
    given, code = parameters(seat.decide), getattr(seat.decide, "__code__", None)
    if code is None or len(given) < seat.form or not os.path.isfile(code.co_filename):
        return False
    turn = given[0 if seat.form == 2 else 2].name

    def is_test(node: ast.AST) -> bool:
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            return turn in map(name_of, sides) and any(getattr(side, "value", None) in (0, 1) for side in sides)
        return turn in (name_of(getattr(node, part, None)) for part in ("test", "operand"))

    decisions = functions(parse(Path(code.co_filename)), are_decisions=True)
    return any(is_test(node) for function in decisions for node in ast.walk(function))


def functions(tree: ast.Module, are_decisions: bool) -> list[ast.FunctionDef]:
    """Those that are called isRolling, or those that are not."""
    found = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return [function for function in found if (plain(function.name) == "isrolling") == are_decisions]


class Games:
    """Drives an entry as its own game would."""

    played = 0

    def __init__(self, seat: Seat, importer: Importer, game: tuple[Path, bool] | None) -> None:
        self.seat, self.importer, self.game = seat, importer, game
        self.asks_at_start = game[1] if game else expects_turn_of_zero(seat)
        self.asks_at_goal = self.asks_at_start or game is not None
        self.fastest_creation = float("inf")
        self.opponent, self.is_in_turn = 0, False

    def serve(self, lines: TextIO, answers: TextIO) -> None:
        """Acts on each line."""
        seat, right, has_diverged = self.seat, 0, False
        for line in lines:
            if line == "check\n":
                print(right, file=answers, flush=True)
                right, has_diverged = 0, False
            if has_diverged:
                continue
            word, *rest = line.split()
            if word == "guess":
                if not self.is_in_turn:
                    self.opponent = int(rest[1])
                    seat.put_banked(int(rest[3]))
                    self.start_turn(int(rest[0]))
                has_diverged = seat.is_rolling(self.opponent, int(rest[2])) != (rest[4] == "1")
                right += not has_diverged
            elif word == "opponent":
                self.opponent = int(rest[0])
            elif word in ("bust", "wipe"):
                self.end_turn(0, int(rest[0]), has_won=False)
            elif word in ("held", "won"):
                self.end_turn(int(rest[0]), int(rest[1]) - int(rest[0]), word == "won")
            elif word == "game":
                self.start_game()
            elif word == "table":
                print(self.table(*map(int, rest)), file=answers, flush=True)
            elif word == "notes":
                for note in self.notes(is_live=rest == ["1"]):
                    print("note", note, file=answers, flush=True)
                print("ready", file=answers, flush=True)

    def notes(self, is_live: bool) -> Iterator[str]:
        """Unless its own game rolls first, this also tries whether it would ever pass its turn."""
        yield from [*self.importer.notes, *sorted(self.seat.notes)]
        if is_live and self.asks_at_start:
            cause = f"the game in {self.game[0].name} does" if self.game else "it tests for a turn total of 0"
            yield f"it is also asked before each turn's first roll, as {cause}"
        if DECLINES in self.seat.notes or self.game and not self.asks_at_start:
            return
        # Near the goal, many a sound rule rounds its aim down to 0.
        pairs = itertools.product((0, self.seat.goal // 4, self.seat.goal // 2), repeat=2)
        # Twice, since one that counts questions says no now and then.
        if any(self.declines(*pair) and self.declines(*pair) for pair in pairs):
            yield DECLINES

    def declines(self, score: int, opponent: int) -> bool:
        """Whether it says no before the first roll of a game from these scores."""
        self.start_game()
        self.seat.put_score(score)
        rolls = self.seat.ask(opponent, 0)
        self.seat.end_turn(0)
        return rolls is False

    def start_game(self) -> None:
        """A game with no reset to call would make a new player. One that is slow to make, as a solver is, is kept."""
        Games.played += 1
        self.opponent, self.is_in_turn = 0, False
        # The first few times may be slow by chance.
        is_quick = self.played == 2 or self.fastest_creation < (1 if self.played < 6 else 0.005)
        if is_quick and not self.seat.start_again:
            began = time.perf_counter()
            self.seat.take(self.seat.make())
            self.fastest_creation = min(self.fastest_creation, time.perf_counter() - began)
        elif self.played > 2 and not self.seat.start_again:
            self.seat.notes.add("it has no reset and is slow to create, so one player plays all its games")
        self.seat.reset()

    def start_turn(self, score: int) -> None:
        """Comes before anything else in a turn."""
        self.is_in_turn = True
        self.seat.put_score(score)
        if self.asks_at_start and self.seat.ask(self.opponent, 0) is False:
            self.seat.notes.add(DECLINES)

    def end_turn(self, points: int, score_before: int, has_won: bool) -> None:
        """Comes last in a turn."""
        if not self.is_in_turn:
            self.start_turn(score_before)
        if has_won and self.asks_at_goal:
            # The game is won, and its own game may not have asked.
            with contextlib.suppress(Exception):
                self.seat.ask(self.opponent, points)
        self.seat.check_score_is_kept()
        self.seat.end_turn(points)
        self.is_in_turn = False

    def table(self, score: int, banked: int) -> str:
        """Every answer at this score."""
        seat, answers = self.seat, ["="]
        if score == 0:
            seat.reset()
        seat.move_to(score, banked)
        for opponent in range(seat.goal):
            if self.asks_at_start:
                seat.ask(opponent, 0)
            answers += ["01"[seat.is_rolling(opponent, turn)] for turn in range(1, seat.goal - score)]
        return "".join(answers)


def describe(error: BaseException) -> str:
    """What went wrong, and where in the entry. A whole trace would push that out of view."""
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, SyntaxError):
        place = f"{Path(error.filename or '').name}:{error.lineno}"
        return f"it does not compile: {place}: {type(error).__name__}: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith((OURS, "<", os.path.dirname(os.__file__)))]
    where = f" at {Path(own[-1].filename).name}:{own[-1].lineno}" if own else ""
    when = f" in game {Games.played}" if Games.played else ""
    if isinstance(error, ReadsInput):
        return f"it reads standard input{where}, as a player for a person does; an entry must decide by itself"
    if isinstance(error, SystemExit):
        return f"it called sys.exit({'' if error.code is None else repr(error.code)}){when}{where}"
    return f"it crashed{when}: {type(error).__name__}: {error}{where}"


def play(lines: TextIO, answers: TextIO) -> None:
    """Loads the entry that the command line names, and serves it."""
    _, file, count, own_count, name, *words = sys.argv
    path = Path(file)
    folders = list(path.parents)[: int(count)]
    own_folders = folders[: int(own_count)]
    _, goal, seed = lines.readline().split()
    seed_generators(int(seed))
    sys.path += map(str, folders)
    importer = Importer(path, int(goal), has_own_folder=bool(own_folders))
    os.environ["PIG_ENTRY"] = json.dumps([int(goal), bool(own_folders), file])
    seat = Seat(importer.load(), words, int(goal), name)
    for other in importer.used:
        if other != path and set(other.parents).isdisjoint(own_folders) and has_player(parse(other)):
            importer.notes.append(f"it uses {other.name}, a player that is not among its own files")
    while importer.notes:
        print("note", importer.notes.pop(0), file=answers)
    print("ready banked" if seat.banked_fields else "ready", file=answers, flush=True)
    Games(seat, importer, find_game(importer.used, own_folders)).serve(lines, answers)


def main() -> None:
    """What the entry prints is kept apart from the answers, and its end is shown if it fails."""
    lines, answers = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    printed = sys.stderr = sys.stdout = open(1, "w", 1 << 15, encoding="utf-8", errors="replace", closefd=False)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
    try:
        play(lines, answers)
    except BaseException as error:
        with contextlib.suppress(ValueError):
            printed.flush()
        print("error", *re.split("[\r\n]+", describe(error)), file=answers, flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
elif __name__ == "__mp_main__":
    # A process that multiprocessing has spawned imports the entry's functions afresh.
    *settings, entry = json.loads(os.environ["PIG_ENTRY"])
    Importer(Path(entry), *settings)
