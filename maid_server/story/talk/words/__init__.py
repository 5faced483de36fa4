"""The English that talk needs and that no world changes: word lists, and what is put to a language model."""

from pathlib import Path

import yaml

WORDS = yaml.load(Path(__file__).with_name("words.yaml").read_bytes(), yaml.CSafeLoader)
PROMPTS = yaml.load(Path(__file__).with_name("prompts.yaml").read_bytes(), yaml.CSafeLoader)
