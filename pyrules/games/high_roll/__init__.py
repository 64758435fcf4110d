"""High Roll: pools of dice, and the highest unmatched die wins."""
