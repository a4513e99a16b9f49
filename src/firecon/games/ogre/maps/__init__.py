"""Maps: as written, as surveyed at load, and as battles and captains read them."""
