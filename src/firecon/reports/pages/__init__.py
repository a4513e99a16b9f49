"""Results as files: a page to post, and a table for a spreadsheet."""
