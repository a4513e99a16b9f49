"""The questions of odds that the base game answers."""
