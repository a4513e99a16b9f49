"""What the site keeps, in one SQLite file."""
