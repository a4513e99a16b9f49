"""A fleet's record sheets and pack."""
