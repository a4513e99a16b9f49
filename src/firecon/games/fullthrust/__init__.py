"""Full Thrust, as Fleet Book 1 plays it."""
