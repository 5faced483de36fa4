"""What an NPC wants: where goals come from, and when they end."""
