"""The base for a mechanic in which each side gets a score."""

from pyrules.games.scored import ScoredMechanic

__all__ = ["ScoredMechanic"]
