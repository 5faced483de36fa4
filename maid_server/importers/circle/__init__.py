"""CircleMUD and tbaMUD worlds.

`records` reads the files, `resets` populates them, `scripts` turns triggers into rules, and `convert` makes content.
"""

from maid_server.importers.circle.convert import convert
