"""Full Thrust at the table."""
