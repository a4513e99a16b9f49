"""Exact odds, from the same profile and table that battles use."""
