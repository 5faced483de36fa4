"""Homes, work and partners that change in play."""
