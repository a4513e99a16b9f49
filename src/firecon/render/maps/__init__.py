"""A battle as a map shows it."""
