"""Players' commands for the physical world and for each other."""
