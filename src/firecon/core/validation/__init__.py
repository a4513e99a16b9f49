"""Checking what people write, and the errors that they can mend."""
