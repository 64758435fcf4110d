"""Our house procedures for more than one contest: casts, attacks, rounds, groups and fights."""
