"""Bytes made into lines, and text made fit for a screen."""
