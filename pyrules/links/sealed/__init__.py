"""Version 1 of the three links of a sealed roll. These are frozen too."""
