"""Results as people read them: on a terminal, as a web page or as CSV."""
