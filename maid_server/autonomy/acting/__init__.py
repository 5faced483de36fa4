"""Carrying out what was chosen."""
