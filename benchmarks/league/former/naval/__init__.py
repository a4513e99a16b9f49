"""The naval captain of the last release, kept only as an opponent for the benchmark."""
