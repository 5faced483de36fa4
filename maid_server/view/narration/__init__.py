"""Physical deeds, worded for each player who sees them."""
