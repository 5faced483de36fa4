"""What villagers set out to do to each other, and how they go about it."""
