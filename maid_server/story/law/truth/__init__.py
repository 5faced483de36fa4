"""The only part of the law that reads what really happened. The rest of the law may use `records`, and no more."""
