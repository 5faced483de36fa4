"""What one mind makes of what it holds."""
