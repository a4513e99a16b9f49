"""Building, pricing and checking a ship's design under a rulebook."""
