"""A group against one throw, in High Roll. docs/odds.md gives the method."""
