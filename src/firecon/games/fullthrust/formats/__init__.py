"""Full Thrust's files."""
