"""Finding who did what to whom in a line, and whether the line asserts it."""
