"""Checks the JSON of the example contest, with the built-in keep-pace and four-turns added."""

import json
import sys

LANGUAGES = ("Python", "Java")


def main() -> None:
    contest = json.load(sys.stdin)
    rates: dict[str, list[float]] = dict(zip(contest["strategies"], contest["win_rates"]))
    reasons: dict[str, str] = {entry["name"]: entry["reason"] for entry in contest["failed"]}

    assert set(reasons) == {f"Turn counting ({language})" for language in LANGUAGES}, reasons
    for reason in reasons.values():
        assert "changed its answer" in reason and "`banked`" in reason, reason
    assert len(contest["ranking"]) == 10, contest["ranking"]

    for name, built_in in (("Keep pace", "keep-pace"), ("Four turns", "four-turns")):
        for language in LANGUAGES:
            adapted = rates[f"{name} ({language})"]
            gap = max(abs(ours - theirs) for ours, theirs in zip(adapted, rates[built_in]))
            assert gap < 1e-9, f"{name} ({language}) is {gap} away from {built_in}"
    print("contest: adapted entries equal the built-ins, and turn counters are refused")


if __name__ == "__main__":
    main()
