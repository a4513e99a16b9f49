"""The games. Each is one package behind the same interface."""
