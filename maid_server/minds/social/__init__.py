"""What believing does between people: relationships, opinions and fame."""
