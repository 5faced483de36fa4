"""The words that the reader knows, and the notation in which they are written."""

from pathlib import Path

import yaml

TABLES = yaml.load(Path(__file__).with_name("tables.yaml").read_bytes(), yaml.CSafeLoader)
"""The parts of English that no world adds to, such as numbers and times."""
