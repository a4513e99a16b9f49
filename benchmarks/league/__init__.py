"""The opponents that the captain is tuned against and measured by."""
