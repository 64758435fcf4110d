"""Pairing off under `modifiers="highest"`, where one die of a pool is unlike the rest.

A win is decided at the first value that the winner reads more often than the loser. `level.py`
counts the ways to be level above each value. From there, `leads.py` counts what one pool does
against every other, which suits a table, and `races.py` counts one large contest sooner.
"""
