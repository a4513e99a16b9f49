"""The fighter policies of the former captain."""
