"""Aims to win in four scoring turns. The adapter keeps `banked_turns` up to date."""

from pig_player import PigPlayer


class FourTurnsPlayer(PigPlayer):
    banked_turns = 0

    def isRolling(self, turnTotal: int, opponentScore: int) -> bool:
        return turnTotal < (self.GOAL - self.getScore()) // max(1, 4 - self.banked_turns)
