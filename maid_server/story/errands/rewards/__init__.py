"""What an errand earns: credit, friendship, and word of what came of it."""
