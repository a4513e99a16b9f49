"""Ogre naval at the table."""
