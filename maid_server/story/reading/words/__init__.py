"""The words that the reader knows, and the notation in which they are written."""
