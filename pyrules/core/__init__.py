"""Sides, dice, judgements and exact odds: the data that every other layer works on."""
