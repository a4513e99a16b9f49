"""ftShipBuilder's ships and fleets, in and out."""
