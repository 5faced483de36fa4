"""Secrets as levers: a player can blackmail the keeper of one, or expose it.

What can be demanded, and how each sort of person answers, is content: `demands` and `blackmail_answers`.
"""
