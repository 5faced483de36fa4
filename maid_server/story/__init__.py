"""What makes a game of villagers' beliefs. Each feature is a folder with its own commands, view and defaults."""
