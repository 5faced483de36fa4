"""Where truth becomes belief: seeing, searching and having been there."""
