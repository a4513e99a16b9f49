"""One attack by one ship on another, with no game round it."""
