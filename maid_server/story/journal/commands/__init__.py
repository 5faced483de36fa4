"""Commands for reading, checking and passing on stories."""
