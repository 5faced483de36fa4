"""The one path that every kind of connection takes to the game."""
