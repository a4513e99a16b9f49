"""What the play table shows beside each decision: odds, zones and the pieces meant."""
