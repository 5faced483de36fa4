"""The triggers, conditions and effects of the physical world."""
