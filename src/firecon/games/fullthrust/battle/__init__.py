"""A battle: its state, and one module for each part of the turn."""
