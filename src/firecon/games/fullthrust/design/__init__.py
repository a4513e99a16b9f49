"""Ship design: what is written, what it weighs and costs, and what it fits."""
