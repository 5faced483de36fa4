"""A deed with no name to it, set out from what one player has learnt: the clues, who fits, and who was where."""
