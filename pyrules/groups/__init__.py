"""Several actors against one opponent. docs/odds.md derives the counting."""
