"""Runs the examples in Markdown pages, and checks that they print what the pages show.

    python3 check_docs.py console PAGE...   # each `$ command` of a console block, in the current folder
    python3 check_docs.py rust PAGE...      # each rust block, as a program of the crate in the current folder

A rust block's output is in the output block that follows it. A line of just `...` stands for any lines.
"""

import difflib
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

BLOCK = r"^```{}\n((?:(?!```).*\n)*)```\n"


def commands(page: Path) -> Iterator[tuple[str, str]]:
    for block in re.findall(BLOCK.format("console"), page.read_text(), re.MULTILINE):
        yield from re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)


def programs(page: Path) -> Iterator[tuple[str, str]]:
    pattern = BLOCK.format("rust") + r"(?:\n" + BLOCK.format("output") + ")?"
    for number, (source, shown) in enumerate(re.findall(pattern, page.read_text(), re.MULTILINE)):
        program = Path(f"src/bin/{page.stem.lower()}-{number}.rs")
        program.parent.mkdir(exist_ok=True)
        program.write_text(source)
        yield f"cargo run --quiet --bin {program.stem}", shown


def lines(text: str) -> list[str]:
    return [line.rstrip() + "\n" for line in text.rstrip().splitlines()]


def prints(command: str, shown: str) -> bool:
    run = subprocess.run(
        ["bash", "-c", command], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    pattern = "".join(r"(?:.*\n)*" if line.strip() == "..." else re.escape(line) for line in lines(shown))
    if re.fullmatch(pattern, "".join(lines(run.stdout))) and (run.returncode != 0) == ("error:" in shown):
        return True
    print(f"$ {command}\nexit status {run.returncode}")
    sys.stdout.writelines(difflib.unified_diff(lines(shown), lines(run.stdout), "shown", "printed"))
    return False


if __name__ == "__main__":
    examples = {"console": commands, "rust": programs}[sys.argv[1]]
    results = [prints(*example) for page in sys.argv[2:] for example in examples(Path(page))]
    print(f"{sum(results)} of {len(results)} examples print what their pages show")
    sys.exit(not results or not all(results))
