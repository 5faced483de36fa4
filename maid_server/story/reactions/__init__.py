"""Builders' rules as players and builders meet them: what they show, the lines that set them off, and the tools."""
