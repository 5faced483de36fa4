"""What a player does with a gem: getting it onto somebody, changing their mind, and compelling them."""
