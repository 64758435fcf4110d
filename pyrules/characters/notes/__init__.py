"""Casts as people keep them in their notes. docs/casts.md has the grammar."""
