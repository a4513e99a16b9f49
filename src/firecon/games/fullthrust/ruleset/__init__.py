"""A rule set's own changes to the tables, and its new weapons: a house rule with no Python."""
