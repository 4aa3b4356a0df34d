"""A local page on which engineers review findings."""
