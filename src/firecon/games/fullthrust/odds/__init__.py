"""Exact odds, from the same profiles and hooks that battles use."""
