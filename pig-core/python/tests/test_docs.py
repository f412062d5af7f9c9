"""The manual's Python runs, and prints what the manual shows."""

import re
import tomllib

import pig_core as pig
from common import ROOT


def test_the_manual(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", page, re.DOTALL)
    assert len(blocks) >= 4
    names = {}
    for code, shown in blocks:
        exec(code, names)
        assert capsys.readouterr().out.split() == shown.split()


def test_the_version_is_the_workspaces():
    manifest = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))
    assert pig.__version__ == manifest["workspace"]["package"]["version"]
