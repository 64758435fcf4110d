"""`Mechanic`, the two games, and what only games share."""
