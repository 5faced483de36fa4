"""The conditions and effects that schemes are written in. Any rule may use them.

Several act on *the story*: the first belief that the rule's conditions rested on.
"""
