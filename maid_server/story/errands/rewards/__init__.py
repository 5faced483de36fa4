"""What an errand earns: credit for it, and thanks afterwards."""
