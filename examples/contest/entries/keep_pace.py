"""Keeps pace with the opponent, and races once either is near the goal."""

from pig_player import PigPlayer


class KeepPacePlayer(PigPlayer):
    def isRolling(self, turnTotal: int, opponentScore: int) -> bool:
        print(self.name, "has a turn total of", turnTotal)
        score = self.getScore()
        if self.GOAL - max(score, opponentScore) <= 29:
            return score + turnTotal < self.GOAL
        return turnTotal < 21 + (opponentScore - score + 4) // 8
