"""The naval game's files."""
