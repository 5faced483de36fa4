"""Choosing what to do next, within a budget."""
