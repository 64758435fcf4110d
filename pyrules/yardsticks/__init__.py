"""Mechanics that the two games measure themselves against, reduced to their opposed core."""

from pyrules.yardsticks.bonuses import MiddleOfThree, TwoD6
from pyrules.yardsticks.d10_pool import D10Pool
from pyrules.yardsticks.pools import HighestDie, Successes, Sum

__all__ = ["D10Pool", "HighestDie", "MiddleOfThree", "Successes", "Sum", "TwoD6"]
