"""Keeps its own count of turns, so `python:` plays it in real games and `exec:` refuses it."""

from pig_player import PigPlayer


class TurnCountingPlayer(PigPlayer):
    turns_left = 4

    def addPoints(self, turnTotal: int) -> None:
        super().addPoints(turnTotal)
        self.turns_left = max(1, self.turns_left - 1)

    def reset(self) -> None:
        super().reset()
        self.turns_left = 4

    def isRolling(self, turnTotal: int, opponentScore: int) -> bool:
        return turnTotal < (self.GOAL - self.getScore()) // self.turns_left
