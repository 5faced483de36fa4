"""The law's commands."""
