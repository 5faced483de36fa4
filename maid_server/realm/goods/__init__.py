"""Things and coin: making, handling, trading and stealing them."""
