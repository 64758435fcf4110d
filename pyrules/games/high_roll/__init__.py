"""High Roll: d6 pools, and the highest unmatched die wins."""
