"""Turns other servers' worlds into content."""
