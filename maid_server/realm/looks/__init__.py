"""How bodies look to others: their traits, their disguises, and what they are therefore called."""
