"""Units as written, and as built and priced."""
