"""Rooms and the ways between them: doors, walking, routes, who is where, and the sky."""
