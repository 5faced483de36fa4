"""Backups: making them, by hand or on a schedule, and going back to one."""
