"""Writing a fleet's movement orders."""
