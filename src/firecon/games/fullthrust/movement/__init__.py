"""Writing orders, and moving ships by them."""
