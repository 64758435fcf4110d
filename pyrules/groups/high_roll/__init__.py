"""A group against one throw, in High Roll.

`shared_throw.py` takes the opponent's throw apart by its count of sixes, and `pairing_off.py`
reads the rest from the top until only dice that are alike are left. From there `level_sets.py`
counts exactly, and `stand_ins.py` gives the page quick figures that read the same.
"""
