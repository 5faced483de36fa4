"""Items that do something: lids and locks, lights, drinks, and piles of coin."""
