"""Reading and writing what users keep: designs, scenarios, rule sets and saved games."""
