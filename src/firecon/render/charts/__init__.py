"""Charts, as inline SVG."""
