"""Full Thrust on paper: record sheets, the quick reference and maps."""
