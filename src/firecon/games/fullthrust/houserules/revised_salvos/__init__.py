"""Jared Hilal's revised salvo missiles."""
