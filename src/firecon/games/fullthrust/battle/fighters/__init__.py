"""Standard fighters."""
