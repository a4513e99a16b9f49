"""The library, the lab's queue and open games, for the site."""
