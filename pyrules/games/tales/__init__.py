"""Tales: a die plus a force on each side."""
