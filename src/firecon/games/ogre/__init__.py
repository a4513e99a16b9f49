"""Ogre Miniatures with naval rules. Distances are in inches."""
