"""Copied into Evennia's game folder as the package `bench`, and run by Evennia's own Python."""
