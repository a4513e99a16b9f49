"""The parts of the rule that run in battle, and are compiled."""
