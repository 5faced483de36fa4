"""What rules can ask of a mind, and do to one.

A condition asks the mind of the rule's owner unless it says `who`, and picks people only from that mind's beliefs
and ties. So a rule that uses these alone acts on nothing that its owner does not know.
"""

from maid_server.minds.vocabulary import beliefs, ties

__all__ = ["beliefs", "ties"]  # importing a module is what adds its words
