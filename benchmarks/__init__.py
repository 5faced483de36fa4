"""Measurements behind `make bench`. Each module has `run(tiny)`, which gives figures by name."""
