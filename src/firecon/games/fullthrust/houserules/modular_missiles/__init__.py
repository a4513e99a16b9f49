"""Eric Fialkowski's missiles built from parts."""
