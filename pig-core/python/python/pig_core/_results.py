"""What the functions return. The names are the keys of ``pig-sim --format json``."""

from dataclasses import dataclass
from typing import Literal, TypedDict

import numpy as np
from numpy.typing import NDArray


class Mistake(TypedDict):
    """A wrong choice in one situation.

    Attributes:
        action: The choice that the policy makes.
        cost: The chance of winning that it gives up each time.
        per_game: How often it is made in an average game against best play.
        loss: ``cost * per_game``.
    """

    score: int
    opponent: int
    turn: int
    action: Literal["hold", "roll"]
    cost: float
    per_game: float
    loss: float


@dataclass(frozen=True)
class Grade:
    """How far a policy is from best play.

    Attributes:
        win_rate: Its chance of beating best play, going first in half the games. 0.5 is perfect.
        exploitability: How far above 0.5 the best response to it wins. It is None for a named
            strategy that counts its banked turns, or where games have too many wipes.
        losses: The whole shortfall from 0.5, as ``losses[action][stage][standing]``. The action is
            the wrong choice, ``hold`` or ``roll``; the stage is ``early`` or ``late``; and the
            standing is ``behind`` or ``ahead``.
        mistakes: Its costliest mistakes, the largest loss first.
        summary: The same in plain sentences, which is what ``print`` shows.
    """

    win_rate: float
    exploitability: float | None
    losses: dict[str, dict[str, dict[str, float]]]
    mistakes: list[Mistake]
    summary: str

    def __str__(self) -> str:
        return self.summary

    def __repr__(self) -> str:
        exploitability = "None" if self.exploitability is None else f"{self.exploitability:.4f}"
        return (
            f"Grade(win_rate={self.win_rate:.4f}, exploitability={exploitability}, "
            f"losses={{...}}, mistakes=<list of {len(self.mistakes)}>)"
        )


@dataclass(frozen=True)
class Duel:
    """The exact chance that one policy beats another.

    Attributes:
        win_rate: When it goes first in half the games.
        as_first: When it goes first.
        as_second: When it goes second.
    """

    win_rate: float
    as_first: float
    as_second: float

    def __repr__(self) -> str:
        return (
            f"Duel(win_rate={self.win_rate:.4f}, as_first={self.as_first:.4f}, "
            f"as_second={self.as_second:.4f})"
        )


@dataclass(frozen=True)
class Solo:
    """How a policy does alone.

    Attributes:
        mean_turns: The exact mean number of turns that it takes to reach the goal.
    """

    mean_turns: float

    def __repr__(self) -> str:
        return f"Solo(mean_turns={self.mean_turns:.4f})"


@dataclass(frozen=True)
class Comparison:
    """The result of simulated games between two policies.

    Attributes:
        win_rate: The share of games that the first policy won.
        ci95: The low and high ends of that rate's 95% interval.
        wins: The games that each policy won.
        seed: The seed that plays these games again.
    """

    win_rate: float
    ci95: tuple[float, float]
    wins: tuple[int, int]
    seed: int

    def __repr__(self) -> str:
        low, high = self.ci95
        return (
            f"Comparison(win_rate={self.win_rate:.4f}, ci95=({low:.4f}, {high:.4f}), "
            f"wins={self.wins}, seed={self.seed})"
        )


@dataclass(frozen=True, eq=False)
class Solution:
    """Best play for two. Each array is indexed ``[score, opponent, turn]``.

    Attributes:
        win_rate: The first player's chance of winning when both play best.
        roll: The chance of winning after a roll. NaN where ``score + turn`` reaches the goal.
        hold: The chance of winning after a hold. NaN there too, and where ``turn`` is 0.
        policy: 1 where best play rolls, and 0 elsewhere. It holds on a tie.
    """

    win_rate: float
    roll: NDArray[np.float64]
    hold: NDArray[np.float64]
    policy: NDArray[np.float64]

    def __repr__(self) -> str:
        array = f"<array {self.policy.shape}>"
        return f"Solution(win_rate={self.win_rate:.4f}, roll={array}, hold={array}, policy={array})"
