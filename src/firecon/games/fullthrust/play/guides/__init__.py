"""What the play page shows beside each decision: odds, zones and the pieces meant."""
