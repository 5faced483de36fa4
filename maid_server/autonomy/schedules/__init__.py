"""What an NPC does at each hour."""
