"""Aims to win in four scoring turns. `banked_turns` is kept up to date for it."""

from pig_player import PigPlayer


class FourTurnsPlayer(PigPlayer):
    banked_turns = 0

    def isRolling(self, turnTotal: int, opponentScore: int) -> bool:
        return turnTotal < (self.GOAL - self.getScore()) // max(1, 4 - self.banked_turns)
