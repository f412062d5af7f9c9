"""Imports an entry and its own modules, with the goal written into their constants."""

from __future__ import annotations

import ast
import importlib.util
import itertools
import os
import re
import site
import sys
import sysconfig
import traceback
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Iterator, Sequence, cast

USUAL_GOAL = 100
GOAL = (
    "(?!.*(turn|(?<!thres)hold|half|double|twice|near|close|percent|pct|chance|prob|odds|reward|bonus|rate|weight|games|count))"
    "(.*goal.*|(win|winning|victory|finish|target)(score|points|total|at|line|value|number|threshold)?"
    "|(max|maximum|end|final)(score|points|total)|(score|points)(towin|limit))"
)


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


class UnlistedFolder:
    """Finds modules by their names, in a folder that a confined entry may not list."""

    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        try:
            os.scandir(folder).close()
        except OSError as error:
            if isinstance(error, PermissionError) and self.folder.is_dir():
                return
        raise ImportError("Python's own finder will do")

    def find_spec(self, name: str, target: ModuleType | None = None) -> ModuleSpec | None:
        """A package, a module, or a folder with no __init__.py."""
        stem = self.folder / name.rpartition(".")[2]
        for file in (stem / "__init__.py", stem.with_suffix(".py")):
            if file.is_file():
                return importlib.util.spec_from_file_location(name, file)
        spec = ModuleSpec(name, None)
        spec.submodule_search_locations = [str(stem)]
        return spec if stem.is_dir() else None


class Importer:
    """Takes part in each import. Setting the constants afterwards would miss each copy that was made of them."""

    def __init__(self, entry: Path, goal: int, has_own_folder: bool) -> None:
        self.entry, self.goal = entry, goal
        self.notes: list[str] = []
        self.used: list[Path] = []
        installed = [sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib")]
        self.installed = (*installed, *site.getsitepackages(), site.getusersitepackages())
        imports = [node for node in ast.walk(parse(self.entry)) if isinstance(node, ast.ImportFrom)]
        depth = max((node.level for node in imports), default=0)
        root = self.entry.parent
        package: list[str] = []
        while root.name and (len(package) < depth or (root / "__init__.py").is_file()):
            root, package = root.parent, [root.name, *package]
        # In a shared folder, a classmate's file must not hide one of Python's own modules.
        sys.path[:0] = [str(entry.parent)] if has_own_folder else []
        sys.path += [str(entry.parent), str(root)]
        sys.argv = [str(entry)]
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.path_hooks.insert(0, cast(Any, UnlistedFolder))
        sys.path_importer_cache.clear()
        name = ".".join([*package, entry.stem.replace(".", "_")])
        self.name, self.is_relative = "entry" if name in sys.modules else name, depth > 0

    def load(self) -> ModuleType:
        """Imports the entry, as part of its package if it is in one."""
        if self.is_relative:
            # The package comes first, and may import the entry itself.
            importlib.import_module(self.name.rpartition(".")[0])
        if self.name not in sys.modules:
            spec = self.spec(self.name, self.entry)
            sys.modules[self.name] = importlib.util.module_from_spec(spec)
            assert spec.loader
            spec.loader.exec_module(sys.modules[self.name])
        return sys.modules[self.name]

    def spec(self, name: str, path: Path) -> ModuleSpec:
        """For a file that need not be named like its module."""
        spec = ModuleSpec(name, self.loader(name, path), origin=str(path))
        spec.has_location = True
        return spec

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python's hook for each import."""
        if name == self.name:
            return self.spec(name, self.entry)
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
        games = [list(ast.walk(kind)) for kind in ast.walk(tree) if isinstance(kind, ast.ClassDef) and kind.name == "PigGame"]
        games += [[*tree.body]] if plain(path.stem) == "piggame" else []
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
