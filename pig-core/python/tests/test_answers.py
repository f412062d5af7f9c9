"""Every figure is pig-sim's, whichever form the policy has."""

import dataclasses
import logging

import numpy as np
import pytest

import pig_core as pig
from common import as_function, every_kind_of_rules, goal_of, pig_sim, wavering


def assert_same(result, answer, *keys):
    figures = dataclasses.asdict(result)
    assert {key: figures[key] for key in keys} == {key: answer[key] for key in keys}


@pytest.fixture(params=["name", "array", "function"])
def policy(request, rules, tmp_path):
    """A policy, and what pig-sim calls it."""
    if request.param == "name":
        return "keep-pace", "keep-pace"
    array, path = wavering(rules), tmp_path / "policy.csv"
    rows = [
        f"{score},{opponent},{turn},{chance}\n"
        for (score, opponent, turn), chance in np.ndenumerate(array)
        if 0 < turn < goal_of(rules) - score
    ]
    path.write_text("score,opponent,turn,roll\n" + "".join(rows))
    # A game to 1 has no choice, and so no table.
    name = f"table:{path}" if rows else "hold:1"
    return (array if request.param == "array" else as_function(array)), name


@every_kind_of_rules
def test_figures_equal_those_of_pig_sim(policy, rules):
    policy, name = policy
    answer = pig_sim("grade", name, **rules)
    assert_same(
        pig.grade(policy, **rules), answer, "win_rate", "exploitability", "losses", "mistakes"
    )

    answer = pig_sim("compare", name, "hold:7", exact=True, **rules)
    assert_same(pig.duel(policy, "hold:7", **rules), answer, "win_rate", "as_first", "as_second")

    answer = pig_sim("solo", name, exact=True, **rules)
    assert_same(pig.solo(policy, **rules), answer, "mean_turns")

    answer = pig_sim("compare", name, "random", games=5_001, seed=3, **rules)
    result = pig.compare(policy, "random", 5_001, 3, **rules)
    assert result.win_rate == answer["win_rate"]
    assert (list(result.ci95), list(result.wins)) == (answer["ci95"], answer["wins"])


def test_the_grade_of_holding_at_20():
    grade = pig.grade(lambda seen: seen[:, 2] < 20)
    assert grade.exploitability == pytest.approx(0.054874796814, abs=1e-9)
    assert grade.losses["hold"]["late"]["behind"] == pytest.approx(0.028431478488, abs=1e-9)
    assert len(grade.mistakes) == 10
    assert repr(grade).startswith("Grade(win_rate=0.4601, exploitability=0.0549")
    assert str(grade).startswith("The policy wins 46.01%")


def test_top_0_lists_every_mistake():
    grade = pig.grade("hold:5", goal=20, top=0)
    assert sum(mistake["loss"] for mistake in grade.mistakes) == pytest.approx(0.5 - grade.win_rate)


def test_a_strategy_that_counts_banked_turns_has_no_exploitability():
    grade = pig.grade("four-turns", goal=40)
    assert grade.exploitability is None
    assert "exploitability=None" in repr(grade)


def test_a_comparison_shows_the_seed_that_repeats_it():
    result = pig.compare("hold:20", "hold:25", 1e4)
    assert sum(result.wins) == 10_000
    assert pig.compare("hold:20", "hold:25", games=10_000, seed=result.seed) == result


def test_the_true_action_values():
    best = pig.solve()
    assert best.win_rate == pytest.approx(0.5305927253, abs=1e-9)
    assert best.roll[41, 49, 22] == pytest.approx(0.601274253011, abs=1e-9)
    assert best.hold[41, 49, 22] == pytest.approx(0.602304702145, abs=1e-9)
    assert list(best.policy[41, 49, [21, 22, 27, 28]]) == [1, 0, 1, 0]
    assert len(repr(best)) < 200


@every_kind_of_rules
def test_best_play_has_values_just_where_an_action_exists(rules):
    best, goal = pig.solve(**rules), goal_of(rules)
    score, _, turn = np.indices((goal, goal, goal))
    assert np.array_equal(np.isnan(best.roll), score + turn >= goal)
    assert np.array_equal(np.isnan(best.hold), (score + turn >= goal) | (turn == 0))
    assert best.win_rate == best.roll[0, 0, 0] == pig_sim("solve", **rules)["win_rate"]
    for policy in best.policy, best.roll > best.hold:
        grade = pig.grade(policy, **rules)
        assert (grade.win_rate, grade.exploitability) == pytest.approx((0.5, 0), abs=1e-9)


@pytest.mark.parametrize("dtype", [bool, "i1", "u1", "i4", "u8", "f2", "f4", "g", ">i2", ">f8"])
@pytest.mark.parametrize(
    "layout", [np.ascontiguousarray, np.asfortranarray, lambda a: a[::-1].copy()[::-1]]
)
def test_any_type_and_memory_order_will_do(dtype, layout):
    policy = wavering({"goal": 20}) > 0.5
    expected = pig.duel(policy, "hold:5", goal=20)
    array = layout(policy.astype(dtype))
    array.flags.writeable = False
    assert pig.duel(array, "hold:5", goal=20) == expected
    assert pig.duel(as_function(array), "hold:5", goal=20) == expected


def test_an_array_is_read_only_where_there_is_a_choice():
    best = pig.solve(goal=20)
    policy = np.where(np.isnan(best.hold), np.nan, best.policy)
    assert pig.grade(policy, goal=20).win_rate == pytest.approx(0.5)


def test_a_function_is_asked_once_about_each_choice_in_one_call():
    batches = []

    def policy(seen):
        batches.append(seen)
        return seen[:, 2:] < 20

    pig.duel(policy, "hold:20")
    [seen] = batches
    assert (seen.shape, seen.dtype) == ((495_000, 3), np.int64)
    assert len(np.unique(seen @ [10_000, 100, 1])) == len(seen)


def test_a_function_may_change_its_argument_and_take_several_calls():
    def policy(seen):
        seen[:, 2] -= 20
        return seen[:, 2] < 0

    assert pig.duel(policy, "hold:25", goal=120) == pig.duel("hold:20", "hold:25", goal=120)


@every_kind_of_rules
@pytest.mark.parametrize("policy", [wavering, "strategic", "random:0.7", "hold:3"])
def test_a_saved_table_plays_as_its_policy(policy, rules, tmp_path):
    policy, path = policy(rules) if callable(policy) else policy, tmp_path / "policy.csv"
    if goal_of(rules) == 1:
        with pytest.raises(ValueError, match="no choice"):
            pig.save_table(policy, path, **rules)
        return
    pig.save_table(policy, path, **rules)
    expected = pytest.approx(pig.duel(policy, "random", **rules).win_rate, abs=1e-12)
    assert (
        pig_sim("compare", f"table:{path}", "random", exact=True, **rules)["win_rate"] == expected
    )
    assert pig.duel(f"table:{path}", "random", **rules).win_rate == expected


def test_save_table_replaces_a_file_only_with_force(tmp_path):
    path = tmp_path / "policy.csv"
    path.write_text("mine")
    with pytest.raises(FileExistsError, match="force=True"):
        pig.save_table("hold:5", path, goal=10)
    with pytest.raises(ValueError, match="NaN"):
        pig.save_table(np.full((10, 10, 10), np.nan), path, goal=10, force=True)
    assert path.read_text() == "mine"
    pig.save_table("hold:5", str(path), goal=10, force=True)
    assert path.read_text().startswith("score,opponent,turn,roll\n0,0,1,1\n")


def test_how_a_file_was_read_is_logged(tmp_path, caplog):
    path = tmp_path / "policy.csv"
    pig.save_table("hold:5", path, goal=10)
    with caplog.at_level(logging.WARNING, "pig_core"):
        pig.solo(f"table:{path}", goal=10)
    assert "a list of 450 situations" in caplog.text
