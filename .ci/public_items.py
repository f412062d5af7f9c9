"""Lists pig-core's public types, functions, constants, methods, fields and variants, and counts them.

The traits' sealed methods, which no other crate can call or override, are marked and counted apart.
"""

import json
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]
SEALED = " (sealed)"


def children(item: Json, index: Json) -> list[int | None]:
    ((kind, inner),) = item["inner"].items()
    ids: list[int | None] = [*inner.get("items", []), *inner.get("variants", [])] if isinstance(inner, dict) else []
    if kind == "struct" and isinstance(inner["kind"], dict):
        (fields,) = inner["kind"].values()
        ids += fields["fields"] if isinstance(fields, dict) else fields
    if kind in ("struct", "enum"):
        blocks = (index[str(block)]["inner"]["impl"] for block in inner["impls"])
        ids += [method for block in blocks if block["trait"] is None for method in block["items"]]
    return ids


def names(key: int | None, path: str, index: Json) -> Iterator[str]:
    item = index.get(str(key))
    if item is None:
        return
    if "use" in item["inner"]:
        export = item["inner"]["use"]
        item = {**index[str(export["id"])], "name": export["name"]}
    path += item["name"]
    if "module" not in item["inner"]:
        yield path + SEALED * ("doc(hidden)" in str(item["attrs"]))
    for child in children(item, index):
        yield from names(child, f"{path}::", index)


# Only nightly Rust offers rustdoc's JSON, unless it is asked like this.
flags = ["-Zunstable-options", "--output-format=json", "--document-hidden-items"]
command = ["cargo", "rustdoc", "--quiet", "-p", "pig-core", "--all-features", "--target-dir", "target/items", "--", *flags]
subprocess.run(command, env={**os.environ, "RUSTC_BOOTSTRAP": "1"}, check=True)
crate = json.loads(Path("target/items/doc/pig_core.json").read_text())
items = sorted(names(crate["root"], "", crate["index"]))
sealed = sum(item.endswith(SEALED) for item in items)
print(*items, f"{len(items) - sealed} public items, and {sealed} sealed methods", sep="\n")
