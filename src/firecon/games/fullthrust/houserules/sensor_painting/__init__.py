"""The `sensor-painting` house rule."""
