"""More Thrust missiles."""
