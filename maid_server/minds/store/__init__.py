"""How claims and beliefs are held, saved and forgotten."""
