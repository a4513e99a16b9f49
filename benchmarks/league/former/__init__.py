"""The captains of an earlier release, kept only as opponents."""
