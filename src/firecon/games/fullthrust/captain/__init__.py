"""The computer commanders."""
