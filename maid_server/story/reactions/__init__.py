"""What rooms and NPCs do when a player sets them off, as content declares it."""
