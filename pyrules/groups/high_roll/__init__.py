"""A group against one throw, in High Roll.

`shared_throw.py` takes the opponent's throw apart by its count of sixes. To count exactly,
`pairing_off.py` reads the rest from the top until only dice that are alike are left, and
`level_sets.py` goes on from there. `stand_ins.py` gives the page quick figures that read the same,
from each actor's own `prospects.py`.
"""
