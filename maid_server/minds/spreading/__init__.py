"""How stories pass from mind to mind."""
