"""Pig-v0 follows Gymnasium's API, and its rewards agree with the exact answers."""

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import pig_core as pig
from common import every_kind_of_rules, wavering


def vector_returns(envs, policy, seed=1):
    """The return of each game's first two episodes, so that short ones are not favoured."""
    rng = np.random.default_rng(seed)
    seen, _ = envs.reset(seed=seed)
    returns, episodes = np.zeros((envs.num_envs, 3)), np.zeros(envs.num_envs, int)
    while episodes.min() < 2:
        seen, rewards, ended, _, _ = envs.step(rng.random(len(seen)) < policy[tuple(seen.T)])
        returns[np.arange(envs.num_envs), episodes] += rewards
        episodes = np.minimum(episodes + ended, 2)
    return returns[:, :2].ravel()


def single_returns(env, policy, games):
    rng = np.random.default_rng(1)
    env.reset(seed=1)
    returns = np.zeros(games)
    for game in range(games):
        (seen, _), ended = env.reset(), False
        while not ended:
            seen, reward, ended, _, _ = env.step(rng.random() < policy[tuple(seen)])
            returns[game] += reward
    return returns


def assert_mean(returns, expected):
    assert returns.mean() == pytest.approx(expected, abs=4 * returns.std() / len(returns) ** 0.5)


def trace(env, seed, steps=200):
    """All that a single environment shows, with the automatic reset of a vector one."""
    (seen, _), ended = env.reset(seed=seed), False
    shown = []
    for _ in range(steps):
        if ended:
            (seen, _), reward, ended = env.reset(), 0, False
        else:
            seen, reward, ended, _, _ = env.step(seen[2] < 12)
        shown.append([*seen, reward, ended])
    return np.array(shown)


def vector_trace(envs, seed, steps=200):
    seen, _ = envs.reset(seed=seed)
    shown = []
    for _ in range(steps):
        seen, rewards, ended, _, _ = envs.step(seen[:, 2] < 12)
        shown.append(np.column_stack([seen, rewards, ended]))
    return np.stack(shown, axis=1)


@every_kind_of_rules
@pytest.mark.parametrize("opponent", ["strategic", "random:0.7", None])
def test_check_env_passes_with_no_warning(rules, opponent):
    check_env(gym.make("Pig-v0", opponent=opponent, **rules).unwrapped)


@every_kind_of_rules
@pytest.mark.parametrize("opponent", ["strategic", "rolls:2", "four-turns", wavering])
def test_mean_rewards_agree_with_duel(rules, opponent):
    policy = wavering(rules)
    opponent = opponent(rules).swapaxes(0, 1) if callable(opponent) else opponent
    expected = 2 * pig.duel(policy, opponent, **rules).win_rate - 1
    returns = vector_returns(gym.make_vec("Pig-v0", 20_000, opponent=opponent, **rules), policy)
    assert set(returns) == {-1, 1}
    assert_mean(returns, expected)
    env = gym.make("Pig-v0", opponent=opponent, **rules)
    assert_mean(single_returns(env, policy, 2_000), expected)


@every_kind_of_rules
def test_mean_rewards_agree_with_solo(rules):
    policy = wavering(rules)
    expected = -pig.solo(policy, **rules).mean_turns
    envs = gym.make_vec("Pig-v0", 10_000, opponent=None, **rules)
    assert_mean(vector_returns(envs, policy), expected)
    env = gym.make("Pig-v0", opponent=None, **rules)
    assert_mean(single_returns(env, policy, 2_000), expected)


@pytest.mark.parametrize("action", [0, 1])
def test_a_game_that_ends_before_the_first_choice_takes_one_step(action):
    env = gym.make("Pig-v0", goal=4)
    rewards = set()
    for seed in range(50):
        seen, _ = env.reset(seed=seed)
        if seen[2] == 0:
            _, reward, terminated, truncated, _ = env.step(action)
            assert (terminated, truncated) == (True, False)
            rewards.add(reward)
    assert rewards == {-1, 1}


def test_action_0_banks_the_turn_total():
    env = gym.make("Pig-v0", opponent=None)
    (score, opponent, turn), _ = env.reset(seed=1)
    assert (score, opponent) == (0, 0)
    assert env.step(0)[0][0] == turn


def test_a_seed_gives_the_same_episodes_again():
    env = gym.make("Pig-v0", opponent="random:0.8", goal=30)
    first = trace(env, 7)
    assert first[:, 4].sum() > 5
    assert np.array_equal(first, trace(env, 7))
    assert np.array_equal(first, trace(gym.make("Pig-v0", opponent="random:0.8", goal=30), 7))
    assert not np.array_equal(first, trace(env, 8))


def test_games_without_a_seed_differ():
    a, b = (trace(gym.make("Pig-v0", goal=30), None) for _ in range(2))
    assert not np.array_equal(a, b)
    a, b = (vector_trace(gym.make_vec("Pig-v0", 2, goal=30), None) for _ in range(2))
    assert not np.array_equal(a, b)


def test_a_vector_has_the_spaces_and_the_reset_of_gymnasiums_own():
    options = {"opponent": "random:0.8", "goal": 30}
    native = gym.make_vec("Pig-v0", 3, **options)
    looped = gym.make_vec("Pig-v0", 3, vectorization_mode="sync", **options)
    assert isinstance(native, pig.PigVectorEnv)
    assert native.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
    assert native.observation_space == looped.observation_space
    assert native.action_space == looped.action_space
    assert np.array_equal(vector_trace(native, [5, 9, 2]), vector_trace(native, [5, 9, 2]))


def test_a_vector_of_one_plays_the_games_of_the_single_environment():
    options = {"opponent": "random:0.8", "goal": 30}
    [game] = vector_trace(gym.make_vec("Pig-v0", 1, **options), 5)
    assert np.array_equal(game, trace(gym.make("Pig-v0", **options), 5))


def test_nearby_seeds_of_a_vector_share_no_game():
    envs = gym.make_vec("Pig-v0", 8, goal=30)
    one, two = vector_trace(envs, 1), vector_trace(envs, 2)
    assert np.array_equal(one, vector_trace(envs, 1))
    assert len({game.tobytes() for game in [*one, *two]}) == 16


@every_kind_of_rules
def test_every_observation_is_in_the_space(rules):
    envs = gym.make_vec("Pig-v0", 50, **rules)
    envs.action_space.seed(1)
    assert envs.reset(seed=1)[0] in envs.observation_space
    for _ in range(100):
        assert envs.step(envs.action_space.sample())[0] in envs.observation_space


def test_a_vector_wrapper_counts_the_episodes():
    envs = RecordEpisodeStatistics(gym.make_vec("Pig-v0", 16, goal=20))
    ends = vector_trace(envs, 1)[:, :, 4].sum()
    assert envs.episode_count == ends
    assert set(envs.return_queue) == {-1, 1}


def test_the_opponent_is_a_frozen_copy():
    policy = wavering({"goal": 30})
    env = gym.make("Pig-v0", opponent=policy, goal=30)
    before = trace(env, 1)
    policy[:] = 0
    assert np.array_equal(before, trace(env, 1))


def test_a_game_at_the_limit_on_turns_is_truncated(tmp_path):
    rules = tmp_path / "hopeless.csv"
    rules.write_text("weight,result\n1000000000000,bust\n1,1\n")
    env = gym.make("Pig-v0", opponent="hold:2", rules=rules)
    env.reset(seed=1)
    assert env.step(1)[1:4] == (0, False, True)


def test_a_named_opponent_plays_past_the_limit_for_arrays():
    env = gym.make("Pig-v0", opponent="hold:20", goal=10_000)
    assert trace(env, 1, steps=1_000)[-1, 1] > 1_000


def test_the_repr_names_the_game():
    assert "classic to 50, against hold:20" in repr(pig.PigEnv("hold:20", goal=50))
    assert "3 games of piglet to 10, alone" in repr(pig.PigVectorEnv(3, None, rules="piglet"))
