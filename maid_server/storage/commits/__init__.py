"""Saving a running world, a commit at a time."""
