"""Fights, captives and death."""
