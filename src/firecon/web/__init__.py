"""The local site: a JSON API, and pages that hold no rules."""
