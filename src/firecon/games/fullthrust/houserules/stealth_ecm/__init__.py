"""Jared Hilal's stealth, ECM and fire-control levels."""
