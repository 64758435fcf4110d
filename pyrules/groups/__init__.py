"""Several actors against one opponent.

Once the opponent's throw is known, the actors are independent. So each game sums, over that throw,
the chances that whole sets of actors win, and `winner_counts.py` turns those into the chances of
how many win. An actor's chance includes their share of a tie. Where ties are rerolled, that share
is their chance in a contest of their own.
"""
