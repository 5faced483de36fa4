"""Turning a typed sentence into a claim."""
