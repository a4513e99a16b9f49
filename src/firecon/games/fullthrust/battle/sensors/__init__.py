"""Sensors, bogeys and hidden record sheets."""
