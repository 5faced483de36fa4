"""Choosing among the readings of a line."""
