"""Rolls on at random. It is randomised, so it plays real games."""

import random


def is_rolling(my_score: int, other_score: int, turn_total: int) -> bool:
    return turn_total < random.randint(15, 35)
