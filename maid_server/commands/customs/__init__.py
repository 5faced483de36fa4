"""What a world may have of its own: help topics and socials."""
