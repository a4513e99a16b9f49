"""The `hidden-movement` house rule."""
