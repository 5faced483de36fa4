"""The commands for lids, doors, lights and drink."""
