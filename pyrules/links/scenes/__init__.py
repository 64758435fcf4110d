"""Version 1 of the links for attacks, rounds, groups, fights and casts. These are frozen too."""
