"""What an NPC needs, and its mood."""
