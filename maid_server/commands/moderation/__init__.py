"""Keeping one player from spoiling the game for another: `ignore`, `history`, `report`, `@reports` and `@mute`.

These only record who is muted or ignored. `Audience.convey` is where that takes effect.
"""
