"""The naval game on paper: record sheets, the quick reference and maps."""
