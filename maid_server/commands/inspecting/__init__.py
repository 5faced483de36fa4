"""Builders' commands for looking into NPCs."""
