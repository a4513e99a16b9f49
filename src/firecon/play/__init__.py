"""Games that people play: what each side sees, what it is asked, and what it may do."""
