"""Runs a fresh world with no players, as fast as it will go, and reports on its life."""

from maid_server.simulation.run import simulate
