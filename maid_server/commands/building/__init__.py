"""Builders' commands. What they make or change is an edit to the definitions, checked as the files are."""
