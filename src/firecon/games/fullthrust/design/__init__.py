"""What a ship's design is, as written and as built. Nothing here needs a rulebook."""
