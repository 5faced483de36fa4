"""Bodies: what they are called, what state they are in, and their speech."""
