"""Designing by form: what may be fitted, and what an unfinished design comes to."""
