"""The JSON API, a file for each page of the site."""
