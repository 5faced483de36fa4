"""From a typed line to tokens in which each name, pronoun or noun phrase is one mention."""
