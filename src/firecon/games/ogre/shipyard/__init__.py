"""Building, pricing and checking a unit's design under a rulebook."""
