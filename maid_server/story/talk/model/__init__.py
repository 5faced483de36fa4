"""Colour for villagers' speech from a language model, and the checks on it."""
