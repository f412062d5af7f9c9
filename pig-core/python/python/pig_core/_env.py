"""``Pig-v0``, single and as a vector environment."""

from typing import Any, Unpack

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Discrete, MultiDiscrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._inputs import Policy, RuleOptions, to_int, to_numbers, to_rules, to_strategy
from ._native import Games

Observation = NDArray[np.int64]
Info = dict[str, Any]


class PigEnv(Env[Observation, Any]):
    """The agent against ``opponent``, which is any policy, or alone if that is None.

    An observation is ``[score, opponent, turn]``. Action 1 rolls and 0 holds. The reward is 1 for
    a win and -1 for a loss; alone, the rewards add up to minus the turns. Who starts is drawn for
    each game. An array or a function is copied, so the opponent stays as it was given.

    If a game ends before the agent's first choice, `reset` gives a turn total of 0, and the first
    step ends the episode whatever its action.
    """

    def __init__(
        self,
        opponent: Policy | None = "strategic",
        *,
        render_mode: None = None,
        **options: Unpack[RuleOptions],
    ) -> None:
        self._games, self.observation_space, self._summary = _set_up(
            1, opponent, render_mode, options
        )
        self.action_space = Discrete(2)
        self._is_seeded = False

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts a game. A seed gives the same episodes again, from this one on."""
        _refuse_options(options)
        if seed is not None:
            super().reset(seed=(seed := to_int("seed", seed, bits=64)))
        elif not self._is_seeded:
            seed = _draw_seed(self.np_random)
        self._is_seeded = True
        return self._games.reset(seed)[0], {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """Rolls or holds, and plays on to the agent's next choice or the end of the game."""
        return *self._games.step(action), {}

    def __repr__(self) -> str:
        return f"<PigEnv: {self._summary}>"


class PigVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """``num_envs`` games of `PigEnv`, stepped together in Rust.

    The step after a game's end resets it: its action is ignored, and its reward is 0.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        opponent: Policy | None = "strategic",
        *,
        render_mode: None = None,
        **options: Unpack[RuleOptions],
    ) -> None:
        self.num_envs = to_int("num_envs", num_envs)
        self._games, space, self._summary = _set_up(self.num_envs, opponent, render_mode, options)
        self.single_observation_space = space
        self.single_action_space = Discrete(2)
        self.observation_space = batch_space(space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._is_seeded = False

    def reset(
        self, *, seed: int | list[int] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts every game. They share the dice, so a list of seeds is mixed into one."""
        _refuse_options(options)
        if isinstance(seed, list | tuple | np.ndarray):
            seeds = [to_int("seed", each, bits=64) for each in seed]
            if len(seeds) != self.num_envs:
                raise ValueError(f"give one seed or {self.num_envs} of them, not {len(seeds)}")
            seed = _draw_seed(np.random.default_rng(seeds))
        if seed is not None:
            super().reset(seed=(seed := to_int("seed", seed, bits=64)))
        elif not self._is_seeded:
            seed = _draw_seed(self.np_random)
        self._is_seeded = True
        return self._games.reset(seed), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Takes one action in each game. If any action is refused, no game moves."""
        actions = to_numbers("actions", actions)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {actions.shape}")
        rolls = actions != actions.dtype.type(0)
        if (actions != rolls).any():
            wrong = actions[actions != rolls][0]
            raise ValueError(f"an action must be 0 to hold or 1 to roll, not {wrong}")
        return *self._games.step_all(rolls), {}

    def __repr__(self) -> str:
        return f"<PigVectorEnv: {self.num_envs} games of {self._summary}>"


def _set_up(
    count: int, opponent: Policy | None, render_mode: None, options: RuleOptions
) -> tuple[Games, MultiDiscrete, str]:
    """Returns the games, the space of one observation, and a summary for the repr."""
    if render_mode is not None:
        # Libraries that ask for a picture by default try again without one after a TypeError.
        raise TypeError(f"Pig-v0 does not render, so render_mode must be None, not {render_mode!r}")
    rules = to_rules(options)
    if opponent is None:
        strategy, against = None, "alone"
    else:
        kind = "a function" if callable(opponent) else "an array"
        strategy = to_strategy(opponent, rules)
        against = f"against {opponent if isinstance(opponent, str) else kind}"
    return Games(rules, strategy, count), MultiDiscrete([rules.goal] * 3), f"{rules}, {against}"


def _draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))


def _refuse_options(options: Info | None) -> None:
    if options:
        raise ValueError(f"reset takes no options, but was given {options!r}")
