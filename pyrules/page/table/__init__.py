"""The requests that the Table makes about a scene."""
