"""Loads an entry, and gives it the score and the count of banked turns that a game would."""

from __future__ import annotations

import ast
import importlib.util
import inspect
import itertools
import numbers
import re
import site
import sys
import sysconfig
import traceback
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Callable, Iterator, Sequence

USUAL_GOAL = 100
# A form feed breaks the line.
TEMPLATE = "def is_rolling(my_score, other_score, turn_total):\f    return turn_total < 20"
SCORE = "(current|my|own|total|player|game)?(score|points)"
GOAL = (
    "(?!.*(turn|(?<!thres)hold|half|double|twice|near|close|percent|pct|chance|prob|odds|reward|bonus|rate|weight|games|count))"
    "(.*goal.*|(win|winning|victory|finish|target)(score|points|total|at|line|value|number|threshold)?"
    "|(max|maximum|end|final)(score|points|total)|(score|points)(towin|limit))"
)
TURNS_WATCHED = 8


class Refusal(Exception):
    """Why the entry cannot play, and the fix."""


def plain(name: str) -> str:
    """A name without what tells Python's spelling from Java's, or marks it as private."""
    return re.sub("^_.+__(?=.)", "", name).replace("_", "").lower()


def parse(path: Path) -> ast.Module:
    """Reads a source file in any encoding that an editor may have saved it in."""
    data = path.read_bytes()
    try:
        text = importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError):
        is_wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
        text = data.decode("utf-16" if is_wide else "cp1252", errors="replace")
    return ast.parse(text, str(path))


class Importer:
    """Imports the entry and its own modules with the goal written into their constants.

    Setting them afterwards would miss each copy, default and value that was made from them.
    """

    def __init__(self, entry: Path, goal: int, has_own_folder: bool) -> None:
        self.entry, self.goal, self.has_own_folder = entry.absolute(), goal, has_own_folder
        self.notes: list[str] = []
        self.used: list[Path] = []
        installed = [sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib")]
        self.installed = (*installed, *site.getsitepackages(), site.getusersitepackages())

    def load(self) -> ModuleType:
        """Imports the entry, as part of its package if it is in one."""
        imports = [node for node in ast.walk(parse(self.entry)) if isinstance(node, ast.ImportFrom)]
        depth = max((node.level for node in imports), default=0)
        root = self.entry.parent
        package: list[str] = []
        while root.name and (len(package) < depth or (root / "__init__.py").is_file()):
            root, package = root.parent, [root.name, *package]
        sys.dont_write_bytecode = True
        # In a shared folder, a classmate's file must not hide one of Python's own modules.
        sys.path[:1] = [str(self.entry.parent)] if self.has_own_folder else []
        sys.path += [str(self.entry.parent), str(root)]
        sys.argv = [str(self.entry)]
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

        name = ".".join([*package, self.entry.stem.replace(".", "_")])
        name = "entry" if name in sys.modules else name
        loader = self.loader(name, self.entry)
        spec = ModuleSpec(name, loader, origin=str(self.entry))
        spec.has_location = True
        if depth:
            # The package comes first, and may import the entry itself.
            importlib.import_module(spec.parent or "")
        if name not in sys.modules:
            sys.modules[name] = importlib.util.module_from_spec(spec)
            loader.exec_module(sys.modules[name])
        return sys.modules[name]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python's hook for each import."""
        spec = PathFinder.find_spec(name, path, target)
        origin = spec and spec.origin or ""
        if spec and origin.endswith(".py") and not origin.startswith(self.installed):
            spec.loader = self.loader(name, Path(origin))
        return spec

    def loader(self, name: str, path: Path) -> SourceFileLoader:
        """Loads one file."""
        importer, tree = self, parse(path)
        self.used.append(path)

        class Loader(SourceFileLoader):
            def get_code(self, fullname: str) -> CodeType:
                importer.write_goal(tree, path)
                code: CodeType = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)
                return code

            def exec_module(self, module: ModuleType) -> None:
                setattr(module, "__match_goal__", importer.match_goal)
                try:
                    super().exec_module(module)
                except (EOFError, SystemExit) as stop:
                    # A file may end by playing a game with a person, with no test of __name__.
                    frames = traceback.extract_tb(stop.__traceback__)
                    line = next(frame.lineno or 0 for frame in frames if frame.filename == str(path))
                    ends = [
                        node.end_lineno or 0
                        for node in tree.body
                        if isinstance(node, (ast.ClassDef, ast.FunctionDef))
                    ]
                    if not ends or line <= ends[-1]:
                        raise
                    importer.notes.append(f"{path.name} was run only as far as line {line}")

        return Loader(name, str(path))

    def write_goal(self, tree: ast.Module, path: Path) -> None:
        """Changes each constant that stands for the goal."""
        # The assignment's own constant is the goal whatever it holds.
        games = [kind.body for kind in ast.walk(tree) if isinstance(kind, ast.ClassDef) and kind.name == "PigGame"]
        games += [tree.body] if plain(path.stem) == "piggame" else []
        own = {node for body in games for line in body for name, node in bindings(line) if name == "GOAL"}
        for name, node in itertools.chain.from_iterable(map(bindings, ast.walk(tree))):
            value = number(node)
            is_goal = value == USUAL_GOAL and names_goal(name) or value > 0 and node in own
            if is_goal and value != self.goal and isinstance(node, ast.Constant):
                self.notes.append(f"{name} = {value} in {path.name} was changed to the goal of {self.goal}")
                node.value = type(value)(self.goal)
        if self.goal == USUAL_GOAL:
            return
        constants = list(settings(tree))
        values = [node for setting in constants for node in ast.walk(setting)]
        # Elsewhere than in the entry, only a constant is likely to matter to it.
        if USUAL_GOAL in map(number, ast.walk(tree) if path == self.entry else values):
            self.notes.append(f"a plain 100 in {path.name} was not changed to the goal of {self.goal}")
        for setting in constants:
            # One that is worked out, as from a file, is known only as it runs. One derived from another is right.
            if setting.value and names_goal(bindings(setting)[0][0]) and not is_derived(setting.value):
                place = ast.Constant(f"{bindings(setting)[0][0]} = {USUAL_GOAL} in {path.name}")
                call = ast.Call(ast.Name("__match_goal__", ast.Load()), [setting.value, place], [])
                setting.value = ast.copy_location(call, setting.value)

    def match_goal(self, value: object, place: str) -> object:
        """The goal in place of 100."""
        if type(value) not in (int, float) or value != USUAL_GOAL:
            return value
        note = f"{place} was changed to the goal of {self.goal}"
        if note not in self.notes:
            self.notes.append(note)
        return self.goal


def names_goal(name: str) -> bool:
    """Whether a variable that holds 100 under this name means the score that wins."""
    return bool(re.fullmatch(GOAL, plain(name)))


def is_derived(code: ast.AST) -> bool:
    """Whether it is made from such a variable, and is not just a copy."""
    parts = list(ast.walk(code))[1:]
    return any(isinstance(node, (ast.Name, ast.Attribute)) and names_goal(name_of(node)) for node in parts)


def settings(code: ast.AST) -> Iterator[ast.Assign | ast.AnnAssign]:
    """The assignments that are made once: outside any function but a constructor."""
    for node in ast.iter_child_nodes(code):
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            yield node
        elif not isinstance(node, ast.FunctionDef) or node.name == "__init__":
            yield from settings(node)


def bindings(node: ast.AST) -> list[tuple[str, ast.AST]]:
    """The names that this piece of code gives values to, each with its value."""
    pairs: list[tuple[Any, Any]] = []
    if isinstance(node, ast.Assign):
        for target in node.targets:
            pairs += [(target, node.value), *zip(getattr(target, "elts", []), getattr(node.value, "elts", []))]
    elif isinstance(node, ast.AnnAssign):
        pairs = [(node.target, node.value)]
    elif isinstance(node, ast.arguments):
        pairs = [*zip(reversed(node.args), reversed(node.defaults)), *zip(node.kwonlyargs, node.kw_defaults)]
    elif isinstance(node, ast.keyword):
        pairs = [(node, node.value)]
    elif isinstance(node, ast.FunctionDef) and isinstance(node.body[-1], ast.Return):
        pairs = [(node, node.body[-1].value)]
    elif isinstance(node, ast.Dict):
        pairs = list(zip(node.keys, node.values))
    return [(name_of(target), value) for target, value in pairs if value is not None]


def name_of(node: object) -> str:
    """The last name in a variable, attribute, argument, function or key."""
    names = (getattr(node, part, None) for part in ("id", "attr", "arg", "name", "value"))
    return next((name for name in names if isinstance(name, str)), "")


def number(node: object) -> float:
    """The value of a number that is written out, and otherwise 0."""
    value = node.value if isinstance(node, ast.Constant) else None
    return value if isinstance(value, (int, float)) and not isinstance(value, bool) else 0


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
