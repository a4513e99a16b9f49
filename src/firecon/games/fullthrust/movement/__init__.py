"""Orders, and where they take a ship. A rule may replace all of this."""
