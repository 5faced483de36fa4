"""DG scripts as rules.

A script is a program, and a rule is not. So a script is *run* at import, with what can be known then, and what it would
do is written down. Where it asks something that only play can tell, such as whether the player has a key, both ways
are followed and become an `if`. Where it asks what was typed, it is run once for each answer that it seems to expect.
A script that does anything which no rule can is left out, so that none runs by halves.

    program      the text, as steps and jumps
    values       variables, and stand-ins for what is not known until play
    expressions  sums and comparisons, which give a value or a rule's condition
    actions      commands, which give effects
    tracing      follows every way through the steps
    triggers     what sets a script off, as reactions
"""

from maid_server.importers.circle.scripts.triggers import Scripts
from maid_server.importers.circle.scripts.values import Owner
