"""The base class that the assignment hands out."""

from abc import ABC, abstractmethod


class PigPlayer(ABC):
    GOAL = 100

    def __init__(self, name: str) -> None:
        self.name = name
        self.__score = 0

    def getScore(self) -> int:
        return self.__score

    def addPoints(self, turnTotal: int) -> None:
        self.__score += turnTotal

    def reset(self) -> None:
        self.__score = 0

    @abstractmethod
    def isRolling(self, turnTotal: int, opponentScore: int) -> bool:
        """Whether to roll again."""
