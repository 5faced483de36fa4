"""Entities as rows of bytes, and back."""
