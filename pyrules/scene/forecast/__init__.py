"""How a scene would end from where it stands. docs/odds.md gives the method."""
