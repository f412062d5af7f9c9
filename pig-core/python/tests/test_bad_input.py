"""Bad input raises ValueError or TypeError with the cause."""

import tracemalloc

import gymnasium as gym
import numpy as np
import pytest

import pig_core as pig

TAKERS = {
    "grade": pig.grade,
    "duel": lambda policy, **rules: pig.duel("hold:5", policy, **rules),
    "solo": pig.solo,
    "compare": lambda policy, **rules: pig.compare(policy, "hold:5", 10, 1, **rules),
    "save_table": lambda policy, **rules: pig.save_table(policy, "policy.csv", **rules),
    "make": lambda policy, **rules: gym.make("Pig-v0", opponent=policy, **rules),
    "make_vec": lambda policy, **rules: gym.make_vec("Pig-v0", 2, opponent=policy, **rules),
}


@pytest.fixture(params=TAKERS)
def take(request, tmp_path, monkeypatch):
    """Each function that takes a policy and rules."""
    monkeypatch.chdir(tmp_path)
    yield TAKERS[request.param]
    assert not list(tmp_path.iterdir())


def spoilt(value):
    policy = np.ones((10, 10, 10))
    policy[3, 0, 4] = value
    return policy


@pytest.mark.parametrize(
    ("policy", "kind", "cause"),
    [
        (np.ones((10, 10)), ValueError, r"\(10, 10, 10\), not \(10, 10\)"),
        (np.ones((11, 11, 11)), ValueError, "goal=11"),
        (spoilt(np.nan), ValueError, "NaN at score 3, opponent 0, turn 4"),
        (np.ma.masked_equal(spoilt(0), 0), ValueError, "NaN at score 3"),
        (spoilt(1.5), ValueError, "from 0 to 1, but is 1.5"),
        (spoilt(-np.inf), ValueError, "from 0 to 1, but is -inf"),
        (np.ones((10, 10, 10), complex), TypeError, "integers, floats or bools"),
        (np.full((10, 10, 10), "roll"), TypeError, "integers, floats or bools"),
        (20, TypeError, "name, an array or a function, not 20"),
        ({(0, 0, 2): 1}, TypeError, "name, an array or a function"),
        (lambda seen: True, ValueError, "one value for each"),
        (lambda seen: np.ones((len(seen), 2)), ValueError, "one value for each"),
        (lambda seen: None, TypeError, "not None"),
        (lambda seen: seen[:, 2], ValueError, "from 0 to 1, but is 2"),
        (lambda seen: np.full(len(seen), np.nan), ValueError, "NaN"),
        ("stratgic", ValueError, "strategic"),
        ("hold:0", ValueError, "hold value"),
        ("when:turn <", ValueError, "turn <"),
        ("table:missing.csv", ValueError, "missing.csv"),
        ("exec:true", ValueError, "pass a function"),
        ("counter:python:bot.py", ValueError, "pass a function"),
    ],
)
def test_a_bad_policy(take, policy, kind, cause):
    with pytest.raises(kind, match=cause):
        take(policy, goal=10)


@pytest.mark.parametrize(
    ("rules", "kind", "cause"),
    [
        ({"goal": 0}, ValueError, "goal must be from 1"),
        ({"goal": -1}, ValueError, "goal is negative"),
        ({"goal": 10**30}, ValueError, "goal is too large"),
        ({"goal": 10.5}, TypeError, "goal must be a whole number"),
        ({"goal": "10"}, TypeError, "goal must be a whole number"),
        ({"goal": True}, TypeError, "goal must be a whole number"),
        ({"sides": 1}, ValueError, "sides"),
        ({"bust": 7}, ValueError, "7"),
        ({"bust": []}, ValueError, "at least one face"),
        ({"bust": "1,2"}, TypeError, "bust"),
        ({"rules": "hog"}, ValueError, "hog"),
        ({"rules": 2}, TypeError, "variant's name or a path"),
        ({"must_roll_doubles": True}, ValueError, "doubles"),
        ({"must_roll_doubles": "no"}, TypeError, "True or False"),
        ({"gaol": 50}, TypeError, "gaol"),
    ],
)
def test_bad_rules(take, rules, kind, cause):
    with pytest.raises(kind, match=cause):
        take("hold:5", **rules)


@pytest.mark.parametrize("error", [KeyError("mine"), KeyboardInterrupt(), StopIteration()])
def test_an_exception_in_a_function_comes_back_as_it_was(take, error):
    def policy(seen):
        raise error

    with pytest.raises(type(error)) as raised:
        take(policy, goal=10)
    assert raised.value is error


def test_the_goal_is_checked_before_a_cube_is_allocated(take):
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=r"at most 200 .* not 201"):
            take(lambda seen: pytest.fail("it was asked"), goal=201)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_the_limits_on_the_goal():
    with pytest.raises(ValueError, match="at most 200"):
        pig.solve(goal=10_000)
    for answer in pig.grade, pig.solo:
        with pytest.raises(ValueError, match="to 1,000, not 1001"):
            answer("hold:20", goal=1_001)


@pytest.mark.parametrize(
    ("games", "seed", "kind", "cause"),
    [
        (0, 1, ValueError, "games"),
        (10**13, 1, ValueError, "games"),
        (10, -1, ValueError, "seed is negative"),
        (10, 2**64, ValueError, "seed is too large"),
        ("10", 1, TypeError, "games"),
    ],
)
def test_bad_games_or_seed(games, seed, kind, cause):
    with pytest.raises(kind, match=cause):
        pig.compare("hold:5", "hold:6", games, seed)


def test_a_table_with_a_gap_names_a_fix_that_python_has(tmp_path):
    path = tmp_path / "policy.csv"
    pig.save_table("hold:5", path, goal=10)
    path.write_text(path.read_text().replace("\n0,0,2,1\n", "\n"))
    with pytest.raises(ValueError, match=r"score 0, opponent 0, turn 2.*an array or a function"):
        pig.grade(f"table:{path}", goal=10)


@pytest.mark.parametrize("name", ["four-turns", "rolls:3"])
def test_a_strategy_with_a_memory_is_no_table(name, tmp_path):
    with pytest.raises(ValueError, match="counts its rolls or its banked turns"):
        pig.save_table(name, tmp_path / "policy.csv", goal=40)


@pytest.mark.parametrize(
    ("action", "kind"),
    [
        *[(action, ValueError) for action in (2, -1, 0.5, np.nan, 256, 10**30)],
        *[(action, TypeError) for action in ("roll", "1", None, [1], np.ones(2))],
    ],
    ids=lambda value: str(value)[:10],
)
def test_an_unknown_action_moves_nothing(action, kind):
    env, twin = (gym.make("Pig-v0", opponent="hold:20") for _ in range(2))
    env.reset(seed=1)
    twin.reset(seed=1)
    with pytest.raises(kind, match="0 to hold or 1 to roll"):
        env.step(action)
    assert np.array_equal(env.step(1)[0], twin.step(1)[0])


@pytest.mark.parametrize("action", [True, 1.0, np.True_, np.uint8(1), np.float32(1), np.array(1)])
def test_an_action_of_any_numeric_type_will_do(action):
    env = gym.make("Pig-v0", opponent="hold:20")
    env.reset(seed=1)
    expected = env.step(1)[0]
    env.reset(seed=1)
    assert np.array_equal(env.step(action)[0], expected)


@pytest.mark.parametrize(
    ("actions", "kind", "cause"),
    [
        ([1, 2], ValueError, "not 2"),
        ([1, 256], ValueError, "not 256"),
        ([0, 0.5], ValueError, "not 0.5"),
        ([1, np.nan], ValueError, "not nan"),
        ([1, 1, 1], ValueError, r"\(2,\), not \(3,\)"),
        (1, ValueError, "shape"),
        (["roll", "hold"], TypeError, "integers, floats or bools"),
    ],
)
def test_unknown_actions_move_no_game(actions, kind, cause):
    envs, twin = (gym.make_vec("Pig-v0", 2, opponent="hold:20") for _ in range(2))
    envs.reset(seed=1)
    twin.reset(seed=1)
    with pytest.raises(kind, match=cause):
        envs.step(actions)
    strided = np.array([1, 7, 0, 7], ">f4")[::2]
    assert np.array_equal(envs.step(strided)[0], twin.step([1, 0])[0])


def test_a_step_outside_an_episode():
    with pytest.raises(ValueError, match="call reset"):
        gym.make_vec("Pig-v0", 2, goal=10).step([1, 1])
    env = gym.make("Pig-v0", goal=10)
    with pytest.raises(ValueError, match="call reset"):
        env.step(1)
    env.reset(seed=1)
    while not env.step(1)[2]:
        pass
    with pytest.raises(ValueError, match="episode is over"):
        env.step(1)


def test_bad_settings_of_an_environment():
    for num_envs in 0, 10**9:
        with pytest.raises(ValueError, match="games at once must be from 1"):
            gym.make_vec("Pig-v0", num_envs, goal=10)
    with pytest.raises(ValueError, match="one seed or 2"):
        gym.make_vec("Pig-v0", 2, goal=10).reset(seed=[1, 2, 3])
    with pytest.raises(ValueError, match="seed is negative"):
        gym.make("Pig-v0", goal=10).reset(seed=-1)
    with pytest.raises(ValueError, match="no options"):
        gym.make("Pig-v0", goal=10).reset(options={"goal": 5})
    with pytest.raises(TypeError, match="does not render"):
        pig.PigEnv(render_mode="human")
