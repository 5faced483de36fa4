"""The builders' living map. Its cost follows what is in view, however large the world is."""
