"""Leaving and entering the table by FTL."""
