"""How the computer flies fighters."""
