"""Sides, and the scale that a mechanic measures them on."""

from pyrules.core.sides import ROLES, Role, Side, SideInput
from pyrules.text.scale import Scale

__all__ = ["ROLES", "Role", "Scale", "Side", "SideInput"]
