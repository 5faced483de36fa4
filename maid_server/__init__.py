"""MAID: a MUD server whose villagers live their own lives, see what happens, and pass it on."""
